#include "main_window.h"

#include "application.h"
#include "code_edit.h"
#include "compare_view.h"
#include "custody_view.h"
#include "details_dialog.h"
#include "exhibit_tree.h"
#include "help_window.h"
#include "pages.h"
#include "project.h"
#include "prompts.h"
#include "reader_view.h"
#include "safe_text.h"
#include "settings_dialog.h"
#include "training_dialog.h"
#include "translations.h"
#include "welcome_page.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace ductus {
namespace {

QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys, std::function<void()> act,
                    const QString& iconName = {}) {
    QAction* action = menu->addAction(iconName.isEmpty() ? QIcon() : themedIcon(iconName), text);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, action, std::move(act));
    return action;
}

void addChoice(QMenu* menu, const QString& text, bool chosen, std::function<void()> choose) {
    auto* group = menu->findChild<QActionGroup*>();
    QAction* action = addCommand(menu, text, {}, std::move(choose));
    action->setActionGroup(group ? group : new QActionGroup(menu));
    action->setCheckable(true);
    action->setChecked(chosen);
}

} // namespace

QAction* MainWindow::when(std::function<bool()> possible, QAction* action) {
    conditions_.emplace_back(action, std::move(possible));
    return action;
}

QAction* MainWindow::withCase(QAction* action) {
    return when([this] { return workspace_.project() != nullptr; }, action);
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    addCommand(menu, tr("&New case…"), QKeySequence::New, [this] { files_.create(); });
    addCommand(menu, tr("&Open a saved case…"), QKeySequence::Open, [this] { files_.chooseProject(); });
    addCommand(menu, tr("Open a &folder as a case…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
               [this] { files_.chooseFolder(true); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentCases())
            addCommand(recent, visibleText(path).replace(u'&', "&&"), {},
                       [this, path] { files_.open({path}); });
        recent->addSeparator();
        addCommand(recent, tr("Clear the list"), {}, [this] {
            forgetRecentCases();
            pages_->get<WelcomePage>(Page::Welcome).listRecentCases();
        });
    });
    addCommand(menu, tr("Open the sa&mple case"), {}, [this] { files_.openSample(); });
    menu->addSeparator();
    tools_->addAction(
        addCommand(menu, tr("&Add files…"), Qt::CTRL | Qt::Key_I, [this] { files_.chooseFiles(); }, "add"));
    tools_->addAction(addCommand(
        menu, tr("Add a fo&lder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, [this] { files_.chooseFolder(false); },
        "folder"));
    tools_->addAction(
        when([this] { return workspace_.project() && !workspace_.project()->isSaved(); },
             addCommand(menu, tr("&Save…"), QKeySequence::Save, [this] { files_.saveAs(); }, "save")));
    withCase(addCommand(menu, tr("Sa&ve under another name…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                        [this] { files_.saveAs(); }));
    withCase(addCommand(menu, tr("Case &details…"), {}, [this] {
        askForDetails(this, workspace_.project()->details(),
                      [this](const CaseDetails& details) { workspace_.setDetails(details); });
    }));
    menu->addSeparator();
    const auto comparing = [this] {
        return pages_->current() == Page::Compare && pages_->get<CompareView>(Page::Compare).answered();
    };
    report_ = when(
        [this, comparing] {
            return comparing() || std::ranges::any_of(workspace_.evidence()->exhibits(), &Exhibit::analysed);
        },
        addCommand(
            menu, tr("Re&port…"), QKeySequence::Print,
            [this, comparing] {
                if (comparing())
                    pages_->get<CompareView>(Page::Compare).openReport();
                else
                    openReport();
            },
            "report"));
    QMenu* tables = menu->addMenu(tr("&Export findings"));
    when(
        [this] {
            return workspace_.results().findings() &&
                   workspace_.results().staleness() == Results::Staleness::Fresh;
        },
        tables->menuAction());
    using Export = CaseFiles::Export;
    for (const auto& [text, what] : {std::pair(tr("&Attributions as CSV…"), Export::Attributions),
                                     {tr("A&udit as CSV…"), Export::Audit},
                                     {tr("&Linking as CSV…"), Export::Linking},
                                     {tr("Everything as &JSON…"), Export::Json}})
        addCommand(tables, text, {}, [this, chosen = what] { files_.exportFindings(chosen); });
    menu->addSeparator();
    withCase(addCommand(menu, tr("&Close the case"), Qt::CTRL | Qt::Key_W,
                        [this] { files_.leave([this] { workspace_.close(); }); }));
    addCommand(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); })->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = workspace_.undoStack().createUndoAction(this);
    QAction* redo = workspace_.undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    undo->setIcon(themedIcon("undo"));
    redo->setIcon(themedIcon("redo"));
    tools_->addSeparator();
    for (QAction* action : {undo, redo}) {
        action->setPriority(QAction::LowPriority);
        menu->addAction(action);
        tools_->addAction(action);
    }
    menu->addSeparator();
    addCommand(menu, tr("&Find"), QKeySequence::Find, [this] { startFinding(); }, "search");
    withCase(addCommand(menu, tr("Find an &exhibit"), Qt::CTRL | Qt::Key_L, [this] {
        dock_->show();
        tree_->startFinding();
    }));
    menu->addSeparator();
    withCase(addCommand(menu, tr("Add a &note…"), Qt::CTRL | Qt::Key_M, [this] { addNote(); }, "note"));
    when([this] { return pages_->current() == Page::Code; },
         addCommand(
             menu, tr("&Bookmark this line"), Qt::CTRL | Qt::Key_B,
             [this] { pages_->get<ReaderView>(Page::Code).toggleBookmark(); }, "bookmark"));
    menu->addSeparator();
    menu->addActions(tree_->commands());
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    QAction* back =
        when([this] { return pages_->canGoBack(); },
             addCommand(menu, tr("&Back"), QKeySequence::Back, [this] { pages_->goBack(); }, "back"));
    tools_->insertSeparator(tools_->actions().front());
    tools_->insertAction(tools_->actions().front(), back);
    menu->addSeparator();
    menu->addActions(pages_->choices());
    menu->addSeparator();
    withCase(addCommand(menu, tr("Show or hide the &exhibits"), Qt::Key_F9,
                        [this] { dock_->setVisible(!dock_->isVisible()); }));
    QAction* whitespace = menu->addAction(tr("Show &whitespace"));
    whitespace->setCheckable(true);
    whitespace->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_W);
    const auto applyWhitespace = [this, whitespace] {
        for (CodeEdit* edit : pages_->findChildren<CodeEdit*>())
            edit->showWhitespace(whitespace->isChecked());
    };
    connect(whitespace, &QAction::toggled, this, applyWhitespace);
    connect(pages_, &Pages::pageBuilt, this, applyWhitespace);

    QMenu* themes = menu->addMenu(tr("&Theme"));
    for (const auto& [text, theme] : {std::pair(tr("As the &system"), ThemeChoice::System),
                                      {tr("&Light"), ThemeChoice::Light},
                                      {tr("&Dark"), ThemeChoice::Dark}})
        addChoice(themes, text, theme == chosenTheme(), [chosen = theme] { chooseTheme(chosen); });
    QMenu* languages = menu->addMenu(tr("&Language"));
    for (const QString& language : QStringList{QString()} + availableLanguages())
        addChoice(languages, language.isEmpty() ? tr("As the &system") : nativeLanguageName(language),
                  language == chosenLanguage(), [this, language] {
                      chooseLanguage(language);
                      QMessageBox::information(this, "Ductus",
                                               tr("The language changes when you next start Ductus."));
                  });
}

void MainWindow::addAnalysisMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Analysis"));
    Results& results = workspace_.results();
    tools_->addSeparator();
    tools_->addAction(
        when([this, &results] { return !workspace_.evidence()->exhibits().empty() && !results.running(); },
             addCommand(menu, tr("&Analyse"), Qt::Key_F5, [&results] { results.analyse(); }, "run")));
    addCommand(menu, tr("&Cancel the running job"), Qt::CTRL | Qt::Key_Period,
               [this] { workspace_.runner().cancelAll(); });
    menu->addSeparator();
    tools_->addAction(addCommand(
        menu, tr("&Settings…"), Qt::CTRL | Qt::Key_Comma,
        [this, &results] {
            auto* dialog = new SettingsDialog(results.settings(), results.modelFolder(), this);
            connect(dialog, &QDialog::accepted, this,
                    [dialog, &results] { results.setMethod(dialog->settings(), dialog->modelFolder()); });
            dialog->open();
        },
        "settings"));
    addCommand(menu, tr("&Train on your own code…"), {}, [this, &results] {
        auto* dialog = new TrainingDialog(this);
        connect(dialog, &TrainingDialog::modelChosen, this,
                [&results](const QString& folder) { results.setMethod(results.settings(), folder); });
        dialog->show();
    });
    menu->addSeparator();
    withCase(addCommand(menu, tr("&Verify the case"), {}, [this] {
        pages_->go(Page::Custody);
        pages_->get<CustodyView>(Page::Custody).verify();
    }));
    tools_->addSeparator();
    tools_->addAction(report_);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    addCommand(menu, tr("&Guide"), Qt::Key_F1, [this] { showHelp(this, "guide.md"); });
    addCommand(menu, tr("How to &read a finding"), {}, [this] { showHelp(this, "reading-a-finding.md"); });
    menu->addSeparator();
    addCommand(menu, tr("&About Ductus"), {}, [this] {
        QMessageBox::about(
            this, "Ductus",
            tr("Ductus %1\n\nForensic analysis of source code authorship. Free software under the GNU "
               "General Public License, version 3 or later, with no warranty.")
                .arg(QCoreApplication::applicationVersion()));
    })->setMenuRole(QAction::AboutRole);
}

void MainWindow::addNote() {
    Note note;
    if (pages_->current() == Page::Code)
        note = pages_->get<ReaderView>(Page::Code).noteHere().value_or(note);
    else if (const std::vector<ExhibitId>& selected = workspace_.selection().exhibits(); selected.size() == 1)
        note.exhibit = selected.front();
    askForNote(this, workspace_, note);
}

void MainWindow::startFinding() {
    auto* view = dynamic_cast<View*>(pages_->currentWidget());
    if (tree_->isAncestorOf(focusWidget()) && pages_->current() != Page::Code)
        view = nullptr;
    if (!(view && view->startFinding()) && dock_->isVisible())
        tree_->startFinding();
}

} // namespace ductus
