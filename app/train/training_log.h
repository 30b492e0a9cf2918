#pragma once

#include "trainer.h"

class QJsonObject;
class QString;

namespace ductus {

/// Events go to standard error in words, or with `json` to standard output, an object a line.
class TrainingLog {
public:
    explicit TrainingLog(bool json) : json_(json) {}

    [[nodiscard]] TrainingWatcher watcher(const QString& engine) const;
    void event(const QString& name, QJsonObject fields, const QString& sentence) const;

private:
    bool json_;
};

QString percentText(double share);

} // namespace ductus
