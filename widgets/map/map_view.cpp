#include "map_view.h"

#include "finding_plots.h"
#include "map_plot.h"
#include "parts.h"
#include "plot_tools.h"
#include "safe_text.h"
#include "workspace.h"

#include <QCheckBox>
#include <QComboBox>

namespace ductus {

MapView::MapView(Workspace& workspace)
    : FindingsView(workspace, "map", Part::Map), plot_(new MapPlot), author_(new QComboBox) {
    author_->setAccessibleName(tr("Highlighted author"));
    author_->setMinimumContentsLength(22);
    author_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* lasso = new QCheckBox(tr("Lasso"));
    lasso->setToolTip(tr("Drag around files to select them. Holding Shift does the same."));
    setContent(plotPage(*plot_, {author_, lasso}, tr("Click a point to read the file.")));

    connect(lasso, &QCheckBox::toggled, plot_, &MapPlot::setLassoMode);
    connect(author_, &QComboBox::activated, this,
            [this] { selectAuthor(author_->currentData().toString()); });
    connect(plot_, &MapPlot::exhibitActivated, this,
            [this](ExhibitId exhibit) { emit this->workspace().requests().openExhibit(exhibit); });
    connect(plot_, &MapPlot::exhibitsSelected, this, [this](const std::vector<ExhibitId>& exhibits) {
        this->workspace().selection().select(exhibits);
    });
}

void MapView::present() {
    plotMap(*plot_, *findings());
    author_->clear();
    author_->addItem(tr("All authors"));
    for (std::size_t index = 0; const QString& author : plottedAuthors(*findings()))
        author_->addItem(authorIcon(index++, palette()), visibleText(author), author);
}

void MapView::followSelection() {
    const Selection& selection = workspace().selection();
    const int place = selection.author().isEmpty() ? 0 : std::max(0, author_->findData(selection.author()));
    author_->setCurrentIndex(place);
    plot_->highlightAuthor(place == 0 ? std::nullopt : std::optional<std::size_t>(place - 1));
    plot_->setSelection(selection.exhibits());
}

void MapView::selectAuthor(const QString& author) {
    std::vector<ExhibitId> files;
    for (const FileFinding& file : findings()->files)
        if (!author.isEmpty() && file.author == author)
            files.push_back(file.file);
    workspace().selection().select(files, nullptr, author);
}

} // namespace ductus
