#pragma once

#include "case_findings.h"

#include <QCoreApplication>
#include <QWidget>

#include <array>

class QCheckBox;

namespace ductus {

class CodePane;
class JobRunner;

/// Two files with the reasons drawn on them. While linked, they scroll so that shared passages stay level.
class SideBySide : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ductus::SideBySide)

public:
    explicit SideBySide(JobRunner& runner);

    /// A null exhibit leaves its side blank.
    void setFiles(const Exhibit* first, const Exhibit* second);
    /// `findings` may be null.
    void mark(const Comparison& comparison, const CaseFindings* findings);
    void goTo(std::optional<LineRange> first, std::optional<LineRange> second);
    void startFinding();

private:
    void follow(std::size_t leader);

    std::array<CodePane*, 2> panes_;
    std::array<std::shared_ptr<const std::string>, 2> texts_;
    QCheckBox* linked_;
    std::vector<SharedPassage> passages_;
    bool scrolling_ = false;
};

} // namespace ductus
