#include "corpus_models.h"

#include "ldah.h"
#include "model_store.h"

namespace ductus {

void writeRarityModel(const std::filesystem::path& path, const LabelledCode& training) {
    TensorFile file;
    file.setSetting("engine", getModelKind(ModelFile::Rarity));
    IdfModel::write(file, training);
    file.write(path);
}

void writeTopicModel(const std::filesystem::path& path, const LabelledCode& training,
                     const LdaSettings& settings, Progress& progress) {
    // Without a limit, the sets with the most files an author would take all the topics.
    constexpr std::size_t mostFiles = 8;
    std::vector<std::string_view> texts;
    std::vector<std::size_t> authors;
    for (std::size_t author = 0; author < training.size(); ++author) {
        for (const NormalizedSource& style :
             std::span(training[author]).first(std::min(training[author].size(), mostFiles))) {
            texts.push_back(style.text);
            authors.push_back(author);
        }
    }
    TensorFile file;
    file.setSetting("engine", getModelKind(ModelFile::Lda));
    fitLdah(texts, authors, LdahVariant::Single, settings, progress).model.save(file);
    file.write(path);
}

} // namespace ductus
