#include "collection.h"

#include "hashing.h"

#include <algorithm>
#include <set>

namespace ductus {

Collection Collection::selectLanguage(Language language) const {
    Collection selected{.kind = kind, .path = path};
    std::set<std::string_view> texts;
    for (std::size_t author = 0; author < code.size(); ++author) {
        std::vector<LabelledSource> files;
        std::ranges::copy_if(code[author], std::back_inserter(files), [&](const LabelledSource& file) {
            return file.language == language && !isTooShort(file) && texts.insert(file.text).second;
        });
        // Files of neighbouring names are from one week, and more alike than a random few.
        std::ranges::sort(files, {}, [](const LabelledSource& file) { return stableHash(file.text); });
        if (files.size() > 1) {
            selected.code.push_back(std::move(files));
            selected.authorIds.push_back(authorIds[author]);
        }
    }
    return selected;
}

} // namespace ductus
