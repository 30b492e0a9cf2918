#include "overview_view.h"

#include "finding_words.h"
#include "number_words.h"
#include "parts.h"
#include "project.h"
#include "table.h"
#include "workspace.h"

#include <QLineEdit>

namespace ductus {
namespace {

// The other pages list everything.
constexpr std::size_t mostLeads = 300;

} // namespace

OverviewView::OverviewView(Workspace& workspace)
    : FindingsView(workspace, "overview", Part::Attributions), title_(heading({}, 1.6)),
      counts_(mutedLabel()), summary_(plainLabel()), warnings_(new Banner),
      table_(new Table(tr("Findings"), {{tr("File"), 38}, {tr("Finding")}, {tr("Ratio"), 12}})) {
    summary_->setObjectName("summary");
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    table_->setEmptyText(tr("Nothing stands out in this case."));
    QLineEdit* filter = table_->makeFilter(tr("Filter findings"));
    filter->setMaximumWidth(260);
    QLabel* first = heading(tr("Look at these first"));
    first->setWordWrap(false);
    QBoxLayout* above = hbox({first, mutedLabel(tr("Open a finding to read its reasons.")), filter}, 12);
    above->setStretch(1, 1);
    QBoxLayout* page = vbox({boxed(vbox({title_, counts_}, 0)), new Card(vbox({summary_})), warnings_,
                             boxed(above), table_, mutedLabel(cautionSentence())},
                            10);
    page->setStretch(4, 1);
    setContent(page);

    connect(&workspace, &Workspace::recordChanged, this,
            [this] { title_->setText(this->workspace().title()); });
    connect(table_, &Table::chosen, this, [this] {
        if (const std::optional<std::size_t> record = table_->currentRecord())
            this->workspace().selection().select({leads_->at(*record).file}, this);
    });
    connect(table_, &Table::opened, this, [this](std::size_t record) { openLead(leads_->at(record)); });
}

void OverviewView::present() {
    describeCase();
    warnOfEvidence();
    const std::vector<ExhibitId>& added = workspace().lastAdded();
    leads_ = std::make_shared<const std::vector<Lead>>(leadsOf(*findings(), added, mostLeads));
    table_->setRecords(
        leads_->size(), [all = findings(), leads = leads_, added](std::size_t record, int column) {
            const Lead& lead = leads->at(record);
            if (column == 0) {
                const QString path = pathIn(*all, lead.file);
                return Cell{.text = std::ranges::binary_search(added, lead.file) ? tr("%1 (new)").arg(path)
                                                                                 : path,
                            .icon = themedIcon(lead.iconName, lead.tone)};
            }
            if (column == 1)
                return Cell{lead.headline, lead.tone};
            return lead.weight ? weightCell(*lead.weight) : Cell{};
        });
}

void OverviewView::describeCase() {
    const Evidence& evidence = *workspace().evidence();
    const auto filesThatAre = [&](Role role) {
        return countText(
            static_cast<std::size_t>(std::ranges::count_if(evidence.exhibits(), [role](const Exhibit& one) {
                return one.analysed() && one.label.role == role;
            })));
    };
    title_->setText(workspace().title());
    counts_->setText(tr("Questioned files: %1 · Known files: %2 · Authors: %3 · Base files: %4")
                         .arg(filesThatAre(Role::Questioned), filesThatAre(Role::Known),
                              countText(static_cast<std::size_t>(evidence.authors().size())),
                              filesThatAre(Role::Base)));
    summary_->setText(caseSummary(*findings()).join(u'\n'));
}

void OverviewView::warnOfEvidence() {
    const Evidence& evidence = *workspace().evidence();
    std::vector<ExhibitId> concerned;
    QStringList sentences;
    for (const Exhibit& exhibit : evidence.exhibits())
        if (!exhibit.analysed())
            concerned.push_back(exhibit.id);
    if (!concerned.empty())
        sentences << tr("Files set aside, each with its reason: %1.").arg(countText(concerned.size()));
    const std::size_t aside = concerned.size();
    for (const Duplicates& duplicates : evidence.duplicates())
        if (duplicates.acrossAuthors || duplicates.knownAndQuestioned)
            concerned.insert(concerned.end(), duplicates.exhibits.begin(), duplicates.exhibits.end());
    if (concerned.size() > aside)
        sentences << tr("Files whose text stands under two authors, or as both known and questioned: %1.")
                         .arg(countText(concerned.size() - aside));
    warnings_->say(Tone::Caution, sentences.join(u' '), tr("Show them"), [this, concerned] {
        emit workspace().requests().openExhibit(concerned.front());
        workspace().selection().select(concerned);
    });
}

void OverviewView::followSelection() {
    table_->selectWhere(
        [this](std::size_t record) { return workspace().selection().contains(leads_->at(record).file); });
}

void OverviewView::openLead(const Lead& lead) {
    Requests& requests = workspace().requests();
    workspace().selection().select({lead.file}, this);
    if (lead.reasons)
        emit requests.compare(*lead.reasons);
    else if (lead.weight)
        emit requests.showAttribution();
    else
        emit requests.showLinking();
}

} // namespace ductus
