#include "finding_names.h"
#include "findings_export.h"
#include "safe_text.h"

#include <charconv>
#include <cmath>

namespace ductus {
namespace {

constexpr qsizetype longestNumber = 16;

/// Returns the end of what it wrote. It goes through integers, which print several times quicker, because
/// a matrix has millions of cells.
char* printNumber(char* start, double number) {
    constexpr long long scale = 100'000;
    if (std::isnan(number) || std::abs(number) >= 1e8)
        return start;
    const long long scaled = std::llround(std::abs(number) * scale);
    char* const last = start + longestNumber;
    if (number < 0 && scaled > 0)
        *start++ = '-';
    char* const point = std::to_chars(start, last, scaled / scale).ptr;
    char* const end = std::to_chars(point, last, scale + scaled % scale).ptr;
    *point = '.';
    return end;
}

class CsvTable {
public:
    CsvTable(const CaseFindings& findings, const char* header) : findings_(findings), csv_(header) {
        csv_ += '\n';
    }

    CsvTable& text(const QString& text) { return cell(csvCell(text).toUtf8()); }
    CsvTable& count(std::size_t count) { return cell(QByteArray::number(static_cast<qulonglong>(count))); }
    CsvTable& cell(QByteArrayView bytes) {
        csv_.append(bytes) += ',';
        return *this;
    }
    template <typename Enum>
    CsvTable& name(Enum value) {
        return cell(nameOf(value));
    }
    CsvTable& number(std::optional<double> number) {
        std::array<char, longestNumber> digits{};
        return cell({digits.data(), number ? printNumber(digits.data(), *number) : digits.data()});
    }
    CsvTable& path(std::optional<ExhibitId> file) {
        const FileFinding* found = file ? findFile(findings_, *file) : nullptr;
        return text(found != nullptr ? found->path : QString());
    }
    CsvTable& unitName(ExhibitId file) {
        const FileFinding* found = findFile(findings_, file);
        return text(found != nullptr ? found->getUnitName() : QString());
    }
    /// Three cells: the ratio, its band, and the reason why it is missing or was shrunk.
    CsvTable& weight(const Weight& weight) {
        number(weight.log10Lr).cell(weight.log10Lr ? nameOf(bandOf(*weight.log10Lr)) : std::string_view());
        return weight.unfamiliarCode ? name(InconclusiveReason::UnfamiliarCode) : name(weight.reason);
    }
    void endRow() { csv_.back() = '\n'; }

    [[nodiscard]] QByteArray bytes() const { return csv_; }

private:
    const CaseFindings& findings_;
    QByteArray csv_;
};

void addCandidateRows(CsvTable& table, const Attribution& attribution, const Search& search) {
    const Ranking& ranking = attribution.rankings.front();
    std::size_t rank = 0;
    for (const Candidate& candidate : ranking.candidates) {
        // Only the first candidate is concluded on.
        static const Attribution passedOver;
        const Attribution& verdict = ++rank == 1 ? attribution : passedOver;
        const Weight& weight = candidate.weight;
        table.unitName(attribution.file).count(rank).text(candidate.author);
        table.number(ranking.engine == EngineKind::Fused ? weight.log10Lr : candidate.score);
        table.name(verdict.conclusion).weight(weight);
        table.number(verdict.withoutSharedPassages.value_or(Weight{}).log10Lr);
        table.name(verdict.conflict).text(verdict.rival).path(attribution.copyOf);
        table.name(ranking.engine).number(candidate.score);
        table.cell(weight.log10Lr ? nameOf(weight.population.source) : std::string_view());
        table.number(search.threshold).number(search.expectedChanceHits).endRow();
    }
}

} // namespace

void appendCsvCells(QByteArray& csv, std::span<const float> scores) {
    const qsizetype before = csv.size();
    csv.resize(before + std::ssize(scores) * (longestNumber + 1));
    char* end = csv.data() + before;
    for (const float score : scores) {
        *end++ = ',';
        end = printNumber(end, score);
    }
    csv.resize(end - csv.data());
}

QByteArray attributionsCsv(const CaseFindings& findings) {
    CsvTable table(findings, "file,rank,author,score,conclusion,log10_lr,band,reason,"
                             "log10_lr_without_shared_passages,conflict,rival,copy_of,engine,engine_score,"
                             "population,log10_threshold,expected_chance_hits");
    for (const Attribution& attribution : findings.attributions)
        if (!attribution.rankings.empty())
            addCandidateRows(table, attribution, findings.search);
    return table.bytes();
}

QByteArray auditCsv(const CaseFindings& findings) {
    CsvTable table(
        findings,
        "author,file,flagged,log10_lr,band,reason,best_other,best_other_log10_lr,score,log10_threshold");
    if (!findings.audit)
        return table.bytes();
    for (const AuthorAudit& author : findings.audit->authors) {
        for (const AuditedFile& file : author.files) {
            const Candidate other = file.bestOther.value_or(Candidate{});
            table.text(author.author)
                .unitName(file.file)
                .cell(file.flagged ? "yes" : "no")
                .weight(file.ownAuthor);
            table.text(other.author).number(other.weight.log10Lr);
            table.number(file.score).number(file.threshold.value_or(findings.audit->threshold)).endRow();
        }
    }
    return table.bytes();
}

QByteArray starterCodeCsv(const CaseFindings& findings) {
    CsvTable table(findings, "id,masked,files,owners,file,first_line,last_line");
    for (const StarterPassage& passage : findings.starterPassages) {
        table.text(passage.id).cell(passage.isMasked ? "yes" : "no").count(passage.fileCount);
        table.count(passage.ownerCount).path(passage.file);
        table.count(passage.lines.first + 1).count(passage.lines.last + 1).endRow();
    }
    return table.bytes();
}

QByteArray linkingCsv(const CaseFindings& findings) {
    CsvTable table(findings, "file,group,mean_log10_lr,weakest_log10_lr");
    if (!findings.linking)
        return table.bytes();
    std::size_t number = 0;
    for (const LinkedGroup& group : findings.linking->groups) {
        ++number;
        for (const ExhibitId file : group.files)
            table.unitName(file)
                .count(number)
                .number(group.meanLog10Lr)
                .number(group.weakestLog10Lr)
                .endRow();
    }
    for (const ExhibitId file : findings.linking->unlinked)
        table.unitName(file).cell({}).cell({}).cell({}).endRow();
    return table.bytes();
}

} // namespace ductus
