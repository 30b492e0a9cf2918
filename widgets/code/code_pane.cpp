#include "code_pane.h"

#include "parts.h"

#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace ductus {

CodePane::CodePane(JobRunner& runner)
    : title_(heading({}, 1)), edit_(new CodeEdit(runner)), sought_(new QLineEdit),
      notFound_(mutedLabel(tr("Not found"))) {
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    sought_->setPlaceholderText(tr("Find in this file"));
    sought_->setAccessibleName(sought_->placeholderText());
    findBar_ = boxed(
        hbox({sought_, notFound_, toolButton("up", tr("Find previous"), [this] { findText(From::Previous); }),
              toolButton("down", tr("Find next"), [this] { findText(From::Next); }),
              toolButton("close", tr("Close"), [this] { stopFinding(); })},
             2));
    setLayout(vbox({title_, edit_, findBar_}, 4));
    findBar_->hide();
    notFound_->hide();

    connect(sought_, &QLineEdit::textEdited, this, [this] { findText(From::Here); });
    connect(sought_, &QLineEdit::returnPressed, this, [this] { findText(From::Next); });
    constexpr auto within = Qt::WidgetWithChildrenShortcut;
    new QShortcut(QKeySequence::FindNext, this, this, [this] { findText(From::Next); }, within);
    new QShortcut(QKeySequence::FindPrevious, this, this, [this] { findText(From::Previous); }, within);
    new QShortcut(QKeySequence::Cancel, findBar_, this, [this] { stopFinding(); }, within);
}

void CodePane::setTitle(const QString& title) {
    fullTitle_ = title;
    edit_->setAccessibleName(title);
    title_->setToolTip(plainToolTip(title));
    title_->setText(title_->fontMetrics().elidedText(title, Qt::ElideMiddle, width()));
}

void CodePane::resizeEvent(QResizeEvent* /*event*/) {
    setTitle(fullTitle_);
}

void CodePane::startFinding() {
    findBar_->show();
    sought_->setFocus();
    sought_->selectAll();
}

void CodePane::stopFinding() {
    findBar_->hide();
    edit_->setFocus();
}

void CodePane::findText(From from) {
    const QTextDocument* document = edit_->document();
    const QTextCursor current = edit_->textCursor();
    const bool backward = from == From::Previous;
    const auto flags = QTextDocument::FindFlags().setFlag(QTextDocument::FindBackward, backward);
    QTextCursor found = from == From::Here ? document->find(sought_->text(), current.selectionStart())
                                           : document->find(sought_->text(), current, flags);
    if (found.isNull())
        found = document->find(sought_->text(), backward ? document->characterCount() - 1 : 0, flags);
    if (!found.isNull())
        edit_->setTextCursor(found);
    notFound_->setVisible(found.isNull() && !sought_->text().isEmpty());
}

} // namespace ductus
