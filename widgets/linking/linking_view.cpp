#include "linking_view.h"

#include "finding_words.h"
#include "number_words.h"
#include "prompts.h"
#include "table.h"
#include "term_words.h"
#include "verdict_card.h"
#include "workspace.h"

#include <QSplitter>

namespace ductus {
namespace {

Cell groupCell(const Linking& linking, std::size_t record, int column) {
    if (record == linking.groups.size()) {
        if (column == 0)
            return {LinkingView::tr("In no group")};
        return column == 1 ? countCell(linking.unlinked.size()) : Cell{};
    }
    const LinkedGroup& group = linking.groups[record];
    if (column == 0)
        return {LinkingView::tr("Group %1").arg(countText(record + 1))};
    return column == 1 ? countCell(group.files.size())
                       : ratioCell(column == 2 ? group.meanLog10Lr : group.weakestLog10Lr);
}

} // namespace

LinkingView::LinkingView(Workspace& workspace)
    : FindingsView(workspace, "linking", Part::Linking),
      groups_(
          new Table(tr("Groups"),
                    {{tr("Group")}, {tr("Files"), 7}, {tr("Typical pair"), 12}, {tr("Weakest pair"), 12}})),
      files_(new Table(tr("Files of the group"), {{tr("File")}})), verdict_(new VerdictCard),
      summary_(mutedLabel()) {
    files_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QWidget* actions =
        boxed(hbox({pushButton(tr("Compare two files"), [this] { compareChosen(); }),
                    pushButton(tr("Assign to an author…"),
                               [this] { askToAssign(this, this->workspace(), chosenFiles()); }),
                    nullptr}));
    QBoxLayout* page =
        vbox({splitter(Qt::Horizontal, groups_, boxed(vbox({verdict_, files_, actions})), 4, 5), summary_});
    page->setStretch(0, 1);
    setContent(page);

    const auto share = [this] { this->workspace().selection().select(chosenFiles(), this); };
    connect(groups_, &Table::chosen, this, [this] { showGroup(); });
    connect(groups_, &Table::chosen, this, share);
    connect(files_, &Table::chosen, this, share);
    connect(groups_, &Table::opened, this, [this] { compareChosen(); });
    connect(files_, &Table::opened, this, [this] {
        if (const std::vector<ExhibitId> files = chosenFiles(); !files.empty())
            emit this->workspace().requests().openExhibit(files.front());
    });
}

void LinkingView::present() {
    const std::optional<Linking>& linking = findings()->linking;
    if (!linking || (linking->groups.empty() && linking->unlinked.size() < 2))
        return advise(
            tr("There is nothing to link"),
            tr("Linking groups questioned files by likely author. It needs two questioned files or more."));
    linking_ = {findings(), &*linking};
    groups_->setRecords(
        linking_->groups.size() + (linking_->unlinked.empty() ? 0 : 1),
        [shown = linking_](std::size_t record, int column) { return groupCell(*shown, record, column); });
    summary_->setText(
        tr("Files are linked from a likelihood ratio of %1. Population: %2.")
            .arg(ratioText(findings()->search.threshold), populationTitle(linking_->population)));
}

const std::vector<ExhibitId>& LinkingView::membersOf(std::size_t record) const {
    return record < linking_->groups.size() ? linking_->groups[record].files : linking_->unlinked;
}

std::vector<ExhibitId> LinkingView::chosenFiles() const {
    const std::optional<std::size_t> group = groups_->currentRecord();
    if (!group)
        return {};
    std::vector<ExhibitId> files;
    for (const std::size_t record : files_->selectedRecords())
        files.push_back(membersOf(*group)[record]);
    return files.empty() ? membersOf(*group) : files;
}

void LinkingView::followSelection() {
    const auto selected = [this](ExhibitId file) { return workspace().selection().contains(file); };
    groups_->selectWhere(
        [&](std::size_t record) { return std::ranges::any_of(membersOf(record), selected); });
    groups_->selectSomething();
    showGroup();
    if (const std::optional<std::size_t> group = groups_->currentRecord())
        files_->selectWhere([&](std::size_t record) { return selected(membersOf(*group)[record]); });
}

void LinkingView::showGroup() {
    const std::optional<std::size_t> group = groups_->currentRecord();
    const std::vector<ExhibitId> members = group ? membersOf(*group) : std::vector<ExhibitId>();
    files_->setRecords(members.size(), [all = findings(), members](std::size_t record, int) {
        return Cell{pathIn(*all, members[record])};
    });
    if (group && *group < linking_->groups.size())
        verdict_->state(nullptr, Tone::Same, headline(linking_->groups[*group]),
                        {tr("A group says that files belong together, not who wrote them.")});
    else
        verdict_->state(nullptr, Tone::Neutral, tr("These files are linked to no other"),
                        {tr("That does not show that they have different authors.")});
}

void LinkingView::compareChosen() {
    const std::optional<std::size_t> group = groups_->currentRecord();
    if (!group)
        return;
    std::vector<ExhibitId> files = chosenFiles();
    for (const ExhibitId member : membersOf(*group))
        if (files.size() == 1 && member != files.front())
            files.push_back(member);
    if (files.size() > 1)
        emit workspace().requests().compare({files[0], files[1]});
}

} // namespace ductus
