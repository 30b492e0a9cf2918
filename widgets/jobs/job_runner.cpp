#include "job_runner.h"

#include "error.h"

#include <QPointer>

namespace ductus {
namespace {

constexpr int pollMilliseconds = 100;
constexpr int questionsAtOnce = 4;

JobRunner::Outcome attempt(const JobRunner::Work& work, Progress& progress) {
    try {
        return {.delivery = work(progress)};
    } catch (const Cancelled&) {
        return {};
    } catch (const std::bad_alloc&) {
        return {.error = JobRunner::tr("There is not enough memory.")};
    } catch (const std::exception& error) {
        return {.error = QString::fromUtf8(error.what())};
    }
}

} // namespace

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    projectLane_.setMaxThreadCount(1);
    questionLane_.setMaxThreadCount(questionsAtOnce);
    timer_.setInterval(pollMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &JobRunner::poll);
}

JobRunner::~JobRunner() {
    cancelAll();
    questionLane_.waitForDone();
    projectLane_.waitForDone();
    const std::scoped_lock lock(crossing_);
    finished_.clear();
}

JobRunner::Number JobRunner::submit(Lane lane, Work work, std::function<void(const Outcome&)> ended) {
    const Number number = ++last_;
    const auto progress = std::make_shared<Progress>();
    running_[number] = {progress, std::move(ended)};
    if (!timer_.isActive())
        timer_.start();
    const std::scoped_lock lock(crossing_);
    waiting_[lane].push_back({number, progress, std::move(work)});
    (lane == Lane::Project ? projectLane_ : questionLane_).start([this, lane] { runNext(lane); });
    return number;
}

void JobRunner::runNext(Lane lane) {
    std::unique_lock lock(crossing_);
    Waiting job = std::move(waiting_[lane].front());
    waiting_[lane].pop_front();
    lock.unlock();
    Outcome outcome = attempt(job.work, *job.progress);
    job.work = {};
    lock.lock();
    finished_.emplace_back(job.number, std::move(outcome));
    QMetaObject::invokeMethod(this, "deliverNext", Qt::QueuedConnection);
}

void JobRunner::deliverNext() {
    std::unique_lock lock(crossing_);
    const auto [number, outcome] = std::move(finished_.front());
    finished_.pop_front();
    lock.unlock();
    running_.extract(number).mapped().ended(outcome);
    if (!busy()) {
        timer_.stop();
        emit idle();
    }
}

void JobRunner::cancel(Number number) {
    if (const auto found = running_.find(number); found != running_.end())
        found->second.progress->cancel();
}

void JobRunner::cancelAll() {
    for (const auto& [number, job] : running_)
        job.progress->cancel();
}

void JobRunner::poll() {
    for (const auto& [number, job] : running_) {
        const auto& progress = job.progress;
        if (progress->cancelled())
            continue;
        emit progressed(progress->stage(), static_cast<qint64>(progress->done()),
                        static_cast<qint64>(progress->total()));
        return;
    }
    emit stopping();
}

Job::Job(JobRunner& runner, QObject* parent) : QObject(parent), runner_(runner) {}

void Job::abandon() {
    runner_.cancel(std::exchange(current_, 0));
}

void Job::submit(JobRunner::Work work) {
    abandon();
    const auto number = std::make_shared<JobRunner::Number>();
    current_ = *number =
        runner_.submit(Lane::Question, std::move(work),
                       [job = QPointer<Job>(this), number](const JobRunner::Outcome& outcome) {
                           if (!job || job->current_ != *number)
                               return;
                           job->current_ = 0;
                           if (outcome.delivery)
                               outcome.delivery();
                           else if (outcome.error.isEmpty())
                               emit job->cancelled();
                           else
                               emit job->failed(outcome.error);
                       });
}

} // namespace ductus
