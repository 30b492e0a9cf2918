#include "matrix_view.h"

#include "finding_plots.h"
#include "matrix_plot.h"
#include "plot_tools.h"
#include "safe_text.h"
#include "workspace.h"

#include <QComboBox>

namespace ductus {
namespace {

enum MatrixLevel { ByAuthor, ByFile, TwoAuthors };

// Past this, single files are too small to see.
constexpr std::size_t mostFilesAtFirst = 300;

} // namespace

MatrixView::MatrixView(Workspace& workspace)
    : FindingsView(workspace, "matrix", Part::Matrices), plot_(new MatrixPlot), level_(new QComboBox) {
    level_->setAccessibleName(tr("Rows and columns"));
    level_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    level_->addItems({tr("By author"), tr("By file")});
    setContent(plotPage(*plot_, {level_}, tr("Click a cell to open the pair.")));
    connect(level_, &QComboBox::activated, this, [this] { draw(); });
    connect(plot_, &MatrixPlot::cellActivated, this,
            [this](std::size_t row, std::size_t column) { openCell(row, column); });
}

void MatrixView::present() {
    const std::optional<AuthorMatrix>& authors = findings()->authorMatrix;
    const bool manyFiles = findings()->files.size() > mostFilesAtFirst;
    level_->removeItem(TwoAuthors);
    level_->setCurrentIndex(manyFiles && authors && authors->authors.size() > 1 ? ByAuthor : ByFile);
    draw();
}

void MatrixView::draw() {
    authors_.clear();
    files_.clear();
    if (level_->currentIndex() == ByAuthor) {
        if (const std::optional<AuthorMatrix>& matrix = findings()->authorMatrix)
            authors_ = matrix->authors;
        plot_->setEmptyText(tr("There are no known authors."));
        plotAuthorMatrix(*plot_, *findings());
    } else {
        const CaseFindings& shown = level_->currentIndex() == ByFile ? *findings() : focus_;
        if (shown.fileMatrix)
            files_ = shown.fileMatrix->files;
        plotFileMatrix(
            *plot_, shown,
            [source = workspace().results().analysis()](auto rows, auto columns, Progress& progress) {
                return source->get(progress)->block(rows, columns, progress);
            });
    }
    followSelection();
}

void MatrixView::followSelection() {
    const Selection& selection = workspace().selection();
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < files_.size(); ++row)
        if (selection.contains(files_[row]))
            rows.push_back(row);
    const FileFinding* first =
        selection.exhibits().empty() ? nullptr : findFile(*findings(), selection.exhibits().front());
    if (const qsizetype row = first ? authors_.indexOf(first->author) : -1; row >= 0)
        rows.push_back(static_cast<std::size_t>(row));
    plot_->setSelection(rows);
}

void MatrixView::openCell(std::size_t row, std::size_t column) {
    Requests& requests = workspace().requests();
    if (files_.empty())
        focusOn(authors_.value(static_cast<qsizetype>(row)), authors_.value(static_cast<qsizetype>(column)));
    else if (row == column)
        emit requests.openExhibit(files_[row]);
    else
        emit requests.compare({files_[row], files_[column]});
}

void MatrixView::focusOn(const QString& first, const QString& second) {
    focus_ = {.provenance = findings()->provenance};
    std::ranges::copy_if(findings()->files, std::back_inserter(focus_.files), [&](const FileFinding& file) {
        return file.excluded == InconclusiveReason::None && (file.author == first || file.author == second);
    });
    FileMatrix matrix;
    if (const std::optional<FileMatrix>& whole = findings()->fileMatrix) {
        matrix.scores.likelihoodRatios = whole->scores.likelihoodRatios;
        std::ranges::copy_if(whole->files, std::back_inserter(matrix.files),
                             [this](ExhibitId file) { return findFile(focus_, file) != nullptr; });
    }
    focus_.fileMatrix = std::move(matrix);
    level_->removeItem(TwoAuthors);
    level_->addItem(first == second ? tr("Files of %1").arg(visibleText(first))
                                    : tr("Files of %1 and %2").arg(visibleText(first), visibleText(second)));
    level_->setCurrentIndex(TwoAuthors);
    draw();
}

} // namespace ductus
