#include "case_text.h"
#include "exhibit_text.h"
#include "intake.h"
#include "labels.h"
#include "project_state.h"
#include "project_tables.h"
#include "safe_text.h"

#include <QJsonArray>
#include <QSet>

#include <algorithm>

namespace ductus {
namespace {

/// A copy of the exhibits to change, and the audit log's record of each change.
class ExhibitDraft {
public:
    ExhibitDraft(Database& database, CaseSnapshot& snapshot)
        : snapshot_(snapshot), writer_(database), exhibits_(snapshot.evidence->exhibits()) {}

    Exhibit& at(ExhibitId id) {
        const auto found = std::ranges::lower_bound(exhibits_, id, {}, &Exhibit::id);
        if (found == exhibits_.end() || found->id != id)
            refuse(CaseText::tr("The case has no exhibit %1.").arg(id));
        return *found;
    }
    void record(const Exhibit& exhibit, QJsonObject change = {}) {
        writer_.update(exhibit);
        change.insert(u"exhibit", static_cast<qint64>(exhibit.id));
        change.insert(u"path", exhibit.path);
        changes_.append(change);
    }
    void erase(const QSet<ExhibitId>& ids) {
        std::erase_if(exhibits_, [&ids](const Exhibit& exhibit) { return ids.contains(exhibit.id); });
    }
    std::optional<QJsonObject> finish(QJsonObject detail = {}) {
        if (changes_.isEmpty())
            return std::nullopt;
        snapshot_.evidence = std::make_shared<const Evidence>(std::move(exhibits_));
        detail.insert(u"exhibits", changes_);
        return detail;
    }

private:
    CaseSnapshot& snapshot_;
    ExhibitWriter writer_;
    std::vector<Exhibit> exhibits_;
    QJsonArray changes_;
};

QJsonObject labelAsJson(const Label& label) {
    return {{QStringLiteral("role"), roleName(label.role)},
            {QStringLiteral("author"), label.author},
            {QStringLiteral("submission"), label.submission}};
}

/// Naming the author of a file that had no place in the layout gives it one.
void giveLabel(Exhibit& exhibit, const Label& label) {
    exhibit.label = checkedLabel(label, exhibit.path);
    if (exhibit.setAside == SetAside::Unplaced && exhibit.label.role != Role::Questioned)
        exhibit.setAside.reset();
}

/// Tells which files of an import the case holds already.
class HeldExhibits {
public:
    explicit HeldExhibits(const Evidence& evidence) {
        for (const Exhibit& exhibit : evidence.exhibits()) {
            keys_.insert(originKey(exhibit));
            keys_.insert(labelKey(exhibit));
        }
    }
    /// By origin too, so that a file that was relabelled doesn't come back under its old label.
    [[nodiscard]] bool holds(const Exhibit& exhibit) const {
        return !keys_.isEmpty() && (keys_.contains(originKey(exhibit)) || keys_.contains(labelKey(exhibit)));
    }

private:
    static QStringList originKey(const Exhibit& exhibit) {
        return QStringList{exhibit.sha256} + exhibit.origin;
    }
    static QStringList labelKey(const Exhibit& exhibit) {
        return {exhibit.sha256, roleName(exhibit.label.role), exhibit.label.author, exhibit.path};
    }
    QSet<QStringList> keys_;
};

} // namespace

ImportOutcome Project::import(const ImportPlan& plan, Progress& progress) {
    ImportOutcome outcome;
    const auto edit = [&](CaseSnapshot& draft) -> std::optional<QJsonObject> {
        Database& database = *state_->database;
        const HeldExhibits held(*draft.evidence);
        std::vector<Exhibit> exhibits = draft.evidence->exhibits();
        exhibits.reserve(exhibits.size() + plan.items.size());
        UniquePaths paths;
        for (const Exhibit& exhibit : exhibits)
            paths.claim(exhibit.path);
        ExhibitWriter writer(database);
        const ExhibitId first = lastNumber(database, QStringLiteral("exhibit")) + 1;
        progress.begin(Stage::Importing, plan.items.size());
        for (const ImportItem& item : plan.items) {
            progress.advance();
            Exhibit exhibit = item.exhibit;
            giveLabel(exhibit, item.exhibit.label);
            if (exhibit.analysed() && (!exhibit.text || item.bytes.isNull()))
                refuse(CaseText::tr("%1 has no text to analyse.").arg(visibleText(exhibit.path)));
            if (held.holds(exhibit)) {
                ++outcome.alreadyPresent;
                continue;
            }
            exhibit.id = first + std::ssize(outcome.added);
            exhibit.path = paths.claim(exhibit.path);
            writer.add(exhibit, item.bytes);
            outcome.added.push_back(exhibit.id);
            exhibits.push_back(std::move(exhibit));
        }
        if (outcome.added.empty())
            return std::nullopt;
        takeNumbers(database, QStringLiteral("exhibit"), std::ssize(outcome.added));
        draft.evidence = std::make_shared<const Evidence>(std::move(exhibits));
        return QJsonObject{{QStringLiteral("sources"), QJsonArray::fromStringList(plan.sources)},
                           {QStringLiteral("first"), static_cast<qint64>(first)},
                           {QStringLiteral("last"), static_cast<qint64>(outcome.added.back())}};
    };
    state_->change(AuditAction::Imported, SealedTable::Exhibits, edit, progress);
    return outcome;
}

void Project::relabel(const std::vector<std::pair<ExhibitId, Label>>& labels) {
    state_->change(AuditAction::Relabelled, SealedTable::Exhibits, [&](CaseSnapshot& snapshot) {
        ExhibitDraft draft(*state_->database, snapshot);
        for (const auto& [id, label] : labels) {
            Exhibit& exhibit = draft.at(id);
            const Label old = exhibit.label;
            giveLabel(exhibit, label);
            if (old != exhibit.label)
                draft.record(exhibit, {{QStringLiteral("from"), labelAsJson(old)},
                                       {QStringLiteral("to"), labelAsJson(exhibit.label)}});
        }
        return draft.finish();
    });
}

void Project::setExcluded(const std::vector<ExhibitId>& exhibits, bool excluded) {
    const AuditAction action = excluded ? AuditAction::Excluded : AuditAction::Included;
    state_->change(action, SealedTable::Exhibits, [&](CaseSnapshot& snapshot) {
        ExhibitDraft draft(*state_->database, snapshot);
        for (const ExhibitId id : exhibits) {
            Exhibit& exhibit = draft.at(id);
            if (exhibit.analysed() != excluded || !exhibit.text)
                continue;
            exhibit.setAside = excluded ? std::optional(SetAside::Excluded) : std::nullopt;
            draft.record(exhibit);
        }
        return draft.finish();
    });
}

void Project::remove(const std::vector<ExhibitId>& exhibits) {
    state_->change(AuditAction::Removed, SealedTable::Exhibits, [&](CaseSnapshot& snapshot) {
        Database& database = *state_->database;
        ExhibitDraft draft(database, snapshot);
        Statement eraseRecord(database, QStringLiteral("DELETE FROM exhibits WHERE id = ?"));
        Statement eraseBytes(database, QStringLiteral("DELETE FROM contents WHERE exhibit = ?"));
        for (const ExhibitId id : exhibits) {
            const Exhibit& exhibit = draft.at(id);
            draft.record(exhibit, {{QStringLiteral("sha256"), exhibit.sha256},
                                   {QStringLiteral("origin"), QJsonArray::fromStringList(exhibit.origin)},
                                   {QStringLiteral("from"), labelAsJson(exhibit.label)}});
            eraseRecord.run({sqlNumber(id)});
            eraseBytes.run({sqlNumber(id)});
        }
        draft.erase({exhibits.begin(), exhibits.end()});
        return draft.finish();
    });
}

void Project::setEncoding(ExhibitId exhibit, const QString& encoding) {
    state_->change(AuditAction::EncodingChanged, SealedTable::Exhibits, [&](CaseSnapshot& snapshot) {
        ExhibitDraft draft(*state_->database, snapshot);
        Exhibit& changed = draft.at(exhibit);
        const Exhibit old = changed;
        const std::optional<QByteArray> bytes = readContents(*state_->database, exhibit);
        if (!bytes)
            refuse(CaseText::tr("%1 has no text to analyse.").arg(visibleText(old.path)));
        if (old.setAside && !keepsText(*old.setAside)) {
            changed.setAside.reset();
            changed.setAsideDetail.clear();
        }
        readText(changed, *bytes, encoding);
        changed.encodingChosen = !encoding.isEmpty();
        if (changed.encoding != old.encoding || changed.encodingChosen != old.encodingChosen)
            draft.record(changed);
        return draft.finish(
            {{QStringLiteral("from"), old.encoding}, {QStringLiteral("to"), changed.encoding}});
    });
}

} // namespace ductus
