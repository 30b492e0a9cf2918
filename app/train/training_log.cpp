#include "training_log.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace ductus {

QString percentText(double share) {
    return QString::number(100 * share, 'f', 2) + u'%';
}

void TrainingLog::event(const QString& name, QJsonObject fields, const QString& sentence) const {
    fields["event"] = name;
    if (json_)
        std::cout << QJsonDocument(fields).toJson(QJsonDocument::Compact).toStdString() << '\n' << std::flush;
    else
        std::cerr << sentence.toStdString() << '\n';
}

TrainingWatcher TrainingLog::watcher(const QString& engine) const {
    QElapsedTimer quiet;
    quiet.start();
    const auto step = [this, engine, quiet](double share, double loss) mutable {
        if (!quiet.hasExpired(10'000))
            return;
        quiet.start();
        event("step", {{"engine", engine}, {"share", share}, {"loss", loss}},
              QString("%1: %2% done, loss %3").arg(engine).arg(qRound(100 * share)).arg(loss, 0, 'f', 3));
    };
    const auto epoch = [this, engine](const EpochReport& report) {
        QStringList eers;
        for (const double eer : report.eers)
            eers.append(percentText(eer));
        event("epoch",
              {{"engine", engine},
               {"epoch", static_cast<qint64>(report.epoch)},
               {"seconds", report.seconds},
               {"loss", report.loss},
               {"eer", report.eer}},
              QString("%1: epoch %2, %3 samples in %4 s, loss %5, validation EER %6%7")
                  .arg(engine)
                  .arg(report.epoch)
                  .arg(report.samples)
                  .arg(qRound(report.seconds))
                  .arg(report.loss, 0, 'f', 3)
                  .arg(eers.join(", "), report.best ? " (kept)" : ""));
    };
    return {step, epoch};
}

} // namespace ductus
