#pragma once

#include "view.h"

class QPushButton;

namespace ductus {

class CodePane;
class Table;

/// The passages that were found to be starter code, each of which the analyst can count as style again.
class StarterCodeView : public FindingsView {
    Q_DECLARE_TR_FUNCTIONS(ductus::StarterCodeView)

public:
    explicit StarterCodeView(Workspace& workspace);

private:
    void present() override;
    [[nodiscard]] const StarterPassage* getSelectedPassage() const;
    void showPassage();
    void toggleMask();

    Table* passages_;
    CodePane* code_;
    QPushButton* toggle_;
    /// Keeps the selection across a new analysis.
    QString selectedId_;
};

} // namespace ductus
