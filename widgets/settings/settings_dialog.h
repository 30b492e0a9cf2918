#pragma once

#include "analysis_settings.h"

#include <QCoreApplication>
#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace ductus {

/// How a case is analysed, each choice with what it does.
class SettingsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ductus::SettingsDialog)

public:
    SettingsDialog(const AnalysisSettings& settings, const QString& modelFolder, QWidget* parent);

    [[nodiscard]] AnalysisSettings settings() const;
    /// Empty for the shipped models.
    [[nodiscard]] QString modelFolder() const;

private:
    QWidget* makeGeneralPage();
    QWidget* makeTopicsPage();
    void load(const AnalysisSettings& settings, const QString& modelFolder);

    AnalysisSettings loaded_;
    QComboBox* engine_;
    QComboBox* view_;
    QComboBox* unit_;
    QComboBox* starterCode_;
    QComboBox* population_;
    QComboBox* threshold_;
    QLineEdit* models_;
    QSpinBox* seed_;
    QComboBox* words_;
    QComboBox* variant_;
    QSpinBox* topics_;
    QDoubleSpinBox* alpha_;
    QDoubleSpinBox* beta_;
    QSpinBox* iterations_;
};

} // namespace ductus
