#pragma once

#include "back_end.h"
#include "idf_model.h"
#include "lazy.h"
#include "ngram_embedding.h"
#include "tensor_file.h"
#include "topic_model.h"

#include <filesystem>
#include <memory>

namespace ductus {

class LstmModel;

enum class ModelFile : std::uint8_t { Ngram, Lstm, Lda, Rarity, Calibration };

inline constexpr std::array allModelFiles{ModelFile::Ngram, ModelFile::Lstm, ModelFile::Lda,
                                          ModelFile::Rarity, ModelFile::Calibration};

/// The file's "engine" setting, and with ".safetensors" its name in a directory of models.
std::string getModelKind(ModelFile file);
std::filesystem::path getModelPath(const std::filesystem::path& directory, ModelFile file);

/// The networks whose descriptors an engine reads, in the order in which they stand side by side.
std::vector<ModelFile> getNetworks(EngineKind engine);

/// What Models holds, for the scoring code itself.
class ModelStore {
public:
    explicit ModelStore(const std::filesystem::path& replacement);

    [[nodiscard]] const std::filesystem::path& getPath(ModelFile file) const {
        return paths_.at(static_cast<std::size_t>(file));
    }
    [[nodiscard]] const NgramEmbedding& getEmbedding() const;
    [[nodiscard]] const LstmModel& getLstm() const;
    [[nodiscard]] const TopicModel& getTopics() const;
    [[nodiscard]] const IdfModel& getIdf() const;

    [[nodiscard]] const std::string& getFingerprint(ModelFile network) const;
    /// This and runNetwork() are for Ngram and Lstm.
    [[nodiscard]] std::size_t getDescriptorSize(ModelFile network) const;
    [[nodiscard]] Matrix runNetwork(ModelFile network, std::span<const NormalizedSource* const> sources,
                                    Progress& progress) const;

    /// Null if the calibration file was made for other networks, or by version 0.1.0.
    [[nodiscard]] const BackEnd* findBackEnd() const;

private:
    template <typename Model>
    struct Loaded {
        std::shared_ptr<const Model> model;
        std::string fingerprint;
    };
    template <typename Model>
    const Loaded<Model>& load(const Lazy<Loaded<Model>>& slot, ModelFile file) const;

    std::array<std::filesystem::path, allModelFiles.size()> paths_;
    Lazy<Loaded<NgramEmbedding>> embedding_;
    Lazy<Loaded<LstmModel>> lstm_;
    Lazy<Loaded<TopicModel>> topics_;
    Lazy<Loaded<IdfModel>> idf_;
    Lazy<std::optional<BackEnd>> backEnd_;
};

} // namespace ductus
