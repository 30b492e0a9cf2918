#pragma once

#include "engine_kind.h"

#include <QProcess>

namespace ductus {

struct TrainingRequest {
    /// Folders that each hold AUTHOR/FILE.
    QStringList sets;
    QString out;
    bool fromShipped = true;
    int minutes = 10;
};

/// What is wrong with the request, as a sentence; empty if nothing is.
QString faultOf(const TrainingRequest& request);

/// One run of the training program. It is a process of its own so that the window never loads libtorch.
class TrainingRun : public QObject {
    Q_OBJECT

public:
    explicit TrainingRun(QObject* parent = nullptr);
    ~TrainingRun() override;

    void start(const QString& program, const TrainingRequest& request);
    /// Ends the run without a signal.
    void stop();
    [[nodiscard]] bool running() const { return process_.state() != QProcess::NotRunning; }

signals:
    void epochDone(ductus::EngineKind engine, int epoch, double loss, std::optional<double> equalErrorRate);
    void finished(double equalErrorRate, double cllr);
    void failed(const QString& message);

private:
    void readEvents();
    void conclude(int status, QProcess::ExitStatus how);

    QProcess process_;
    std::optional<std::pair<double, double>> result_;
};

} // namespace ductus
