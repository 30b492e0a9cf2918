#include "case_findings.h"

#include <algorithm>

namespace ductus {

const FileFinding* findFile(const CaseFindings& findings, ExhibitId file) {
    const auto found = std::ranges::lower_bound(findings.files, file, {}, &FileFinding::file);
    return found != findings.files.end() && found->file == file ? &*found : nullptr;
}

bool isOwnReuse(const CaseFindings& findings, const CopyFinding& copy) {
    const FileFinding* first = findFile(findings, copy.first);
    const FileFinding* second = findFile(findings, copy.second);
    return first && second && !first->author.isEmpty() && first->author == second->author;
}

} // namespace ductus
