#include "training_run.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {

QString faultOf(const TrainingRequest& request) {
    if (request.sets.isEmpty())
        return TrainingRun::tr("Add a folder of labelled code first.");
    if (request.out.isEmpty())
        return TrainingRun::tr("Choose a folder for the new model.");
    const QString out = QDir::cleanPath(QDir(request.out).absolutePath()) + u'/';
    for (const QString& set : request.sets)
        if (out.startsWith(QDir::cleanPath(QDir(set).absolutePath()) + u'/'))
            return TrainingRun::tr("The new model cannot go inside the code that it is trained on.");
    return {};
}

TrainingRun::TrainingRun(QObject* parent) : QObject(parent) {
    connect(&process_, &QProcess::readyReadStandardOutput, this, &TrainingRun::readEvents);
    connect(&process_, &QProcess::finished, this, &TrainingRun::conclude);
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit failed(tr("The training program could not be started: %1").arg(process_.errorString()));
    });
}

TrainingRun::~TrainingRun() {
    stop();
}

void TrainingRun::start(const QString& program, const TrainingRequest& request) {
    QStringList arguments = request.sets;
    arguments << "--out" << QDir(request.out).absolutePath() << "--engine"
              << "fused"
              << "--minutes" << QString::number(request.minutes) << "--json";
    if (request.fromShipped)
        arguments << "--from-shipped";
    result_.reset();
    process_.start(program, arguments, QIODevice::ReadOnly);
}

void TrainingRun::stop() {
    if (!running())
        return;
    const QSignalBlocker quiet(process_);
    process_.kill();
    process_.waitForFinished();
}

void TrainingRun::readEvents() {
    while (process_.canReadLine()) {
        const QJsonObject event = QJsonDocument::fromJson(process_.readLine()).object();
        const QJsonValue errorRate = event["eer"];
        const std::optional<EngineKind> engine = engineNamed(event["engine"].toString().toStdString());
        if (event["event"] == "done")
            result_ = {errorRate.toDouble(), event["cllr"].toDouble()};
        else if (event["event"] == "epoch" && engine)
            emit epochDone(*engine, event["epoch"].toInt(), event["loss"].toDouble(),
                           errorRate.isDouble() ? std::optional(errorRate.toDouble()) : std::nullopt);
    }
}

void TrainingRun::conclude(int status, QProcess::ExitStatus how) {
    readEvents();
    if (how == QProcess::NormalExit && status == 0 && result_)
        return emit finished(result_->first, result_->second);
    const QString said = QString::fromUtf8(process_.readAllStandardError()).trimmed().section(u'\n', -3);
    emit failed(said.isEmpty() ? tr("Training ended without a result.") : said);
}

} // namespace ductus
