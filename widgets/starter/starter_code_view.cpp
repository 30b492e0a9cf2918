#include "starter_code_view.h"

#include "code_pane.h"
#include "parts.h"
#include "table.h"
#include "workspace.h"

#include <QPushButton>
#include <QSplitter>

namespace ductus {

StarterCodeView::StarterCodeView(Workspace& workspace)
    : FindingsView(workspace, "starter", Part::Attributions),
      passages_(
          new Table(tr("Starter code"),
                    {{tr("Longest occurrence")}, {tr("Lines"), 6}, {tr("Files"), 6}, {tr("Masked"), 8}})),
      code_(new CodePane(workspace.runner())), toggle_(pushButton({}, [this] { toggleMask(); })) {
    toggle_->setObjectName("toggle mask");
    QBoxLayout* detail = vbox({code_, boxed(hbox({nullptr, toggle_}))});
    detail->setStretch(0, 1);
    QBoxLayout* page =
        vbox({splitter(Qt::Horizontal, passages_, boxed(detail), 1, 1),
              mutedLabel(tr(
                  "Several authors have these passages word for word, so they are taken for starter code, a "
                  "library or a template, and count as nobody's style."))});
    page->setStretch(0, 1);
    setContent(page);
    connect(passages_, &Table::chosen, this, [this] { showPassage(); });
}

void StarterCodeView::present() {
    if (findings()->starterPassages.empty())
        return advise(tr("No starter code was found"),
                      tr("Text that three authors or more have word for word is listed here, and masked."));
    passages_->setRecords(
        findings()->starterPassages.size(), [all = findings()](std::size_t record, int column) {
            const StarterPassage& passage = all->starterPassages[record];
            if (column == 0)
                return Cell{pathIn(*all, passage.file)};
            if (column == 3)
                return Cell{passage.isMasked ? tr("Yes") : tr("No"),
                            passage.isMasked ? Tone::Neutral : Tone::Caution};
            return countCell(column == 1 ? passage.lines.last - passage.lines.first + 1 : passage.fileCount);
        });
    passages_->selectWhere(
        [this](std::size_t record) { return findings()->starterPassages[record].id == selectedId_; });
    passages_->selectSomething();
    showPassage();
}

const StarterPassage* StarterCodeView::getSelectedPassage() const {
    const std::optional<std::size_t> record = passages_->currentRecord();
    return record ? &findings()->starterPassages[*record] : nullptr;
}

void StarterCodeView::showPassage() {
    const StarterPassage* passage = getSelectedPassage();
    toggle_->setEnabled(passage != nullptr);
    if (passage == nullptr)
        return;
    selectedId_ = passage->id;
    toggle_->setText(passage->isMasked ? tr("Count it as style") : tr("Mask it again"));
    const Exhibit* exhibit = workspace().evidence()->find(passage->file);
    code_->setTitle(pathIn(*findings(), passage->file));
    if (exhibit == nullptr || !exhibit->text)
        return code_->edit().setCode({}, {}, Language::Other);
    const auto first = static_cast<int>(passage->lines.first);
    code_->edit().setCode(*exhibit->text, exhibit->fileName(), exhibit->language);
    code_->edit().setMarks(
        {{LineMark::Shape::Wash, first, static_cast<int>(passage->lines.last), Tone::Caution}});
    code_->edit().goToLines(first, first);
}

void StarterCodeView::toggleMask() {
    const StarterPassage* passage = getSelectedPassage();
    if (passage == nullptr)
        return;
    Results& results = workspace().results();
    AnalysisSettings settings = results.settings();
    settings.unmaskedPassages.removeAll(passage->id);
    if (passage->isMasked)
        settings.unmaskedPassages.append(passage->id);
    results.setMethod(settings, results.modelFolder());
    results.analyse();
}

} // namespace ductus
