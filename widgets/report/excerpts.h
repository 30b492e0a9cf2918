#pragma once

#include "comparison.h"

#include <span>

namespace ductus {

struct Dossier;
class Typesetter;

/// The whole of a short file. Of a long one, the runs of lines that weigh most for, most against, and most
/// of what is left, in order.
std::vector<LineRange> tellingLines(std::span<const float> weights, std::size_t lineCount);

/// Both files side by side, with the lines that weigh marked, and then their longest shared passage.
void writeExcerpts(Typesetter& page, const Dossier& dossier, const Comparison& comparison);

} // namespace ductus
