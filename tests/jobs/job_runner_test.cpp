#include "error.h"
#include "job_runner.h"
#include "lazy.h"
#include "parallel.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

#include <deque>
#include <numeric>

using namespace ductus;

class JobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void aLateResultNeverReplacesANewerOne() {
        JobRunner runner;
        Job job(runner, nullptr);
        QSemaphore started;
        QSemaphore released;
        std::vector<int> delivered;
        const auto deliver = [&](int result) { delivered.push_back(result); };
        job.start(
            [&](Progress&) {
                started.release();
                released.acquire();
                return 1;
            },
            deliver);
        started.acquire();
        job.start([](Progress&) { return 2; }, deliver);
        QVERIFY(QTest::qWaitFor([&] { return !job.running(); }));
        released.release();
        QTRY_VERIFY(!runner.busy());
        QCOMPARE(delivered, std::vector{2});
    }

    void aFailureIsReportedWithItsCause() {
        JobRunner runner;
        Job job(runner, nullptr);
        QSignalSpy failed(&job, &Job::failed);
        job.start([](Progress&) -> int { throw Error("the disk is full"); }, [](int) { QFAIL("delivered"); });
        QVERIFY(failed.wait());
        QCOMPARE(failed.front().front(), "the disk is full");
    }

    void changesKeepTheirOrderThroughCancelAndQuit() {
        std::vector<int> made;
        {
            JobRunner runner;
            for (const int change : {1, 2, 3})
                runner.submit(
                    Lane::Project,
                    [&made, change](Progress&) -> JobRunner::Delivery {
                        made.push_back(change);
                        return {};
                    },
                    [](const JobRunner::Outcome&) {});
            runner.cancelAll();
        }
        QCOMPARE(made, (std::vector{1, 2, 3}));
    }

    void parallelJobsShareOneLazyValue() {
        Lazy<int> shared;
        std::atomic<int> made = 0;
        const auto work = [&](Progress& progress) {
            std::vector<int> values(1000);
            progress.begin(Stage::Scoring, values.size());
            parallelFor(values.size(), [&](std::size_t index) {
                values[index] = shared.get([&] { return ++made; });
                progress.advance();
            });
            return std::reduce(values.begin(), values.end());
        };
        JobRunner runner;
        std::deque<Job> jobs;
        std::vector<int> sums;
        for (int job = 0; job < 8; ++job)
            jobs.emplace_back(runner, nullptr).start(work, [&](int sum) { sums.push_back(sum); });
        jobs.back().abandon();
        QTRY_VERIFY_WITH_TIMEOUT(!runner.busy(), 60'000);
        QCOMPARE(sums, std::vector(7, 1000));
    }
};

QTEST_GUILESS_MAIN(JobRunnerTest)
#include "job_runner_test.moc"
