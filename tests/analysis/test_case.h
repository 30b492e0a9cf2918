#pragma once

#include "analysis.h"
#include "export_file.h"
#include "import_plan.h"
#include "resources.h"

#include <map>

namespace ductus {

/// The sample case as paths and texts that a test can alter before it is analysed.
class TestCase {
public:
    TestCase() {
        static const EvidencePtr sample = [] {
            Progress progress;
            return readEvidence({QString::fromStdU16String((resourceFolder() / "sample-case").u16string())},
                                Layout::CaseFolder, progress);
        }();
        for (const Exhibit& exhibit : sample->exhibits())
            texts_[exhibit.path] = *exhibit.text;
    }

    std::string& operator[](const QString& path) { return texts_[path]; }
    std::string& known(const QString& author, const QString& name) {
        return texts_["known/author-" + author + u'/' + name + ".cpp"];
    }
    std::string& questioned(const QString& name) { return texts_["questioned/" + name + ".cpp"]; }
    std::map<QString, std::string>& texts() { return texts_; }

    /// Keeps the files whose paths hold one of the words.
    void keepOnly(const QStringList& words) {
        std::erase_if(texts_, [&](const auto& file) {
            return std::ranges::none_of(words,
                                        [&](const QString& word) { return file.first.contains(word); });
        });
    }

    /// Keeps the known files, as questioned files named AUTHOR/FILE.
    void removeLabels() {
        std::map<QString, std::string> unlabelled;
        for (const auto& [path, text] : texts_)
            if (path.startsWith("known/"))
                unlabelled[path.sliced(6)] = text;
        texts_ = std::move(unlabelled);
    }

    [[nodiscard]] ExhibitId id(const QString& path) const {
        return std::distance(texts_.begin(), texts_.find(path)) + 1;
    }

    [[nodiscard]] std::shared_ptr<const Analysis> analyse(const AnalysisSettings& settings = {}) const {
        static const auto models = std::make_shared<const Models>();
        std::vector<Exhibit> exhibits;
        for (const auto& [path, text] : texts_) {
            const Role role = roleNamed(path.section(u'/', 0, 0)).value_or(Role::Questioned);
            exhibits.push_back(
                {.id = id(path),
                 .path = path,
                 .label = {role, role == Role::Known ? path.section(u'/', 1, 1) : QString(),
                           path.count(u'/') > (role == Role::Known ? 2 : 1) ? path.section(u'/', 0, -2)
                                                                            : QString()},
                 .sha256 = sha256(text),
                 .language = detectLanguage(path.toStdString(), text),
                 .text = std::make_shared<const std::string>(text)});
        }
        Progress progress;
        return std::make_shared<const Analysis>(models, std::make_shared<const Evidence>(std::move(exhibits)),
                                                settings, progress);
    }

    [[nodiscard]] Comparison compare(const QString& first, const QString& second) const {
        Progress progress;
        return analyse()->compare(id(first), id(second), progress);
    }

    [[nodiscard]] CaseFindings summary() const {
        Progress progress;
        return analyse()->summary(progress);
    }

    [[nodiscard]] Attribution attribution(const QString& name) const {
        const CaseFindings findings = summary();
        return *std::ranges::find(findings.attributions, id("questioned/" + name + ".cpp"),
                                  &Attribution::file);
    }

private:
    std::map<QString, std::string> texts_;
};

} // namespace ductus
