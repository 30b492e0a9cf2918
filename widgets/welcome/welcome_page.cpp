#include "welcome_page.h"

#include "drop_zone.h"
#include "parts.h"
#include "safe_text.h"

#include <QCommandLinkButton>
#include <QFileInfo>
#include <QListWidget>
#include <QSettings>

namespace ductus {
namespace {

constexpr qsizetype mostRecentCases = 8;
constexpr auto recentKey = "recentCases";

} // namespace

QStringList recentCases() {
    return QSettings().value(recentKey).toStringList();
}

void rememberCase(const QString& projectFile) {
    QStringList cases = recentCases();
    cases.prepend(QFileInfo(projectFile).absoluteFilePath());
    cases.removeDuplicates();
    QSettings().setValue(recentKey, cases.mid(0, mostRecentCases));
}

void forgetRecentCases() {
    QSettings().remove(recentKey);
}

WelcomePage::WelcomePage()
    : recent_(new QListWidget), noRecent_(mutedLabel(tr("Cases that you save are listed here."))) {
    auto* zone = new DropZone(tr("Drop evidence here"),
                              tr("Two files get an answer at once. A folder or an archive opens as a case."));
    zone->setMaximumHeight(210);
    connect(zone, &DropZone::dropped, this, &WelcomePage::pathsChosen);
    connect(zone, &DropZone::clicked, this, &WelcomePage::filesWanted);

    QBoxLayout* choices = vbox({heading(tr("Start"))}, 2);
    const auto offer = [&](const QString& iconName, const QString& text, const QString& description,
                           void (WelcomePage::*wanted)()) {
        auto* button = new QCommandLinkButton(text, description);
        button->setObjectName(iconName);
        button->setIcon(themedIcon(iconName, Tone::Same));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        connect(button, &QCommandLinkButton::clicked, this, wanted);
        choices->addWidget(button);
    };
    offer("run", tr("Explore the sample case"), tr("Five made-up authors and four questioned files."),
          &WelcomePage::sampleWanted);
    offer("folder", tr("Open a folder"), tr("One folder an author, or known/ and questioned/."),
          &WelcomePage::folderWanted);
    offer("custody", tr("Open a saved case"), tr("A .ductus file, with its findings and its log."),
          &WelcomePage::projectWanted);
    offer("info", tr("Read the guide"), tr("Four common jobs, step by step."), &WelcomePage::guideWanted);

    recent_->setAccessibleName(tr("Recent cases"));
    recent_->setFrameShape(QFrame::NoFrame);
    recent_->viewport()->setAutoFillBackground(false);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setSpacing(3);
    recent_->setCursor(Qt::PointingHandCursor);
    const auto open = [this](const QListWidgetItem* item) {
        emit pathsChosen({item->data(Qt::UserRole).toString()});
    };
    connect(recent_, &QListWidget::itemClicked, this, open);
    connect(recent_, &QListWidget::itemActivated, this, open);

    QBoxLayout* columns = hbox({}, 16);
    columns->addWidget(new Card(choices), 1);
    columns->addWidget(new Card(vbox({heading(recent_->accessibleName()), recent_, noRecent_, nullptr})), 1);
    QBoxLayout* title =
        hbox({new Emblem(QIcon(":/icons/ductus.svg"), 64),
              boxed(vbox({heading("Ductus", 2.2),
                          mutedLabel(tr("How strongly source code points to an author, and why. "
                                        "Nothing leaves this computer."))},
                         0))},
             14);
    title->setStretch(1, 1);
    QWidget* middle = boxed(vbox({nullptr, boxed(title), zone, boxed(columns), nullptr}, 16), 12);
    middle->setMaximumWidth(880);
    QBoxLayout* centred = hbox({nullptr, middle, nullptr});
    centred->setStretch(1, 100);
    setLayout(centred);
}

void WelcomePage::listRecentCases() {
    recent_->clear();
    for (const QString& path : recentCases()) {
        auto* item = new QListWidgetItem(themedIcon("custody"),
                                         visibleText(QFileInfo(path).completeBaseName()), recent_);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainToolTip(visibleText(path)));
    }
    recent_->setVisible(recent_->count() > 0);
    noRecent_->setVisible(recent_->count() == 0);
}

} // namespace ductus
