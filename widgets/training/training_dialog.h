#pragma once

#include "training_run.h"

#include <QDialog>

#include <map>

class QCheckBox;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace ductus {

class Banner;
class LearningCurvePlot;

/// Trains or fine-tunes the engines on the analyst's own labelled code, then validates and calibrates them.
class TrainingDialog : public QDialog {
    Q_OBJECT

public:
    explicit TrainingDialog(QWidget* parent);
    void reject() override;

signals:
    void modelChosen(const QString& folder);

private:
    QWidget* makeForm();
    void startOrStop();
    void showRunning(bool running);
    void showResult(double equalErrorRate, double cllr);

    TrainingRun run_;
    QListWidget* sets_;
    QLineEdit* out_;
    QCheckBox* fromShipped_;
    QSpinBox* minutes_;
    QPushButton* start_;
    QWidget* form_;
    Banner* status_;
    std::map<EngineKind, LearningCurvePlot*> curves_;
};

} // namespace ductus
