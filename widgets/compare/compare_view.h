#pragma once

#include "evidence.h"
#include "selection.h"
#include "view.h"

#include <array>

class QPushButton;

namespace ductus {

class DropZone;
class Job;
class ReasonTabs;
class SideBySide;
class VerdictCard;

/// Two files side by side with the weight of evidence and its reasons. They are either exhibits of the open
/// case, or loose files that belong to no case.
class CompareView : public View {
    Q_OBJECT

public:
    explicit CompareView(Workspace& workspace);

    void compare(const Pairing& pairing);
    /// Two files are compared; one waits for another.
    void takeFiles(const QStringList& paths);
    /// Back to the two places to drop files on.
    void startOver();
    [[nodiscard]] bool answered() const { return answer_.has_value(); }
    void openReport();
    bool startFinding() override;

signals:
    void answeredChanged();

private:
    struct Answer {
        Comparison comparison;
        EvidencePtr evidence;
        /// For loose files only.
        FindingsPtr outline;
    };

    void refresh() override;
    QWidget* makeDropPage();
    void setLoose(std::size_t side, const QString& path);
    void compareExhibits(const Pairing& pairing);
    void compareLoose();
    void showAnswer(Answer answer);

    Job* job_;
    QStackedWidget* pages_;
    std::array<DropZone*, 2> zones_{};
    VerdictCard* verdict_;
    SideBySide* files_;
    ReasonTabs* reasons_;
    QPushButton* note_;
    QPushButton* report_;
    std::optional<Pairing> pairing_;
    std::array<QString, 2> loose_;
    std::optional<Answer> answer_;
};

} // namespace ductus
