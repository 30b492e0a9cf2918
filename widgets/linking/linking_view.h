#pragma once

#include "view.h"

class QLabel;

namespace ductus {

class Table;
class VerdictCard;

/// Questioned files in groups that are likely by one author each.
class LinkingView : public FindingsView {
    Q_DECLARE_TR_FUNCTIONS(ductus::LinkingView)

public:
    explicit LinkingView(Workspace& workspace);

private:
    void present() override;
    void followSelection() override;
    void showGroup();
    void compareChosen();
    /// The files of a group; the record after the last group stands for those in none.
    [[nodiscard]] const std::vector<ExhibitId>& membersOf(std::size_t record) const;
    [[nodiscard]] std::vector<ExhibitId> chosenFiles() const;

    Table* groups_;
    Table* files_;
    VerdictCard* verdict_;
    QLabel* summary_;
    std::shared_ptr<const Linking> linking_;
};

} // namespace ductus
