#include "logistic_regression.h"

#include "error.h"
#include "parallel.h"
#include "softplus.h"

#include <Eigen/Cholesky>

#include <array>
#include <numeric>

namespace ductus {

namespace {

/// The objective at one model, with its derivatives. The bias is the last coefficient.
struct LossSurface {
    explicit LossSurface(Eigen::Index coefficients)
        : gradient(Eigen::VectorXd::Zero(coefficients)),
          hessian(Eigen::MatrixXd::Zero(coefficients, coefficients)) {}

    double loss = 0;
    Eigen::VectorXd gradient;
    Eigen::MatrixXd hessian; ///< its lower triangle
};

struct LogisticProblem {
    const Matrix& features;
    std::span<const std::uint8_t> labels;
    std::span<const double> trialWeights;
    double totalWeight;
    double ridge;

    void addTrials(const Eigen::VectorXd& model, std::size_t first, std::size_t last,
                   LossSurface& sum) const {
        Eigen::VectorXd row = Eigen::VectorXd::Ones(model.size());
        for (std::size_t trial = first; trial < last; ++trial) {
            std::ranges::copy(features.row(trial), row.data());
            const double against = labels[trial] != 0 ? -1 : 1;
            const double wrongLogOdds = against * row.dot(model);
            const double wrong = 1 / (1 + std::exp(-wrongLogOdds));
            const double weight = trialWeights[trial] / totalWeight;
            sum.loss += weight * softplus(wrongLogOdds);
            sum.gradient += weight * against * wrong * row;
            for (Eigen::Index column = 0; column < row.size(); ++column) {
                const double factor = weight * wrong * (1 - wrong) * row[column];
                for (Eigen::Index below = column; below < row.size(); ++below)
                    sum.hessian(below, column) += factor * row[below];
            }
        }
    }

    [[nodiscard]] LossSurface at(const Eigen::VectorXd& model) const {
        constexpr std::size_t blockSize = 8192;
        LossSurface total(model.size());
        std::vector blocks(features.rows() / blockSize + 1, total);
        parallelBlocks(features.rows(), blockSize, [&](std::size_t first, std::size_t last) {
            LossSurface block(model.size());
            addTrials(model, first, last, block);
            blocks[first / blockSize] = std::move(block);
        });
        for (const LossSurface& block : blocks) {
            total.loss += block.loss;
            total.gradient += block.gradient;
            total.hessian += block.hessian;
        }
        for (Eigen::Index index = 0; index < model.size(); ++index) {
            const double penalty = index + 1 < model.size() ? ridge : 0;
            total.loss += penalty * model[index] * model[index] / 2;
            total.gradient[index] += penalty * model[index];
            // The small factor keeps the step finite where one feature repeats another.
            total.hessian(index, index) = total.hessian(index, index) * (1 + 1e-10) + penalty;
        }
        return total;
    }
};

double checkedTotalWeight(const Matrix& features, std::span<const std::uint8_t> labels,
                          std::span<const double> trialWeights) {
    if (labels.size() != features.rows() || trialWeights.size() != features.rows())
        throw Error("Logistic regression needs a label and a weight for each trial.");
    if (!std::ranges::all_of(features.values(), [](float value) { return std::isfinite(value); }))
        throw Error("Logistic regression was given a score that is not a finite number.");
    std::array<double, 2> totals{};
    for (std::size_t trial = 0; trial < labels.size(); ++trial) {
        if (!std::isfinite(trialWeights[trial]) || trialWeights[trial] < 0)
            throw Error("Logistic regression was given a weight that is negative or not finite.");
        totals.at(labels[trial] != 0 ? 1 : 0) += trialWeights[trial];
    }
    if (totals[0] == 0 || totals[1] == 0)
        throw Error("Calibration needs both same-author and different-author comparisons.");
    return totals[0] + totals[1];
}

} // namespace

double LogisticModel::logOdds(std::span<const float> features) const {
    return std::inner_product(weights.begin(), weights.end(), features.begin(), bias);
}

LogisticModel fitLogisticRegression(const Matrix& features, std::span<const std::uint8_t> labels,
                                    std::span<const double> trialWeights, double ridge) {
    const LogisticProblem problem{features, labels, trialWeights,
                                  checkedTotalWeight(features, labels, trialWeights), ridge};
    const auto count = static_cast<Eigen::Index>(features.columns());
    Eigen::VectorXd model = Eigen::VectorXd::Zero(count + 1);
    LossSurface here = problem.at(model);
    for (int iteration = 0; iteration < 100; ++iteration) {
        Eigen::VectorXd step = here.hessian.ldlt().solve(here.gradient);
        if (step.dot(here.gradient) < 1e-13)
            break;
        LossSurface there = problem.at(model - step);
        for (int halvings = 0; halvings < 40 && there.loss > here.loss; ++halvings) {
            step /= 2;
            there = problem.at(model - step);
        }
        model -= step;
        here = std::move(there);
    }
    return {{model.data(), model.data() + count}, model[count]};
}

std::vector<double> balancedWeights(std::span<const std::uint8_t> labels, double prior) {
    const auto different = static_cast<double>(std::ranges::count(labels, 0));
    const double same = static_cast<double>(labels.size()) - different;
    std::vector<double> weights;
    weights.reserve(labels.size());
    for (const std::uint8_t label : labels)
        weights.push_back(label != 0 ? prior / same : (1 - prior) / different);
    return weights;
}

} // namespace ductus
