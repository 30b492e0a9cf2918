#pragma once

#include "results.h"

#include <QCoreApplication>
#include <QStackedWidget>

#include <functional>

class QBoxLayout;

namespace ductus {

class EmptyView;
class Workspace;

/// The path that the file had when it was analysed, or the submission that it stands for. Safe to show.
QString pathIn(const CaseFindings& findings, ExhibitId file);

/// A page of the window. While it is hidden it puts off all work.
class View : public QStackedWidget {
public:
    /// Moves the focus to where the page is searched. Returns false if it has no such place.
    virtual bool startFinding();

protected:
    View(Workspace& workspace, const QString& iconName);

    /// Draws the page afresh. It ends by calling showContent() or advise().
    virtual void refresh() = 0;
    virtual void followSelection() {}

    void invalidate();
    void setContent(QBoxLayout* layout);
    void showContent() { setCurrentIndex(1); }
    [[nodiscard]] bool contentShown() const { return currentIndex() == 1; }
    void advise(const QString& title, const QString& advice, const QString& actionText = {},
                std::function<void()> action = {});
    [[nodiscard]] Workspace& workspace() const { return workspace_; }

    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    Workspace& workspace_;
    EmptyView* empty_;
    bool outdated_ = true;
    bool behindSelection_ = true;
};

/// A page that shows one part of the findings, or says how to get it.
class FindingsView : public View {
    Q_DECLARE_TR_FUNCTIONS(ductus::FindingsView)

protected:
    FindingsView(Workspace& workspace, const QString& iconName, Part part);

    /// Shows findings(). The content is on show unless this calls advise().
    virtual void present() = 0;
    /// What present() last showed.
    [[nodiscard]] const FindingsPtr& findings() const { return findings_; }

private:
    void refresh() final;

    Part part_;
    FindingsPtr findings_;
};

} // namespace ductus
