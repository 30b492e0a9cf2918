#pragma once

#include <QStackedWidget>

#include <functional>
#include <vector>

class QAction;
class QActionGroup;

namespace ductus {

class Workspace;

enum class Page : std::uint8_t {
    Welcome,
    Overview,
    Code,
    Compare,
    Attribution,
    Audit,
    Linking,
    Map,
    Matrix,
    Validation,
    Notes,
    StarterCode,
    Custody
};

/// The window's pages, each built when it is first needed, and the way back through those visited.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    explicit Pages(Workspace& workspace);

    /// One for each page, in order.
    [[nodiscard]] QList<QAction*> choices() const;
    [[nodiscard]] Page current() const { return current_; }
    void go(Page page);
    void goBack();
    [[nodiscard]] bool canGoBack() const { return !visited_.empty(); }

    template <typename Widget>
    Widget& get(Page page) {
        return static_cast<Widget&>(built(page));
    }

signals:
    void pageBuilt(QWidget* page);
    void moved();

private:
    template <typename Widget>
    void offer(const QString& iconName, const QString& title, const QString& purpose);
    QWidget& built(Page page);
    void display(Page page);
    void followCase();

    Workspace& workspace_;
    QActionGroup* choices_;
    std::vector<std::function<QWidget*()>> makers_;
    std::vector<QWidget*> widgets_;
    std::vector<Page> visited_;
    Page current_ = Page::Welcome;
};

} // namespace ductus
