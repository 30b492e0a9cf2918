#include "simulated_case.h"

#include "augmentation.h"
#include "random.h"
#include "revisions.h"
#include "starter_code.h"

#include <cmath>
#include <map>
#include <numeric>
#include <ranges>

namespace ductus {
namespace {

/// From `min` to `max`, uniform on a logarithmic scale.
struct CountRange {
    std::size_t min = 0;
    std::size_t max = 0;

    std::size_t draw(Random& random) const {
        if (min == max)
            return min;
        const auto low = static_cast<double>(min);
        return static_cast<std::size_t>(low * std::pow(static_cast<double>(max + 1) / low, random.uniform()));
    }
};

enum class Condition : std::uint8_t {
    Whole,
    Excerpt,
    Bare,   ///< without headers or comments, or indented otherwise
    Halves, ///< the two halves of one file: one author on one task, which no collection has otherwise
};

struct Scenario {
    double weight = 1;
    std::size_t repetitionCount = 1;
    CountRange authorCount{100, 100};
    /// Files of each author.
    CountRange knownCount;
    CountRange questionedCount{10, 10};
    /// Questioned files in each set. Above 1, an author's files are dealt in order of task, so that different
    /// authors' submissions solve the same tasks.
    CountRange setSize{1, 1};
    double strangerShare = 0;
    double assignmentProbability = 0;
    Condition condition = Condition::Whole;
    bool isIsolated = false;
    /// Authors of the other collection, who are in the case and in no trial.
    std::size_t bystanderCount = 0;
    bool hasProlificAuthor = false;
    bool triesPairs = false;
    std::optional<TrialType> reportedAs;
};

std::vector<Scenario> listScenarios() {
    using enum Condition;
    return {
        // Unlabelled directories.
        {.weight = 3},
        {.weight = 3, .assignmentProbability = 1},
        {.repetitionCount = 6,
         .authorCount = {3, 25},
         .questionedCount = {2, 10},
         .assignmentProbability = 0.3},
        {.weight = 0.5, .questionedCount = {1, 4}, .assignmentProbability = 0.3},
        {.weight = 0.7, .questionedCount = {6, 6}, .condition = Excerpt},
        {.weight = 0.4, .questionedCount = {5, 5}, .condition = Bare},
        {.weight = 0.3,
         .repetitionCount = 2,
         .authorCount = {2, 8},
         .questionedCount = {1, 4},
         .hasProlificAuthor = true},
        {.weight = 0.3, .authorCount = {8, 8}, .bystanderCount = 25},
        {.weight = 1.5, .questionedCount = {8, 8}, .setSize = {4, 4}, .assignmentProbability = 0.3},
        {.weight = 0.7,
         .repetitionCount = 2,
         .authorCount = {8, 60},
         .setSize = {2, 5},
         .assignmentProbability = 0.3},
        // Comparisons with no case around them.
        {.weight = 3, .isIsolated = true, .reportedAs = TrialType::FilePair},
        {.weight = 0.7, .questionedCount = {6, 6}, .condition = Excerpt, .isIsolated = true},
        {.weight = 0.3, .questionedCount = {3, 3}, .condition = Halves, .isIsolated = true},
        {.weight = 1.2, .setSize = {1, 5}, .isIsolated = true},
        // Cases with known authors.
        {.weight = 1.5, .knownCount = {7, 7}, .questionedCount = {3, 3}, .reportedAs = TrialType::FileAuthor},
        {.weight = 1.5, .knownCount = {7, 7}, .questionedCount = {3, 3}, .assignmentProbability = 1},
        {.weight = 1.5, .knownCount = {8, 8}, .questionedCount = {4, 4}, .strangerShare = 0.5},
        {.weight = 1.5,
         .knownCount = {9, 9},
         .questionedCount = {5, 5},
         .strangerShare = 0.4,
         .assignmentProbability = 1},
        {.authorCount = {40, 40},
         .knownCount = {1, 40},
         .questionedCount = {3, 3},
         .strangerShare = 0.3,
         .assignmentProbability = 0.3},
        {.weight = 1.5,
         .repetitionCount = 6,
         .authorCount = {5, 24},
         .knownCount = {2, 9},
         .questionedCount = {3, 3},
         .strangerShare = 0.4,
         .assignmentProbability = 0.4},
        {.authorCount = {60, 60}, .knownCount = {1, 9}, .questionedCount = {3, 3}, .isIsolated = true},
        {.weight = 0.6,
         .authorCount = {15, 50},
         .knownCount = {5, 5},
         .questionedCount = {3, 3},
         .strangerShare = 0.3,
         .condition = Excerpt},
        {.authorCount = {15, 60},
         .knownCount = {2, 6},
         .questionedCount = {4, 4},
         .setSize = {2, 4},
         .strangerShare = 0.3,
         .assignmentProbability = 0.5},
        {.weight = 0.7,
         .repetitionCount = 2,
         .authorCount = {14, 14},
         .knownCount = {2, 7},
         .questionedCount = {3, 3},
         .strangerShare = 0.7,
         .bystanderCount = 25},
        {.weight = 0.7,
         .authorCount = {10, 50},
         .knownCount = {4, 4},
         .questionedCount = {4, 4},
         .strangerShare = 0.3,
         .assignmentProbability = 0.5,
         .triesPairs = true},
        {.weight = 0.3,
         .authorCount = {10, 50},
         .questionedCount = {3, 3},
         .assignmentProbability = 0.5,
         .condition = Halves},
    };
}

std::vector<NormalizedSource> applyCondition(const NormalizedSource& source, Condition condition,
                                             Random& random) {
    if (condition == Condition::Excerpt)
        return {augment(source, {.crop = 1, .shortestCrop = 6, .longestCrop = 40}, random)};
    if (condition == Condition::Bare)
        return {augment(source, {.dropComments = 0.5, .dropHeader = 0.6, .reindent = 0.2}, random)};
    if (condition == Condition::Whole)
        return {source};
    const std::uint32_t middle = source.sourceLines[source.sourceLines.size() / 2];
    return {filterLines(source, [&](std::uint32_t line) { return line < middle; }),
            filterLines(source, [&](std::uint32_t line) { return line >= middle; })};
}

class CaseBuilder {
public:
    CaseBuilder(const Scenario& scenario, Random& random)
        : scenario_(scenario), random_(random),
          hasAssignments_(random.chance(scenario.assignmentProbability)) {}

    void addAuthors(const Collection& collection, std::size_t count, bool areBystanders) {
        auto authors = std::views::iota(0UZ, collection.code.size()) | std::ranges::to<std::vector>();
        random_.shuffle(authors);
        authors.resize(std::min(authors.size(), count));
        for (const auto [rank, author] : std::views::enumerate(authors)) {
            const bool isStranger = !areBystanders && rank > 0 && random_.chance(scenario_.strangerShare);
            constexpr std::size_t prolificCount = 60;
            addAuthor(collection, author, isStranger ? 0 : scenario_.knownCount.draw(random_),
                      scenario_.hasProlificAuthor && rank == 0 ? prolificCount
                                                               : scenario_.questionedCount.draw(random_),
                      areBystanders);
        }
    }

    SimulatedCase finish() {
        const Progress progress;
        if (!scenario_.isIsolated) {
            const auto runs = findStarterCode(case_.samples, progress);
            for (auto [sample, own] : std::views::zip(case_.samples, runs))
                if (NormalizedSource rest = removeStarterCode(sample.source, own); !isTooShort(rest))
                    sample.source = std::move(rest);
        }
        groupRevisions(case_.samples, progress);
        case_.population = scenario_.isIsolated ? PopulationChoice::Shipped : PopulationChoice::Automatic;
        case_.triesCandidates = !case_.candidateIds.empty() && !scenario_.triesPairs;
        case_.weight = scenario_.weight / static_cast<double>(scenario_.repetitionCount);
        case_.reportedAs = scenario_.reportedAs;
        return std::move(case_);
    }

private:
    void addAuthor(const Collection& collection, std::size_t author, std::size_t knownCount,
                   std::size_t questionedCount, bool isBystander) {
        std::vector<const LabelledSource*> files;
        for (const LabelledSource& file : collection.code[author])
            files.push_back(&file);
        // Cases share most of their files, so that the networks run on few.
        files.resize(std::min(files.size(), std::max(knownCount + questionedCount, 10UZ)));
        random_.shuffle(files);
        knownCount = std::min(knownCount, files.size() - std::max(files.size() / 5, 1UZ));
        files.resize(std::min(files.size(), knownCount + questionedCount));

        const std::uint32_t authorId = collection.authorIds[author];
        for (const LabelledSource* file : std::span(files).first(knownCount)) {
            const std::size_t index = addSample(*file, *file, authorId);
            case_.samples[index].author = case_.candidateIds.size();
            // The audit tries known files against their own author.
            if (!isBystander && scenario_.setSize.max == 1 && random_.chance(0.3))
                case_.rows.push_back({{index}});
        }
        if (knownCount > 0)
            case_.candidateIds.push_back(isBystander ? SimulatedCase::bystanderId : authorId);
        addQuestioned(std::span(files).subspan(knownCount), authorId, isBystander);
    }

    void addQuestioned(std::span<const LabelledSource*> files, std::uint32_t authorId, bool isBystander) {
        std::ranges::sort(files, {}, &LabelledSource::task);
        const std::size_t setSize = scenario_.setSize.draw(random_);
        const std::size_t setCount = (files.size() + setSize - 1) / setSize;
        for (std::size_t first = 0; first < setCount; ++first) {
            SampleSet set;
            for (const LabelledSource* file : files.subspan(first) | std::views::stride(setCount))
                for (const NormalizedSource& part : applyCondition(*file, scenario_.condition, random_))
                    if (!isTooShort(part))
                        set.push_back({addSample(part, *file, authorId)});
            if (set.empty() || isBystander)
                continue;
            if (scenario_.setSize.max == 1) {
                for (const SampleReference reference : set)
                    case_.rows.push_back({reference});
                continue;
            }
            for (const SampleReference reference : set)
                case_.samples[reference.index].submission = static_cast<SubmissionId>(case_.rows.size());
            case_.rows.push_back(std::move(set));
        }
    }

    std::size_t addSample(const NormalizedSource& source, const LabelledSource& file,
                          std::uint32_t authorId) {
        Sample sample{.source = source, .isAssignmentDeclared = hasAssignments_};
        if (hasAssignments_)
            sample.assignment = static_cast<AssignmentId>(file.task);
        case_.samples.push_back(std::move(sample));
        case_.authorIds.push_back(authorId);
        case_.tasks.push_back(file.task);
        return case_.samples.size() - 1;
    }

    const Scenario& scenario_;
    Random& random_;
    bool hasAssignments_;
    SimulatedCase case_;
};

} // namespace

std::vector<SimulatedCase> simulateCases(const Collection& collection, const Collection* other,
                                         std::uint64_t seed) {
    Random random(seed);
    std::vector<SimulatedCase> cases;
    for (const Scenario& scenario : listScenarios()) {
        if (scenario.bystanderCount > 0 && other == nullptr)
            continue;
        for (std::size_t repetition = 0; repetition < scenario.repetitionCount; ++repetition) {
            CaseBuilder builder(scenario, random);
            builder.addAuthors(collection, scenario.authorCount.draw(random), false);
            if (scenario.bystanderCount > 0)
                builder.addAuthors(*other, scenario.bystanderCount, true);
            if (SimulatedCase simulated = builder.finish(); simulated.rows.size() > 1)
                cases.push_back(std::move(simulated));
        }
    }
    return cases;
}

} // namespace ductus
