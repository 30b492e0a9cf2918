#pragma once

#include "labelled_code.h"
#include "matrix.h"

namespace ductus {

// Descriptors come a row a file, in order of author. Rates are shares.

struct RankRates {
    double first = 0;
    double topThree = 0;
};

/// The thesis's identification: a softmax layer trained for 50 epochs on frozen descriptors. Each of an
/// author's files is left out and ranked in turn.
RankRates softmaxLayerRanks(const Matrix& descriptors, const LabelledCode& code);

/// Over all pairs of rows, by their dot products.
double pairEqualErrorRate(const Matrix& descriptors, const LabelledCode& code);

} // namespace ductus
