#pragma once

#include "decoding.h"
#include "language.h"

#include <QString>
#include <QStringList>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace ductus {

/// An exhibit's number in its case, from 1. A number is never given out twice.
using ExhibitId = std::int64_t;

enum class Role : std::uint8_t { Known, Questioned, Base };

/// What the analyst says about an exhibit, as opposed to what was found in it.
struct Label {
    Role role = Role::Questioned;
    /// Never empty for a known exhibit, and empty for the others.
    QString author;
    /// Shared by files that were handed in together; empty for a file on its own.
    QString submission;

    bool operator==(const Label&) const = default;
};

/// Why an exhibit is listed but not analysed.
enum class SetAside : std::uint8_t {
    Unreadable,
    Empty,
    Binary,
    NotAFile,
    Link,
    ToolFiles,
    NotCode,
    AuthorTable,
    TooLarge,
    LineTooLong,
    NestedTooDeeply,
    DamagedArchive,
    Encrypted,
    DamagedNotebook,
    Unplaced,
    Excluded,
    AssignmentTable,
};

struct Exhibit {
    ExhibitId id = 0;
    /// Unique in the case and relative to what was imported. An archive reads as a folder:
    /// "known/author-a/week1.zip/main.cpp". It is the evidence's text: show it through visibleText().
    QString path;
    /// The absolute path on disk, then the entry's name in each archive on the way to the file.
    QStringList origin;
    /// The SHA-256 of the archive on disk, for a file that came out of one.
    QString archiveSha256;
    Label label;

    /// Of the original bytes, in hexadecimal. It can be empty if the exhibit is set aside.
    QString sha256;
    std::int64_t size = 0;
    QString encoding;
    /// Whether the analyst chose the encoding.
    bool encodingChosen = false;
    LineEnds lineEnds = LineEnds::None;
    Language language = Language::Other;
    /// Valid UTF-8 in which every line ends in LF; for a notebook, its code cells. Never null in an
    /// exhibit that is analysed. One that is set aside has text only if the analyst may include it.
    std::shared_ptr<const std::string> text;

    std::optional<SetAside> setAside;
    /// What the system or a library said about the fault, if anything.
    QString setAsideDetail;

    [[nodiscard]] bool analysed() const { return !setAside; }
    [[nodiscard]] QString fileName() const { return path.sliced(path.lastIndexOf(u'/') + 1); }
};

/// "known", "questioned" or "base", as in a case folder, on the command line and in files.
QString roleName(Role role);
/// In any letter case.
std::optional<Role> roleNamed(const QString& name);

/// A fixed name for files, such as "binary".
QString setAsideName(SetAside reason);
std::optional<SetAside> setAsideNamed(const QString& name);
/// The reason as a translated sentence; empty for an exhibit that is analysed.
QString setAsideReason(const Exhibit& exhibit);

/// "LF", "CRLF", "CR", or the translation of "mixed" or "none".
QString lineEndsName(LineEnds lineEnds);

/// The encodings to offer the analyst. Project::setEncoding takes any other that ICU knows too.
QStringList commonEncodings();

} // namespace ductus
