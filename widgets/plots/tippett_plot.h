#pragma once

#include "plot_view.h"
#include "tippett.h"

namespace ductus {

/// For each likelihood ratio, the shares of same-author and different-author pairs that reach it.
class TippettPlot : public PlotView {
    Q_OBJECT

public:
    explicit TippettPlot(QWidget* parent = nullptr);

    void setCurves(std::vector<TippettPoint> points);

protected:
    bool populate() override;
    [[nodiscard]] QRectF extent() const override;
    [[nodiscard]] QString hoverText(QPointF pixel) const override;

private:
    std::vector<TippettPoint> points_;
};

} // namespace ductus
