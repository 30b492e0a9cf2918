#include "exhibit.h"

#include "case_text.h"
#include "safe_text.h"

namespace ductus {
namespace {

constexpr FixedNames<Role, 3> roleNames{{"known", "questioned", "base"}};

constexpr FixedNames<SetAside, 17> setAsideNames{
    {"unreadable", "empty", "binary", "not-a-file", "link", "tool-files", "not-code", "author-table",
     "too-large", "line-too-long", "nested-too-deeply", "damaged-archive", "encrypted", "damaged-notebook",
     "unplaced", "excluded", "assignment-table"}};

QString setAsideSentence(SetAside reason) {
    switch (reason) {
    case SetAside::Unreadable:
        return CaseText::tr("The file could not be read.");
    case SetAside::Empty:
        return CaseText::tr("The file is empty of code.");
    case SetAside::Binary:
        return CaseText::tr("The file is binary, not text.");
    case SetAside::NotAFile:
        return CaseText::tr("It is not an ordinary file, but a folder, pipe, socket or device.");
    case SetAside::Link:
        return CaseText::tr("The link does not lead to a file inside the evidence, so it was not followed.");
    case SetAside::ToolFiles:
        return CaseText::tr("It is build output, or belongs to a tool or a third-party package.");
    case SetAside::NotCode:
        return CaseText::tr("The file is documentation, settings or data, not code.");
    case SetAside::AuthorTable:
        return CaseText::tr("The file is the table that says who wrote which file.");
    case SetAside::AssignmentTable:
        return CaseText::tr("The file is the table that says which file belongs to which assignment.");
    case SetAside::TooLarge:
        return CaseText::tr("The file is past a limit on size.");
    case SetAside::LineTooLong:
        return CaseText::tr("A line is past the limit on length.");
    case SetAside::NestedTooDeeply:
        return CaseText::tr("It is past the limit on nested folders and archives, or on a path's length.");
    case SetAside::DamagedArchive:
        return CaseText::tr("The archive is damaged here, so files may be missing.");
    case SetAside::Encrypted:
        return CaseText::tr("It is protected by a password.");
    case SetAside::DamagedNotebook:
        return CaseText::tr("The file is not a readable Jupyter notebook.");
    case SetAside::Unplaced:
        return CaseText::tr("The file is not in known/AUTHOR, questioned or base.");
    case SetAside::Excluded:
        return CaseText::tr("The examiner excluded it.");
    }
    return {};
}

} // namespace

QString roleName(Role role) {
    return roleNames.of(role);
}

std::optional<Role> roleNamed(const QString& name) {
    return roleNames.find(name);
}

QString setAsideName(SetAside reason) {
    return setAsideNames.of(reason);
}

std::optional<SetAside> setAsideNamed(const QString& name) {
    return setAsideNames.find(name);
}

QString setAsideReason(const Exhibit& exhibit) {
    if (!exhibit.setAside)
        return {};
    const QString sentence = setAsideSentence(*exhibit.setAside);
    return exhibit.setAsideDetail.isEmpty()
               ? sentence
               : QStringLiteral("%1 (%2)").arg(sentence, visibleText(exhibit.setAsideDetail));
}

QString lineEndsName(LineEnds lineEnds) {
    switch (lineEnds) {
    case LineEnds::Lf:
        return QStringLiteral("LF");
    case LineEnds::CrLf:
        return QStringLiteral("CRLF");
    case LineEnds::Cr:
        return QStringLiteral("CR");
    case LineEnds::Mixed:
        return CaseText::tr("mixed", "line ends");
    case LineEnds::None:
        break;
    }
    return CaseText::tr("none", "line ends");
}

QStringList commonEncodings() {
    return QStringLiteral("UTF-8 UTF-16LE UTF-16BE windows-1252 ISO-8859-1 windows-1250 ISO-8859-2 "
                          "windows-1251 KOI8-R IBM866 windows-1253 windows-1254 windows-1255 windows-1256 "
                          "windows-1258 GB18030 GBK Big5 Shift_JIS EUC-JP EUC-KR macintosh")
        .split(u' ');
}

} // namespace ductus
