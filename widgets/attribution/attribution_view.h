#pragma once

#include "view.h"

class QLabel;
class QTabBar;

namespace ductus {

class Table;
class VerdictCard;

/// Who wrote each questioned file: the files on one side, the chosen file's candidates on the other.
class AttributionView : public FindingsView {
    Q_DECLARE_TR_FUNCTIONS(ductus::AttributionView)

public:
    explicit AttributionView(Workspace& workspace);

private:
    void present() override;
    void followSelection() override;
    void showAttribution();
    void showRanking();
    void showReasons();
    [[nodiscard]] const Attribution* attribution() const;
    [[nodiscard]] const Ranking* ranking() const;

    Table* files_;
    Table* candidates_;
    QTabBar* engines_;
    VerdictCard* verdict_;
    QLabel* search_;
    QWidget* detail_;
};

} // namespace ductus
