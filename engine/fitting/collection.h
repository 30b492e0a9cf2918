#pragma once

#include "code_kind.h"
#include "labelled_code.h"

namespace ductus {

/// Labelled authors of one course, contest or repository, or of several for training.
struct Collection {
    LabelledCode code;
    /// For each author, a number that is theirs in every collection.
    std::vector<std::uint32_t> authorIds;
    CodeKind kind = CodeKind::Unspecified;
    std::string path;

    /// The files of one language that are long enough to score, without repeated texts or authors who are
    /// left with fewer than two. Each author's files are in a fixed pseudo-random order.
    [[nodiscard]] Collection selectLanguage(Language language) const;
};

} // namespace ductus
