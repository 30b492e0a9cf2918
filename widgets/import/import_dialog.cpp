#include "import_dialog.h"

#include "error.h"
#include "number_words.h"
#include "parts.h"
#include "prompts.h"
#include "safe_text.h"
#include "table.h"
#include "term_words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>

#include <numeric>

namespace ductus {
namespace {

constexpr qsizetype mostWarningsShown = 4;

Cell itemCell(const Exhibit& exhibit, int column) {
    if (column == 0)
        return {visibleText(exhibit.path)};
    if (column == 3)
        return exhibit.analysed() ? Cell{languageTitle(exhibit.language) + " · " + exhibit.encoding}
                                  : Cell{setAsideReason(exhibit), Tone::Caution};
    if (!exhibit.analysed())
        return {column == 2 ? ImportDialog::tr("Set aside") : QString(), Tone::Caution};
    return {column == 1 ? visibleText(exhibit.label.author) : roleTitle(exhibit.label.role)};
}

} // namespace

ImportDialog::ImportDialog(ImportPlan plan, QStringList authors, QWidget* parent)
    : QDialog(parent), plan_(std::move(plan)), authors_(std::move(authors)), layout_(new QComboBox),
      counts_(heading()), warnings_(new Banner),
      files_(new Table(tr("Files to import"),
                       {{tr("File")}, {tr("Author"), 20}, {tr("Role"), 13}, {tr("Content"), 28}})) {
    setObjectName("import");
    setWindowTitle(tr("Check who wrote what"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(960, 580);
    for (const Layout layout : {Layout::CaseFolder, Layout::FolderPerAuthor, Layout::Moodle, Layout::Canvas,
                                Layout::AuthorTable, Layout::Unlabelled})
        layout_->addItem(layoutName(layout), static_cast<int>(layout));
    layout_->setToolTip(plainToolTip(expectedLayouts()));
    auto* layoutLabel = new QLabel(tr("&Authors are read from:"));
    layoutLabel->setBuddy(layout_);
    files_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QLabel* scope = mutedLabel();
    scope->setWordWrap(false);
    const auto sayScope = [this, scope] {
        scope->setText(files_->currentRecord() ? tr("Make the selected files:") : tr("Make all files:"));
    };
    sayScope();
    QWidget* corrections =
        boxed(hbox({scope, pushButton(tr("&Known, by…"), [this] { assign(); }),
                    pushButton(tr("&Questioned"), [this] { relabel(chosenItems(), Role::Questioned); }),
                    pushButton(tr("&Base code"), [this] { relabel(chosenItems(), Role::Base); }), nullptr,
                    dialogButtons(*this, tr("Import"))}));
    QBoxLayout* page = vbox(
        {counts_, boxed(hbox({layoutLabel, layout_, files_->makeFilter(tr("Filter by file or author"))})),
         warnings_, files_, corrections},
        10);
    page->setContentsMargins(14, 14, 14, 14);
    setLayout(page);
    showPlan();
    connect(files_, &Table::chosen, this, sayScope);
    connect(layout_, &QComboBox::activated, this, [this, sayScope] {
        changeLayout();
        sayScope();
    });
}

void ImportDialog::changeLayout() {
    ImportOptions options{.layout = static_cast<Layout>(layout_->currentData().toInt())};
    if (options.layout == Layout::AuthorTable) {
        options.authorTable = QFileDialog::getOpenFileName(this, tr("Choose the table of files and authors"),
                                                           {}, tr("CSV tables (*.csv *.CSV *.txt)"));
        if (options.authorTable.isEmpty())
            return showPlan();
    }
    try {
        applyLayout(plan_, options);
    } catch (const Error& error) {
        showError(this, windowTitle(), QString::fromUtf8(error.what()));
    }
    showPlan();
}

void ImportDialog::showPlan() {
    layout_->setCurrentIndex(layout_->findData(static_cast<int>(plan_.layout)));
    files_->setRecords(plan_.items.size(), [this](std::size_t record, int column) {
        return itemCell(plan_.items[record].exhibit, column);
    });
    std::map<Role, std::size_t> files;
    std::size_t aside = 0;
    QSet<QString> authors;
    for (const ImportItem& item : plan_.items) {
        const Exhibit& exhibit = item.exhibit;
        ++(exhibit.analysed() ? files[exhibit.label.role] : aside);
        if (exhibit.analysed() && exhibit.label.role == Role::Known)
            authors << exhibit.label.author;
    }
    counts_->setText(tr("Authors: %1 · Known files: %2 · Questioned: %3 · Base: %4 · Set aside: %5")
                         .arg(countText(static_cast<std::size_t>(authors.size())),
                              countText(files[Role::Known]), countText(files[Role::Questioned]),
                              countText(files[Role::Base]), countText(aside)));
    warnings_->say(Tone::Caution, plan_.warnings.mid(0, mostWarningsShown).join(u'\n'),
                   plan_.warnings.size() > mostWarningsShown ? tr("Show all") : QString(),
                   [this] { showError(this, windowTitle(), plan_.warnings.join(u'\n')); });
}

std::vector<std::size_t> ImportDialog::chosenItems() const {
    std::vector<std::size_t> items = files_->selectedRecords();
    if (items.empty()) {
        items.resize(plan_.items.size());
        std::iota(items.begin(), items.end(), 0);
    }
    return items;
}

void ImportDialog::assign() {
    QStringList authors = authors_;
    for (const ImportItem& item : plan_.items)
        if (!item.exhibit.label.author.isEmpty())
            authors << item.exhibit.label.author;
    authors.removeDuplicates();
    authors.sort(Qt::CaseInsensitive);
    askForAuthor(this, authors, [this, items = chosenItems()](const QString& author) {
        relabel(items, Role::Known, author);
    });
}

void ImportDialog::relabel(const std::vector<std::size_t>& items, Role role, const QString& author) {
    const bool selected = files_->currentRecord().has_value();
    std::vector<bool> changed(plan_.items.size());
    for (const std::size_t item : items) {
        Label& label = plan_.items[item].exhibit.label;
        label.role = role;
        label.author = author;
        changed[item] = true;
    }
    showPlan();
    files_->selectWhere([&](std::size_t record) { return selected && changed[record]; });
    emit files_->chosen();
}

} // namespace ductus
