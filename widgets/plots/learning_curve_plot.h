#pragma once

#include "plot_view.h"

#include <optional>
#include <vector>

namespace ductus {

/// The training loss and the validation error, drawn as they arrive.
class LearningCurvePlot : public PlotView {
    Q_OBJECT

public:
    explicit LearningCurvePlot(QWidget* parent = nullptr);

    void clear();
    /// `equalErrorRate` is a share, given for the steps after which the model was validated.
    void addStep(double step, double loss, std::optional<double> equalErrorRate = {});

protected:
    bool populate() override;
    [[nodiscard]] QRectF extent() const override;
    [[nodiscard]] QString hoverText(QPointF pixel) const override;

private:
    std::vector<QPointF> losses_;
    std::vector<QPointF> errors_;
};

} // namespace ductus
