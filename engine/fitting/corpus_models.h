#pragma once

#include "labelled_code.h"
#include "lda_settings.h"
#include "progress.h"

#include <filesystem>

namespace ductus {

// The two models that are counted from a corpus, not trained against a validation set.

void writeRarityModel(const std::filesystem::path& path, const LabelledCode& training);
void writeTopicModel(const std::filesystem::path& path, const LabelledCode& training,
                     const LdaSettings& settings, Progress& progress);

} // namespace ductus
