#pragma once

#include "code_kind.h"
#include "training_config.h"

#include <QRegularExpression>

class QCommandLineParser;

namespace ductus {

/// Wrong use of the command line, as opposed to a failure.
struct UsageError {
    std::string message;
};

void addTrainOptions(QCommandLineParser& parser);

/// The values of a repeated option of the form NAME=REGEX. Throws UsageError.
std::vector<std::pair<QString, QRegularExpression>> parsePatternOption(const QCommandLineParser& parser,
                                                                       const QString& name);

/// By the first --kind that matches. Throws UsageError.
CodeKind findCodeKind(const QCommandLineParser& parser, const QString& setPath);

/// The preset, with what the options change. Throws UsageError.
TrainingConfig parseTrainingConfig(const QCommandLineParser& parser, const QString& preset);

/// The option's value, or `otherwise` where it is not given. Throws UsageError for one out of range.
double numberOption(const QCommandLineParser& parser, const QString& name, double least, double most,
                    double otherwise);

} // namespace ductus
