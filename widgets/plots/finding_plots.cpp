#include "finding_plots.h"

#include "error_curve_plot.h"
#include "map_plot.h"
#include "matrix_plot.h"
#include "safe_text.h"
#include "score_plot.h"
#include "term_words.h"
#include "tippett_plot.h"

#include <QSet>

#include <algorithm>

namespace ductus {
namespace {

QStringList visibleNames(QStringList names) {
    for (QString& name : names)
        name = visibleText(name);
    return names;
}

QString withoutRoleFolder(const QString& path) {
    return roleNamed(path.section(u'/', 0, 0)) && path.contains(u'/') ? path.section(u'/', 1) : path;
}

std::vector<ExhibitId> exhibitsAt(const std::vector<ExhibitId>& files, std::span<const std::size_t> indices) {
    std::vector<ExhibitId> exhibits;
    exhibits.reserve(indices.size());
    for (const std::size_t index : indices)
        exhibits.push_back(files[index]);
    return exhibits;
}

} // namespace

QStringList plottedAuthors(const CaseFindings& findings) {
    QSet<QString> distinct;
    for (const FileFinding& file : findings.files)
        if (!file.author.isEmpty())
            distinct.insert(file.author);
    QStringList authors = distinct.values();
    authors.sort();
    return authors;
}

void plotMap(MapPlot& plot, const CaseFindings& findings) {
    const QStringList authors = plottedAuthors(findings);
    QHash<QString, std::size_t> numberOf;
    for (std::size_t number = 0; const QString& author : authors)
        numberOf.insert(author, number++);
    std::vector<MapMarker> markers;
    markers.reserve(findings.files.size());
    for (const MapPoint& point :
         findings.map ? std::span(findings.map->points) : std::span<const MapPoint>()) {
        const FileFinding* file = findFile(findings, point.file);
        if (file == nullptr)
            continue;
        MapMarker& marker = markers.emplace_back(MapMarker{point.file, {point.x, point.y}, {}, file->path});
        if (!file->author.isEmpty())
            marker.author = numberOf.value(file->author);
    }
    plot.setMarkers(std::move(markers), visibleNames(authors));
}

void plotAuthorMatrix(MatrixPlot& plot, const CaseFindings& findings) {
    MatrixData data;
    if (const std::optional<AuthorMatrix>& matrix = findings.authorMatrix)
        data = {.names = visibleNames(matrix->authors),
                .cells = matrix->scores.values,
                .likelihoodRatios = matrix->scores.likelihoodRatios};
    plot.setMatrix(std::move(data));
}

void plotFileMatrix(MatrixPlot& plot, const CaseFindings& findings, BlockSource source) {
    if (!findings.fileMatrix) {
        plot.setMatrix({});
        return;
    }
    const FileMatrix& matrix = *findings.fileMatrix;
    MatrixData data{.cells = matrix.scores.values, .likelihoodRatios = matrix.scores.likelihoodRatios};
    const FileFinding unknown;
    const FileFinding* previous = nullptr;
    for (const ExhibitId exhibit : matrix.files) {
        const FileFinding* found = findFile(findings, exhibit);
        const FileFinding* file = found != nullptr ? found : &unknown;
        data.names << visibleText(withoutRoleFolder(file->path));
        if (previous == nullptr || previous->author != file->author)
            data.groups.push_back(
                {file->author.isEmpty() ? roleTitle(Role::Questioned) : visibleText(file->author)});
        ++data.groups.back().size;
        previous = file;
    }
    if (source)
        data.compute = [files = std::make_shared<const std::vector<ExhibitId>>(matrix.files),
                        source = std::move(source)](MatrixData::Indices rows, MatrixData::Indices columns,
                                                    Progress& progress) {
            return source(exhibitsAt(*files, rows), exhibitsAt(*files, columns), progress).values;
        };
    plot.setMatrix(std::move(data));
}

void plotErrorCurves(ErrorCurvePlot& plot, std::span<const EngineValidation> engines) {
    std::vector<ErrorCurve> curves;
    for (const EngineValidation& engine : engines) {
        ErrorCurve& curve = curves.emplace_back(ErrorCurve{
            engineTitle(engine.engine), {}, engine.equalErrorRate.value, engine.areaUnderCurve.value});
        curve.likelihoodRatios = engine.calibration.has_value();
        for (const ErrorPoint& point : engine.curve)
            curve.points.push_back({point.threshold, point.falseLinks, point.misses});
    }
    plot.setCurves(std::move(curves));
}

void plotTippett(TippettPlot& plot, const EngineValidation& engine) {
    std::vector<TippettPoint> points;
    if (engine.calibration)
        for (const ErrorPoint& point : engine.calibration->tippett)
            points.push_back({point.threshold, 1 - point.misses, point.falseLinks});
    plot.setCurves(std::move(points));
}

void plotScore(ScorePlot& plot, const EngineScore& score) {
    plot.setScores(score.score, score.sameAuthor, score.differentAuthors,
                   ScorePlot::tr("%1 score").arg(engineTitle(score.engine)));
}

} // namespace ductus
