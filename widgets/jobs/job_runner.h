#pragma once

#include "progress.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>

namespace ductus {

enum class Lane : std::uint8_t {
    /// One job at a time and in order, for changes to the project. A job that never looks at its
    /// Progress runs to its end even if cancelled, so no change is lost.
    Project,
    /// Side by side with other jobs: for questions put to an analysis.
    Question,
};

/// Runs work away from the window's thread, and polls its progress. Views reach it through a Job.
class JobRunner : public QObject {
    Q_OBJECT

public:
    using Number = std::uint64_t;
    /// What a job leaves to be done on the window's thread.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(Progress&)>;

    struct Outcome {
        /// Empty if the job failed or was cancelled.
        Delivery delivery;
        /// Empty unless the job failed.
        QString error;
    };

    explicit JobRunner(QObject* parent = nullptr);
    /// Cancels all jobs and waits for them.
    ~JobRunner() override;

    /// `ended` is called once, on the window's thread.
    Number submit(Lane lane, Work work, std::function<void(const Outcome&)> ended);
    void cancel(Number number);
    void cancelAll();
    [[nodiscard]] bool busy() const { return !running_.empty(); }

signals:
    /// How far the oldest job has come. `total` is zero while it is unknown.
    void progressed(ductus::Stage stage, qint64 done, qint64 total);
    /// Only cancelled jobs are left.
    void stopping();
    void idle();

private:
    struct Running {
        std::shared_ptr<Progress> progress;
        std::function<void(const Outcome&)> ended;
    };
    struct Waiting {
        Number number;
        std::shared_ptr<Progress> progress;
        Work work;
    };

    void runNext(Lane lane);
    Q_INVOKABLE void deliverNext();
    void poll();

    std::map<Number, Running> running_;
    /// All that crosses threads does so under this lock. ThreadSanitizer cannot see the locks inside Qt.
    std::mutex crossing_;
    std::map<Lane, std::deque<Waiting>> waiting_;
    std::deque<std::pair<Number, Outcome>> finished_;
    Number last_ = 0;
    QTimer timer_;
    QThreadPool projectLane_;
    QThreadPool questionLane_;
};

/// One question at a time: starting again cancels the earlier run, whose result is never delivered.
class Job : public QObject {
    Q_OBJECT

public:
    Job(JobRunner& runner, QObject* parent);

    /// Calls work(Progress&) on a worker, then done(result) here. `work` must own all that it reads.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        submit([work = std::move(work), done = std::move(done)](Progress& progress) -> JobRunner::Delivery {
            progress.throwIfCancelled();
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [done, result] { done(std::move(*result)); };
        });
    }
    /// Stops the current run without a signal.
    void abandon();
    [[nodiscard]] bool running() const { return current_ != 0; }

signals:
    void failed(const QString& message);
    void cancelled();

private:
    void submit(JobRunner::Work work);

    JobRunner& runner_;
    JobRunner::Number current_ = 0;
};

} // namespace ductus
