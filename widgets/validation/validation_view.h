#pragma once

#include "view.h"

class QComboBox;
class QLabel;

namespace ductus {

class ErrorCurvePlot;
class Table;
class TippettPlot;

/// How often the method errs: on this case's known files, and on the authors that the model was tested on.
class ValidationView : public FindingsView {
    Q_DECLARE_TR_FUNCTIONS(ductus::ValidationView)

public:
    explicit ValidationView(Workspace& workspace);

private:
    struct Trial {
        QString basis;
        std::vector<EngineValidation> engines;
    };

    void present() override;
    void showTrial();
    void showThreshold(double threshold, double falseLinks, double misses);

    QComboBox* choice_;
    QLabel* basis_;
    QLabel* calibration_;
    QLabel* threshold_;
    Table* figures_;
    ErrorCurvePlot* roc_;
    ErrorCurvePlot* det_;
    TippettPlot* tippett_;
    std::vector<Trial> trials_;
};

} // namespace ductus
