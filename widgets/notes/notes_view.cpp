#include "notes_view.h"

#include "number_words.h"
#include "parts.h"
#include "project.h"
#include "prompts.h"
#include "safe_text.h"
#include "table.h"
#include "workspace.h"

#include <QLineEdit>

namespace ductus {

NotesView::NotesView(Workspace& workspace)
    : View(workspace, "note"),
      table_(new Table(tr("Notes"), {{tr("Place"), 42}, {tr("Note")}, {tr("Written"), 26}})) {
    const auto edit = [this](const Note& note) { askForNote(this, this->workspace(), note); };
    const auto remove = [this](const Note& note) { this->workspace().removeNote(note); };
    setContent(vbox({boxed(hbox({table_->makeFilter(tr("Filter notes")),
                                 pushButton(tr("Add a note on the case…"), [edit] { edit({}); }),
                                 pushButton(tr("Edit…"), [this, edit] { withChosen(edit); }),
                                 pushButton(tr("Delete"), [this, remove] { withChosen(remove); })})),
                     table_}));
    connect(&workspace, &Workspace::recordChanged, this, [this] { invalidate(); });
    connect(table_, &Table::opened, this, [this, edit](std::size_t record) {
        const Note note = notes_[record];
        if (note.exhibit)
            emit this->workspace().requests().openExhibit(*note.exhibit,
                                                          note.line ? static_cast<int>(*note.line) : -1);
        else
            edit(note);
    });
}

void NotesView::withChosen(const std::function<void(const Note&)>& act) {
    if (const std::optional<std::size_t> record = table_->currentRecord())
        act(notes_[*record]);
}

void NotesView::refresh() {
    notes_ = workspace().project() ? workspace().project()->notes() : std::vector<Note>();
    std::vector<std::array<Cell, 3>> rows;
    for (const Note& note : notes_)
        rows.push_back({Cell{.text = notePlace(workspace(), note),
                             .icon = themedIcon(note.bookmark ? "bookmark" : "note")},
                        Cell{.text = visibleCode(note.text).simplified(), .tip = visibleCode(note.text)},
                        Cell{.text = timeText(note.written), .number = note.written.toSecsSinceEpoch()}});
    table_->setRecords(rows.size(),
                       [rows](std::size_t record, int column) { return rows[record].at(column); });
    table_->selectSomething();
    if (notes_.empty())
        return advise(
            tr("There are no notes yet"),
            tr("Notes and bookmarks go into the report. Add them to a finding, to a line of code, or to the "
               "case as a whole."),
            tr("Add a note on the case…"), [this] { askForNote(this, workspace(), {}); });
    showContent();
}

} // namespace ductus
