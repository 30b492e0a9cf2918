#include "model_store.h"

#include "error.h"
#include "lstm_model.h"
#include "parallel.h"
#include "resources.h"

namespace ductus {

std::string getModelKind(ModelFile file) {
    constexpr std::array<const char*, allModelFiles.size()> kinds{"ngram", "lstm", "lda", "rarity",
                                                                  "calibration"};
    return kinds.at(static_cast<std::size_t>(file));
}

std::filesystem::path getModelPath(const std::filesystem::path& directory, ModelFile file) {
    return directory / (getModelKind(file) + ".safetensors");
}

std::vector<ModelFile> getNetworks(EngineKind engine) {
    switch (engine) {
    case EngineKind::Fused:
        return {ModelFile::Ngram, ModelFile::Lstm};
    case EngineKind::Ngram:
        return {ModelFile::Ngram};
    case EngineKind::Lstm:
        return {ModelFile::Lstm};
    case EngineKind::Lda:
        break;
    }
    return {ModelFile::Lda};
}

ModelStore::ModelStore(const std::filesystem::path& replacement) {
    const bool isDirectory = std::filesystem::is_directory(replacement);
    const std::string kind =
        replacement.empty() || isDirectory ? "" : TensorFile::read(replacement).setting("engine");
    bool replaced = false;
    for (const ModelFile file : allModelFiles) {
        auto& path = paths_.at(static_cast<std::size_t>(file));
        path = isDirectory ? getModelPath(replacement, file) : replacement;
        if (isDirectory ? std::filesystem::exists(path) : kind == getModelKind(file))
            replaced = true;
        else
            path = getModelPath(resourceFolder() / "models", file);
    }
    if (!replaced && !replacement.empty())
        throw Error(replacement.string() + " holds no model that an engine can use.");
}

template <typename Model>
const ModelStore::Loaded<Model>& ModelStore::load(const Lazy<Loaded<Model>>& slot, ModelFile file) const {
    return slot.get([&] {
        const TensorFile tensors = TensorFile::read(getPath(file));
        if constexpr (std::is_same_v<Model, TopicModel>)
            return Loaded<Model>{std::make_shared<const Model>(TopicModel::load(tensors)),
                                 tensors.fingerprint()};
        else
            return Loaded<Model>{std::make_shared<const Model>(tensors), tensors.fingerprint()};
    });
}

const NgramEmbedding& ModelStore::getEmbedding() const {
    return *load(embedding_, ModelFile::Ngram).model;
}
const LstmModel& ModelStore::getLstm() const {
    return *load(lstm_, ModelFile::Lstm).model;
}
const TopicModel& ModelStore::getTopics() const {
    return *load(topics_, ModelFile::Lda).model;
}
const IdfModel& ModelStore::getIdf() const {
    return *load(idf_, ModelFile::Rarity).model;
}

const std::string& ModelStore::getFingerprint(ModelFile network) const {
    if (network == ModelFile::Lda)
        return load(topics_, network).fingerprint;
    return network == ModelFile::Ngram ? load(embedding_, network).fingerprint
                                       : load(lstm_, network).fingerprint;
}

std::size_t ModelStore::getDescriptorSize(ModelFile network) const {
    return network == ModelFile::Ngram ? getEmbedding().size() : getLstm().shape().descriptorSize;
}

Matrix ModelStore::runNetwork(ModelFile network, std::span<const NormalizedSource* const> sources,
                              Progress& progress) const {
    if (network == ModelFile::Lstm) {
        std::vector<std::string_view> views(sources.size());
        std::ranges::transform(sources, views.begin(),
                               [](const NormalizedSource* source) { return std::string_view(source->text); });
        return getLstm().describe(views, progress);
    }
    const NgramEmbedding& model = getEmbedding();
    Matrix descriptors(sources.size(), model.size());
    parallelFor(sources.size(), [&](std::size_t index) {
        model.describe(*sources[index], descriptors.row(index));
        progress.advance();
    });
    return descriptors;
}

const BackEnd* ModelStore::findBackEnd() const {
    const std::optional<BackEnd>& backEnd = backEnd_.get([&]() -> std::optional<BackEnd> {
        const TensorFile file = TensorFile::read(getPath(ModelFile::Calibration));
        const auto isFittedTo = [&](ModelFile network) {
            return file.setting(getModelKind(network)) == getFingerprint(network);
        };
        if (!file.hasSetting("format") || file.setting("format") != BackEnd::format ||
            !std::ranges::all_of(getNetworks(EngineKind::Fused), isFittedTo))
            return std::nullopt;
        BackEnd result =
            BackEnd::read(file, getDescriptorSize(ModelFile::Ngram) + getDescriptorSize(ModelFile::Lstm));
        if (!isFittedTo(ModelFile::Lda))
            std::erase_if(result.referenceTrials,
                          [](const auto& entry) { return entry.first.first == EngineKind::Lda; });
        return result;
    });
    return backEnd ? &*backEnd : nullptr;
}

} // namespace ductus
