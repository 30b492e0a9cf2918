#include "reader_view.h"

#include "code_marks.h"
#include "code_pane.h"
#include "parts.h"
#include "project.h"
#include "prompts.h"
#include "safe_text.h"
#include "stripped_view.h"
#include "term_words.h"
#include "workspace.h"

#include <QCheckBox>
#include <QComboBox>

namespace ductus {

ReaderView::ReaderView(Workspace& workspace)
    : View(workspace, "code"), job_(new Job(workspace.runner(), this)),
      code_(new CodePane(workspace.runner())), facts_(plainLabel()), hash_(mutedLabel()),
      stripNote_(mutedLabel()), encoding_(new QComboBox), stripped_(new QCheckBox(tr("Stripped view"))),
      notice_(new Banner) {
    hash_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    encoding_->setAccessibleName(tr("Encoding"));
    encoding_->setToolTip(tr("How the bytes are read as text. The hash stays that of the original bytes."));
    encoding_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    stripped_->setToolTip(tr("Without unused functions, types and macros, and with macros expanded"));
    stripNote_->setAlignment(Qt::AlignRight);
    QBoxLayout* top =
        hbox({boxed(vbox({facts_, hash_}, 2)), stripped_, encoding_,
              pushButton(tr("Bookmark"), [this] { toggleBookmark(); }), pushButton(tr("Add note…"), [this] {
                  if (const std::optional<Note> note = noteHere())
                      askForNote(this, this->workspace(), *note);
              })});
    top->setStretch(0, 1);
    QBoxLayout* bottom = hbox({markLegend({{Tone::Same, tr("Like the rest of the file")},
                                           {Tone::Different, tr("Unlike the rest")},
                                           {Tone::Neutral, tr("Not counted")}}),
                               stripNote_});
    bottom->setStretch(1, 1);
    QBoxLayout* page = vbox({new Card(top), notice_, code_, boxed(bottom)});
    page->setStretch(2, 1);
    setContent(page);

    connect(&workspace.selection(), &Selection::changed, this, [this] {
        if (!contentShown())
            invalidate();
    });
    connect(&workspace, &Workspace::evidenceChanged, this, [this] { invalidate(); });
    connect(&workspace, &Workspace::recordChanged, this, [this] { drawMarks(); });
    connect(stripped_, &QCheckBox::clicked, this, [this] { invalidate(); });
    connect(job_, &Job::failed, this,
            [this](const QString& message) { notice_->say(Tone::Caution, message); });
    connect(encoding_, &QComboBox::activated, this,
            [this] { this->workspace().setEncoding(exhibit_, encoding_->currentData().toString()); });
}

bool ReaderView::startFinding() {
    if (contentShown())
        code_->startFinding();
    return contentShown();
}

void ReaderView::goToLine(int line) {
    // Queued behind the refresh that the new selection may have asked for.
    QMetaObject::invokeMethod(
        this,
        [this, line] {
            const auto stripped = std::ranges::lower_bound(sourceLines_, static_cast<std::uint32_t>(line));
            const int shown = sourceLines_.empty() ? line : static_cast<int>(stripped - sourceLines_.begin());
            code_->edit().goToLines(shown, shown);
        },
        Qt::QueuedConnection);
}

std::optional<Note> ReaderView::noteHere() const {
    if (!contentShown())
        return std::nullopt;
    const auto line = static_cast<std::uint32_t>(code_->edit().currentLine());
    return Note{.exhibit = exhibit_, .line = line < sourceLines_.size() ? sourceLines_[line] : line};
}

void ReaderView::toggleBookmark() {
    std::optional<Note> here = noteHere();
    if (!here)
        return;
    for (const Note& note : workspace().project()->notes())
        if (note.exhibit == here->exhibit && note.line == here->line)
            here = note;
    here->bookmark = !here->bookmark;
    if (here->bookmark || !here->text.isEmpty())
        workspace().saveNote(*here);
    else
        workspace().removeNote(*here);
}

void ReaderView::followSelection() {
    const Selection& selection = workspace().selection();
    if (!selection.exhibits().empty() && !selection.contains(exhibit_))
        refresh();
}

void ReaderView::refresh() {
    const Selection& selection = workspace().selection();
    if (!selection.contains(exhibit_))
        exhibit_ = selection.exhibits().empty() ? 0 : selection.exhibits().front();
    job_->abandon();
    const Exhibit* exhibit = workspace().evidence()->find(exhibit_);
    if (!exhibit)
        return advise(tr("No exhibit is selected"),
                      tr("Choose a file in the list of exhibits to read it here."));
    showContent();
    showFacts(*exhibit);
    showOriginal(*exhibit);
    if (stripped_->isEnabled() && stripped_->isChecked())
        job_->start(
            [text = exhibit->text](Progress& progress) {
                const std::string_view code = *text;
                return strippedViews({&code, 1}, progress).front();
            },
            [this](const StrippedView& view) { showStripped(view); });
    else if (exhibit->analysed() && exhibit->label.role != Role::Base)
        job_->start([source = workspace().results().analysis(), id = exhibit_](
                        Progress& progress) { return source->get(progress)->styleStrip(id, progress); },
                    [this](StyleStrip strip) { showStrip(std::move(strip)); });
}

void ReaderView::showFacts(const Exhibit& exhibit) {
    QStringList facts{tr("Exhibit %1").arg(exhibit.id),
                      exhibit.label.role == Role::Known
                          ? tr("Known to be by %1").arg(visibleText(exhibit.label.author))
                          : roleTitle(exhibit.label.role),
                      locale().formattedDataSize(exhibit.size, 1)};
    if (exhibit.text)
        facts << languageTitle(exhibit.language) << tr("Line ends: %1").arg(lineEndsName(exhibit.lineEnds));
    facts_->setText(facts.join(" · "));
    facts_->setToolTip(plainToolTip(tr("Origin: %1").arg(visibleText(exhibit.origin.join(" → ")))));
    hash_->setText(exhibit.sha256.isEmpty() ? QString() : "SHA-256 " + exhibit.sha256);

    encoding_->clear();
    encoding_->addItem(exhibit.encodingChosen ? tr("Detect the encoding")
                                              : tr("%1 (detected)").arg(exhibit.encoding));
    QStringList encodings = commonEncodings();
    if (exhibit.encodingChosen && !encodings.contains(exhibit.encoding))
        encodings.prepend(exhibit.encoding);
    for (const QString& name : encodings)
        encoding_->addItem(name, name);
    encoding_->setCurrentIndex(exhibit.encodingChosen ? encoding_->findData(exhibit.encoding) : 0);
    encoding_->setVisible(!exhibit.sha256.isEmpty() && !exhibit.encoding.isEmpty());
    stripped_->setEnabled(exhibit.text && hasStrippedView(exhibit.language));
    notice_->say(Tone::Caution, setAsideReason(exhibit), exhibit.text ? tr("Include it") : QString(),
                 [this] { workspace().setExcluded({exhibit_}, false); });
}

void ReaderView::showOriginal(const Exhibit& exhibit) {
    code_->setTitle(visibleText(exhibit.path));
    if (exhibit.text != shownText_ || !exhibit.text)
        code_->edit().setCode(exhibit.text ? *exhibit.text : std::string(), exhibit.fileName(),
                              exhibit.language);
    shownText_ = exhibit.text;
    sourceLines_.clear();
    strip_ = {};
    stripNote_->clear();
    drawMarks();
}

void ReaderView::showStripped(const StrippedView& view) {
    if (view.outcome != StripOutcome::Stripped || view.text.empty())
        return notice_->say(Tone::Caution, tr("This file could not be stripped, so it is shown as it is."));
    shownText_.reset();
    sourceLines_ = view.sourceLines;
    code_->edit().setCode(view.text, {}, Language::Cpp);
    code_->edit().setLineNumbers(sourceLines_);
    stripNote_->setText(tr("The line numbers are those of the original."));
}

void ReaderView::showStrip(StyleStrip strip) {
    strip_ = std::move(strip);
    QStringList lines;
    for (const std::uint32_t line : strip_.changes)
        lines << QString::number(line + 1);
    if (strip_.windows.empty())
        stripNote_->setText(tr("No style strip: %1").arg(noOpinionTitle(strip_.reason)));
    else if (lines.isEmpty())
        stripNote_->setText(tr("No clear change of style. The strip is a guide, not evidence."));
    else
        stripNote_->setText(tr("The style changes at line %1. The strip is a guide, not evidence.")
                                .arg(locale().createSeparatedList(lines)));
    drawMarks();
}

void ReaderView::drawMarks() {
    if (!workspace().project() || !sourceLines_.empty())
        return;
    LineMarks marks;
    if (const FindingsPtr& findings = workspace().results().findings())
        markIgnoredLines(marks, findFile(*findings, exhibit_));
    markStyle(marks, strip_);
    markNotes(marks, workspace().project()->notes(), exhibit_);
    code_->edit().setMarks(std::move(marks));
}

} // namespace ductus
