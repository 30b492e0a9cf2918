#pragma once

#include "case_records.h"
#include "view.h"

namespace ductus {

class Table;

/// The examiner's notes and bookmarks.
class NotesView : public View {
    Q_DECLARE_TR_FUNCTIONS(ductus::NotesView)

public:
    explicit NotesView(Workspace& workspace);

private:
    void refresh() override;
    void withChosen(const std::function<void(const Note&)>& act);

    Table* table_;
    std::vector<Note> notes_;
};

} // namespace ductus
