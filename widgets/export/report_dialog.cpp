#include "report_dialog.h"

#include "details_dialog.h"
#include "number_words.h"
#include "parts.h"
#include "project.h"
#include "prompts.h"
#include "report_form.h"
#include "safe_text.h"
#include "workspace.h"

#include <QPdfDocument>
#include <QPdfView>
#include <QPointer>
#include <QScrollBar>
#include <QSplitter>

namespace ductus {
namespace {

constexpr int settlingMilliseconds = 300;

ReportItem itemOf(const Comparison& comparison, const CaseFindings& findings) {
    if (comparison.author.isEmpty())
        return {ReportItem::Kind::Pair, comparison.first, comparison.second};
    const FileFinding* file = findFile(findings, comparison.first);
    return {file && !file->author.isEmpty() ? ReportItem::Kind::Misfit : ReportItem::Kind::Attribution,
            comparison.first};
}

} // namespace

ReportDialog::ReportDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), job_(new Job(workspace.runner(), this)), form_(new ReportForm),
      status_(mutedLabel()),
      save_(pushButton(tr("&Save PDF…"),
                       [this] {
                           const QString path = askWhereToSave(this, windowTitle(), tr("report") + ".pdf",
                                                               tr("PDF files (*.pdf)"));
                           if (!path.isEmpty())
                               saveTo(path);
                       })),
      key_(pushButton(tr("Save the &key to the pseudonyms…"), [this] { saveKey(); })),
      document_(new QPdfDocument(this)) {
    setWindowTitle(tr("Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1180, 860).boundedTo(parent->window()->size() - QSize(60, 40)));
    auto* preview = new QPdfView(this);
    preview->setAccessibleName(tr("Preview of the report"));
    preview->setDocument(document_);
    preview->setPageMode(QPdfView::PageMode::MultiPage);
    preview->setZoomMode(QPdfView::ZoomMode::FitToWidth);
    save_->setDefault(true);
    key_->hide();
    QBoxLayout* bottom = hbox({pushButton(tr("Case &details…"), [this] { editDetails(); }), key_, status_,
                               save_, pushButton(tr("Close"), [this] { reject(); })});
    bottom->setStretch(2, 1);
    QBoxLayout* page = vbox({splitter(Qt::Horizontal, form_, preview, 1, 2), boxed(bottom)}, 10);
    page->setStretch(0, 1);
    page->setContentsMargins(12, 12, 12, 12);
    setLayout(page);
    save_->setEnabled(false);
    form_->setEnabled(false);

    settling_.setSingleShot(true);
    settling_.setInterval(settlingMilliseconds);
    connect(&settling_, &QTimer::timeout, this, &ReportDialog::render);
    connect(form_, &ReportForm::changed, this, &ReportDialog::invalidate);
    connect(job_, &Job::failed, status_, &QLabel::setText);
    connect(job_, &Job::cancelled, this, &QDialog::reject);
}

ReportDialog::~ReportDialog() {
    job_->abandon();
    document_->close();
}

void ReportDialog::reportOnFiles(EvidencePtr evidence, FindingsPtr findings) {
    useSource({.evidence = std::move(evidence), .details = usualDetails(), .findings = std::move(findings)});
}

void ReportDialog::reportOnCase(const QString& author, std::optional<Comparison> comparison) {
    author_ = author;
    comparison_ = std::move(comparison);
    status_->setText(tr("Finishing the analysis…"));
    Results& results = workspace_.results();
    results.finish();
    connect(&results, &Results::stateChanged, this, &ReportDialog::prepareCase);
    connect(&results, &Results::failed, this, &QDialog::reject);
    connect(&workspace_, &Workspace::recordChanged, this, &ReportDialog::invalidate);
    prepareCase();
}

void ReportDialog::prepareCase() {
    const Results& results = workspace_.results();
    if (source_.findings || !results.complete() || results.staleness() != Results::Staleness::Fresh)
        return;
    job_->start(
        [analysis = results.analysis(), findings = results.findings(),
         comparison = comparison_](Progress& progress) {
            ReportSource source{
                .project = analysis->project(), .findings = findings, .analysis = analysis->get(progress)};
            if (comparison && comparison->author.isEmpty()) {
                auto extended = std::make_shared<CaseFindings>(*findings);
                extended->comparisons.push_back(*comparison);
                source.findings = extended;
            }
            return std::pair(source, earlierReports(*source.project));
        },
        [this](auto prepared) {
            form_->setEarlierReports(std::move(prepared.second));
            useSource(std::move(prepared.first));
        });
}

void ReportDialog::useSource(ReportSource source) {
    source_ = std::move(source);
    form_->setFindings(source_.findings, author_,
                       comparison_ ? std::optional(itemOf(*comparison_, *source_.findings)) : std::nullopt);
    form_->setEnabled(true);
    render();
}

void ReportDialog::invalidate() {
    if (!source_.findings)
        return;
    job_->abandon();
    save_->setEnabled(false);
    settling_.start();
}

void ReportDialog::render() {
    const ReportOptions options = form_->options();
    key_->setVisible(options.pseudonymise && source_.project);
    status_->setText(tr("Typesetting…"));
    job_->start(
        [source = source_, options](Progress& progress) { return renderReport(source, options, progress); },
        [this](const QByteArray& pdf) { showPdf(pdf); });
}

void ReportDialog::showPdf(const QByteArray& pdf) {
    QScrollBar* scroll = findChild<QPdfView*>()->verticalScrollBar();
    const int scrolled = scroll->value();
    document_->close();
    pdf_.close();
    pdf_.setData(pdf);
    pdf_.open(QIODevice::ReadOnly);
    document_->load(&pdf_);
    scroll->setValue(scrolled);
    status_->setText(tr("Pages: %1").arg(countText(static_cast<std::size_t>(document_->pageCount()))));
    save_->setEnabled(true);
}

bool ReportDialog::ready() const {
    return save_->isEnabled();
}

void ReportDialog::saveTo(const QString& path) {
    save_->setEnabled(false);
    workspace_.runner().submit(
        Lane::Project,
        [pdf = pdf_.data(), path, project = source_.project](Progress&) -> JobRunner::Delivery {
            saveReport(pdf, path, project.get());
            return {};
        },
        [dialog = QPointer(this), &workspace = workspace_, path](const JobRunner::Outcome& outcome) {
            if (dialog && !outcome.error.isEmpty()) {
                dialog->save_->setEnabled(true);
                showError(dialog, dialog->windowTitle(), outcome.error);
            } else if (!outcome.error.isEmpty()) {
                emit workspace.failed(outcome.error);
            } else {
                if (dialog)
                    dialog->accept();
                workspace.noticeChange();
                emit workspace.announced(tr("The report is saved as %1").arg(visibleText(path)));
            }
        });
}

void ReportDialog::editDetails() {
    if (!source_.evidence)
        return askForDetails(this, workspace_.project()->details(),
                             [this](const CaseDetails& details) { workspace_.setDetails(details); });
    askForDetails(this, source_.details, [this](const CaseDetails& details) {
        source_.details = details;
        invalidate();
    });
}

void ReportDialog::saveKey() {
    const QString path =
        askWhereToSave(this, windowTitle(), tr("pseudonyms") + ".csv", tr("CSV tables (*.csv)"));
    if (!path.isEmpty())
        workspace_.exportFile(path, [source = source_] { return pseudonymKey(source); });
}

} // namespace ductus
