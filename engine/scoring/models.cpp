#include "models.h"

#include "model_store.h"
#include "parallel.h"

namespace ductus {
namespace {

template <typename Key>
std::span<const Trial> findTrials(const BackEnd* backEnd, std::map<Key, std::vector<Trial>> BackEnd::* table,
                                  const Key& key) {
    if (backEnd == nullptr || !(backEnd->*table).contains(key))
        return {};
    return (backEnd->*table).at(key);
}

} // namespace

Models::Models(const std::filesystem::path& replacement)
    : store_(std::make_unique<ModelStore>(replacement)) {}

Models::~Models() = default;

std::vector<std::filesystem::path> Models::files() const {
    std::vector<std::filesystem::path> paths(allModelFiles.size());
    std::ranges::transform(allModelFiles, paths.begin(),
                           [&](ModelFile file) { return store_->getPath(file); });
    return paths;
}

void Models::preload() const {
    parallelFor(2, [&](std::size_t index) {
        if (index == 0)
            std::ignore = store_->getIdf();
        else
            std::ignore = store_->findBackEnd();
    });
}

bool Models::isCalibrated() const {
    return store_->findBackEnd() != nullptr;
}

LrBounds Models::getBounds() const {
    return isCalibrated() ? store_->findBackEnd()->bounder.bounds : LrBounds{};
}

std::span<const Trial> Models::getReferenceTrials(EngineKind engine, Language language) const {
    return findTrials(store_->findBackEnd(), &BackEnd::referenceTrials, {engine, language});
}

std::span<const Trial> Models::getValidationTrials(CodeKind kind, TrialType type) const {
    return findTrials(store_->findBackEnd(), &BackEnd::validationTrials, {kind, type});
}

} // namespace ductus
