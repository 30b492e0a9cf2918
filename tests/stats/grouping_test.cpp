#include "average_linkage.h"
#include "error.h"
#include "random.h"
#include "tsne.h"
#include "tsne_forces.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace ductus;

namespace {

using Indices = std::vector<std::size_t>;

/// Row r lies near the corner r mod `groups` of a simplex.
Matrix blobs(std::size_t rows, std::size_t groups) {
    Random random(rows);
    Matrix points(rows, 16);
    for (float& value : points.values())
        value = static_cast<float>(0.2 * random.uniform());
    for (std::size_t row = 0; row < rows; ++row)
        points(row, row % groups) += 1;
    return points;
}

double squaredGap(const Matrix& map, std::size_t point, std::size_t other) {
    return std::pow(map(point, 0) - map(other, 0), 2) + std::pow(map(point, 1) - map(other, 1), 2);
}

std::size_t nearestOnMap(const Matrix& map, std::size_t point) {
    std::size_t nearest = point == 0 ? 1 : 0;
    for (std::size_t other = 0; other < map.rows(); ++other)
        if (other != point && squaredGap(map, point, other) < squaredGap(map, point, nearest))
            nearest = other;
    return nearest;
}

/// The definition, in cubic time: join the two clusters of highest mean similarity, again and again.
std::vector<double> mergeHeightsByDefinition(const Matrix& similarity) {
    std::vector<Indices> clusters;
    for (std::size_t item = 0; item < similarity.rows(); ++item)
        clusters.push_back({item});
    const auto mean = [&](const Indices& left, const Indices& right) {
        double sum = 0;
        for (const std::size_t item : left)
            for (const std::size_t other : right)
                sum += similarity(std::max(item, other), std::min(item, other));
        return sum / static_cast<double>(left.size() * right.size());
    };
    std::vector<double> heights;
    while (clusters.size() > 1) {
        std::tuple<double, std::size_t, std::size_t> best{-1, 0, 0};
        for (std::size_t left = 0; left < clusters.size(); ++left)
            for (std::size_t right = left + 1; right < clusters.size(); ++right)
                best = std::max(best, {mean(clusters[left], clusters[right]), left, right});
        const auto [height, left, right] = best;
        heights.push_back(height);
        std::ranges::copy(clusters[right], std::back_inserter(clusters[left]));
        clusters.erase(clusters.begin() + static_cast<std::ptrdiff_t>(right));
    }
    return heights;
}

} // namespace

class GroupingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("DUCTUS_THREADS"); }

    void linkageMatchesItsDefinition() {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            Random random(seed);
            Matrix similarity(40, 40);
            for (float& value : similarity.values())
                value = static_cast<float>(random.uniform());
            const std::vector<double> expected = mergeHeightsByDefinition(similarity);
            const Dendrogram tree = averageLinkage(similarity, Progress());
            QCOMPARE(tree.merges.size(), expected.size());
            for (std::size_t index = 0; index < expected.size(); ++index)
                QVERIFY(std::abs(tree.merges[index].similarity - expected[index]) < 1e-6);
        }
    }

    void cutsAndOrdersClusters() {
        Matrix similarity(4, 4, std::nanf(""));
        similarity(2, 0) = 4;
        similarity(3, 1) = 3;
        similarity(1, 0) = 2;
        const Dendrogram tree = averageLinkage(similarity, Progress());
        QCOMPARE(tree.clusters(5), (Indices{0, 1, 2, 3}));
        QCOMPARE(tree.clusters(4), (Indices{0, 1, 0, 2}));
        QCOMPARE(tree.clusters(0.6F), (Indices{0, 1, 0, 1}));
        QCOMPARE(tree.clusters(0.5F), (Indices{0, 0, 0, 0}));
        QCOMPARE(tree.leafOrder(), (Indices{0, 2, 1, 3}));
    }

    void linksTiesAndTinySets() {
        for (const std::size_t items : Indices{0, 1, 2, 50}) {
            const Dendrogram tree = averageLinkage(Matrix(items, items, 0.3F), Progress());
            QCOMPARE(tree.clusters(0.3F), Indices(items, 0));
            Indices all(items);
            std::iota(all.begin(), all.end(), 0);
            QVERIFY(std::ranges::is_permutation(tree.leafOrder(), all));
        }
    }

    void mapKeepsGroupsApart() {
        for (const auto& [rows, groups] :
             {std::pair<std::size_t, std::size_t>{4, 2}, {9, 3}, {40, 8}, {300, 10}}) {
            Progress progress;
            const Matrix map = tsne(blobs(rows, groups), progress).points;
            for (std::size_t point = 0; point < rows; ++point)
                QCOMPARE(nearestOnMap(map, point) % groups, point % groups);
            QCOMPARE(progress.done(), progress.total());
        }
    }

    void mapsTinyAndIdenticalSets() {
        for (const std::size_t rows : Indices{0, 1, 2, 3, 5, 100})
            for (const Matrix& descriptors : {blobs(rows, 2), Matrix(rows, 8, 0.5F)}) {
                Progress progress;
                const Matrix map = tsne(descriptors, progress).points;
                QCOMPARE(map.rows(), rows);
                QVERIFY(
                    std::ranges::all_of(map.values(), [](float value) { return std::abs(value) < 1e4F; }));
                QVERIFY(rows < 2 || squaredGap(map, 0, 1) > 0);
            }
    }

    void mapIgnoresOrderAndThreads() {
        const Matrix descriptors = blobs(700, 7);
        Progress progress;
        const Matrix expected = tsne(descriptors, progress, {.iterations = 60}).points;
        Indices order(descriptors.rows());
        std::iota(order.begin(), order.end(), 0);
        Random(1).shuffle(order);
        qputenv("DUCTUS_THREADS", "1");
        QVERIFY(tsne(descriptors.selectRows(order), progress, {.iterations = 60}).points ==
                expected.selectRows(order));
    }

    void treeForcesMatchTheExactSums() {
        Random random(1);
        Matrix points(800, 2);
        for (float& value : points.values())
            value = static_cast<float>(60 * random.uniform());
        const TsneForces forces = tsneForces(points, std::vector<AffinityRow>(points.rows()));
        double kernelSum = 0;
        double error = 0;
        double size = 0;
        for (std::size_t point = 0; point < points.rows(); ++point) {
            double push = 0;
            for (std::size_t other = 0; other < points.rows(); ++other) {
                const double kernel = other == point ? 0 : 1 / (1 + squaredGap(points, point, other));
                kernelSum += kernel;
                push += kernel * kernel * (points(point, 0) - points(other, 0));
            }
            error += std::abs(forces.repulsion(point, 0) - push);
            size += std::abs(push);
        }
        QVERIFY(std::abs(forces.kernelSum / kernelSum - 1) < 0.01);
        QVERIFY(error / size < 0.01);
    }

    void stopsWhenCancelledAndRefusesBadInput() {
        Progress progress;
        QVERIFY_THROWS_EXCEPTION(Error, tsne(Matrix(3, 2, std::nanf("")), progress));
        QVERIFY_THROWS_EXCEPTION(Error, averageLinkage(Matrix(3, 2), progress));
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, tsne(blobs(9, 3), progress));
        QVERIFY_THROWS_EXCEPTION(Cancelled, averageLinkage(Matrix(3, 3), progress));
    }
};

QTEST_APPLESS_MAIN(GroupingTest)
#include "grouping_test.moc"
