#pragma once

#include "view.h"

class QComboBox;

namespace ductus {

class MatrixPlot;

/// The similarity matrix. A cell of two authors opens their files; a cell of two files opens the pair.
class MatrixView : public FindingsView {
    Q_DECLARE_TR_FUNCTIONS(ductus::MatrixView)

public:
    explicit MatrixView(Workspace& workspace);

private:
    void present() override;
    void followSelection() override;
    void draw();
    void openCell(std::size_t row, std::size_t column);
    void focusOn(const QString& first, const QString& second);

    MatrixPlot* plot_;
    QComboBox* level_;
    /// The rows on show: one of these is empty.
    QStringList authors_;
    std::vector<ExhibitId> files_;
    /// The findings cut down to the files of two authors.
    CaseFindings focus_;
};

} // namespace ductus
