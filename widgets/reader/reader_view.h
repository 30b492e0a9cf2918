#pragma once

#include "case_records.h"
#include "view.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace ductus {

class Banner;
class CodePane;
class Job;
struct StrippedView;

/// One exhibit: the facts about it, its code, and a strip that shows where its style changes.
class ReaderView : public View {
    Q_DECLARE_TR_FUNCTIONS(ductus::ReaderView)

public:
    explicit ReaderView(Workspace& workspace);

    void goToLine(int line);
    /// A new note on the line under the cursor, if an exhibit is on show.
    [[nodiscard]] std::optional<Note> noteHere() const;
    void toggleBookmark();
    bool startFinding() override;

private:
    void refresh() override;
    void followSelection() override;
    void showFacts(const Exhibit& exhibit);
    void showOriginal(const Exhibit& exhibit);
    void showStripped(const StrippedView& view);
    void showStrip(StyleStrip strip);
    void drawMarks();

    Job* job_;
    CodePane* code_;
    QLabel* facts_;
    QLabel* hash_;
    QLabel* stripNote_;
    QComboBox* encoding_;
    QCheckBox* stripped_;
    Banner* notice_;
    ExhibitId exhibit_ = 0;
    std::shared_ptr<const std::string> shownText_;
    StyleStrip strip_;
    /// For each line of the stripped view, the exhibit's line; empty while the original is on show.
    std::vector<std::uint32_t> sourceLines_;
};

} // namespace ductus
