#pragma once

#include "code_edit.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace ductus {

/// Code under its title, with a bar to find text in it.
class CodePane : public QWidget {
    Q_OBJECT

public:
    explicit CodePane(JobRunner& runner);

    void setTitle(const QString& title);
    [[nodiscard]] CodeEdit& edit() const { return *edit_; }
    void startFinding();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class From : std::uint8_t { Here, Next, Previous };
    void findText(From from);
    void stopFinding();

    QString fullTitle_;
    QLabel* title_;
    CodeEdit* edit_;
    QLineEdit* sought_;
    QLabel* notFound_;
    QWidget* findBar_;
};

} // namespace ductus
