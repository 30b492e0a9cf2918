#include "help_window.h"

#include "parts.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFile>
#include <QListWidget>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

namespace ductus {
namespace {

constexpr int pictureWidth = 700;

class ManualBrowser final : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        const qreal scale = devicePixelRatioF();
        QImage picture = QImage(":/manual/images/" + name.fileName())
                             .scaledToWidth(qRound(pictureWidth * scale), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(scale);
        return picture;
    }
};

class HelpWindow final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ductus::HelpWindow)

public:
    explicit HelpWindow(QWidget* parent)
        : QDialog(parent), text_(new ManualBrowser), contents_(new QListWidget) {
        setWindowTitle(tr("Ductus help"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(1020, 660);
        text_->setAccessibleName(windowTitle());
        text_->setOpenLinks(false);
        text_->document()->setDocumentMargin(18);
        contents_->setAccessibleName(tr("Contents"));
        contents_->setWordWrap(true);
        contents_->setSpacing(2);
        QToolButton* home = toolButton("home", tr("Guide"), [this] { showPage("guide.md"); });
        home->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        setLayout(vbox({splitter(Qt::Horizontal, boxed(vbox({home, contents_})), text_, 2, 7)}));
        layout()->setContentsMargins(8, 8, 8, 8);
        connect(text_, &QTextBrowser::anchorClicked, this,
                [this](const QUrl& link) { showPage(link.fileName()); });
        connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (!item)
                return;
            const QTextBlock block = text_->document()->findBlockByNumber(item->data(Qt::UserRole).toInt());
            QScrollBar* bar = text_->verticalScrollBar();
            bar->setValue(bar->value() + text_->cursorRect(QTextCursor(block)).top() - 10);
        });
    }

    void showPage(const QString& page) {
        QFile file(":/manual/" + page);
        if (!page.endsWith(".md") || !file.open(QIODevice::ReadOnly))
            return;
        text_->setMarkdown(QString::fromUtf8(file.readAll()));
        contents_->clear();
        for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() == 0)
                continue;
            format.setTopMargin(20);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
            (new QListWidgetItem(block.text(), contents_))->setData(Qt::UserRole, block.blockNumber());
        }
    }

private:
    QTextBrowser* text_;
    QListWidget* contents_;
};

} // namespace

void showHelp(QWidget* parent, const QString& page) {
    auto* window = new HelpWindow(parent);
    window->showPage(page);
    window->show();
}

} // namespace ductus
