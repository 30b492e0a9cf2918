#pragma once

#include "analysis.h"
#include "export_file.h"
#include "project.h"
#include "report.h"

// A case with findings set by the test, so that the report is checked apart from any model.

namespace staged {

using namespace ductus;
using namespace Qt::StringLiterals;

inline const QStringList authors{u"amber_heron"_s, u"Birch Ötter"_s, u"cedar-<i>lynx</i>"_s};

inline Weight weightOf(double log10Lr) {
    return {log10Lr, InconclusiveReason::None, {Population::Source::Shipped, 500}};
}

inline ImportItem item(const QString& path, const QString& author, const QString& code) {
    const QByteArray bytes = code.toUtf8();
    return {{.path = path,
             .origin = {u"/evidence/"_s + path},
             .label = {author.isEmpty() ? Role::Questioned : Role::Known, author},
             .sha256 = sha256(bytes),
             .size = bytes.size(),
             .encoding = u"UTF-8"_s,
             .lineEnds = LineEnds::Lf,
             .language = Language::Cpp,
             .text = std::make_shared<const std::string>(bytes.toStdString())},
            bytes};
}

/// Exhibits 1 to 6 are known, two an author. Exhibits from 7 are questioned.
inline std::shared_ptr<Project> project(int questioned = 2) {
    ImportPlan plan;
    for (int file = 0; file < 6; ++file)
        plan.items.push_back(
            item(u"known/%1/task%2.cpp"_s.arg(authors[file / 2]).arg(file + 1), authors[file / 2],
                 u"// Author: secret_handle\nint known%1 = heronHelper(BIRCH, otter);\nint main() {}\n"_s.arg(
                     file + 1)));
    for (int file = 7; file < 7 + questioned; ++file)
        plan.items.push_back(item(u"questioned/from_somebody%1.cpp"_s.arg(file), {},
                                  u"int asked%1 = 0;\nint main() {}\n"_s.arg(file)));
    auto project = Project::inMemory({u"Week <b>one</b>"_s, u"Test laboratory"_s, u"2031/17"_s,
                                      u"examiner-a"_s, u"requester-a"_s, u"Did Birch Ötter write it?"_s});
    Progress progress;
    project->import(plan, progress);
    return project;
}

inline Comparison comparison(ExhibitId first, ExhibitId second, const QString& author, double log10Lr) {
    return {.first = first,
            .second = second,
            .author = author,
            .weight = weightOf(log10Lr),
            .withoutSharedPassages = weightOf(log10Lr / 2),
            .firstShared = 0.25,
            .secondShared = 0.5,
            .engines = {{EngineKind::Lstm, 0.6, {0.4F, 0.7F, 0.9F}, {0.0F, 0.1F, 0.5F}}},
            .reasons = {.firstLineWeights = {1, -1},
                        .secondLineWeights = {0, 1, -1},
                        .passages = {{{1, 1}, {2, 2}, 6}},
                        .sharedHabits = {{u"comma-space"_s, u"tight"_s, u"tight"_s, 0.04, 0.04}}}};
}

inline EngineValidation validation() {
    const std::vector<ErrorPoint> curve{{-3, 1, 0}, {-1, 0.2, 0.01}, {1, 0.02, 0.1}, {3, 0, 1}};
    return {.authors = 200,
            .sameAuthorTrials = 5600,
            .differentAuthorTrials = 90'000,
            .equalErrorRate = {0.051, 0.043, 0.062},
            .areaUnderCurve = {0.98, 0.97, 0.99},
            .curve = curve,
            .calibration = CalibrationFigures{
                {0.2, 0.15, 0.25}, 0.19, {0.002, 0.001, 0.003}, {0.004, 0.001, 0.008}, curve}};
}

/// Exhibit 7 is ascribed to the first author and the other questioned files to the second. Exhibit 2 is
/// flagged, and exhibits 1 and 5 are near-copies.
inline CaseFindings findings(const Evidence& evidence) {
    CaseFindings result{.provenance = {getSoftwareVersion(),
                                       {{u"lstm.safetensors"_s, sha256("model")}},
                                       {},
                                       evidence.fingerprint()},
                        .copies = {{1, 5, 0.95, 0.95}},
                        .search = {3, 2, 0.03}};
    StyleMap map;
    FileMatrix matrix;
    for (const Exhibit& exhibit : evidence.exhibits()) {
        const bool known = exhibit.label.role == Role::Known;
        result.files.push_back({.file = exhibit.id, .path = exhibit.path, .author = exhibit.label.author});
        map.points.push_back({exhibit.id, static_cast<float>(exhibit.id % 50),
                              static_cast<float>(exhibit.id * exhibit.id % 47)});
        matrix.files.push_back(exhibit.id);
        if (known) {
            result.files.back().claims = {{0, u"Author: secret_handle"_s}};
            continue;
        }
        const Weight weight = weightOf(exhibit.id == 7 ? 3.2 : 2.5);
        const Ranking ranking{EngineKind::Fused,
                              {{authors[exhibit.id == 7 ? 0 : 1], 6, weight}, {authors[2], 1, weightOf(-1)}}};
        result.attributions.push_back({.file = exhibit.id,
                                       .rankings = {ranking},
                                       .weight = weight,
                                       .conclusion = Conclusion::Supported});
    }
    if (matrix.files.size() <= 300)
        matrix.scores = {Matrix(matrix.files.size(), matrix.files.size(), 1), true};
    result.map = map;
    result.fileMatrix = matrix;
    result.audit = Audit{
        -2,
        {{authors[0], {{2, weightOf(-2.5), true, Candidate{authors[1], 5, weightOf(3)}}, {1, weightOf(2)}}},
         {authors[1], {{3, weightOf(3)}, {4, weightOf(3)}}}}};
    result.validation = CaseValidation{6, 0, {validation()}};
    result.modelValidation = {{Language::Cpp, validation()}};
    result.comparisons = {comparison(7, 1, authors[0], 3.2), comparison(8, 3, authors[1], 2.5),
                          comparison(2, 1, authors[0], -2.5), comparison(2, 4, authors[1], 3)};
    return result;
}

inline ReportSource source(int questioned = 2) {
    const std::shared_ptr<Project> made = project(questioned);
    return {.project = made, .findings = std::make_shared<const CaseFindings>(findings(*made->evidence()))};
}

} // namespace staged
