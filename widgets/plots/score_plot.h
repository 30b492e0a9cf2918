#pragma once

#include "plot_view.h"

#include <optional>
#include <vector>

namespace ductus {

/// One score against the scores of same-author and different-author pairs.
class ScorePlot : public PlotView {
    Q_OBJECT

public:
    explicit ScorePlot(QWidget* parent = nullptr);

    /// The samples are sorted.
    void setScores(std::optional<double> score, std::vector<float> sameAuthor,
                   std::vector<float> differentAuthors, const QString& scoreName);

    [[nodiscard]] QSize sizeHint() const override { return {360, 200}; }

protected:
    bool populate() override;
    [[nodiscard]] QRectF extent() const override;
    [[nodiscard]] QString hoverText(QPointF pixel) const override;

private:
    [[nodiscard]] QString placeOf(double score) const;

    std::vector<float> same_;
    std::vector<float> different_;
    QString scoreName_;
    std::optional<double> score_;
};

} // namespace ductus
