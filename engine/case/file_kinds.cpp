#include "file_kinds.h"

#include <QSet>
#include <QStringList>

namespace ductus {
namespace {

class NameSet {
public:
    explicit NameSet(const char* names) {
        for (const QString& name : QString::fromLatin1(names).split(u' '))
            names_.insert(name);
    }
    [[nodiscard]] bool has(QStringView name) const { return names_.contains(name.toString().toLower()); }

private:
    QSet<QString> names_;
};

} // namespace

FileKind fileKind(QStringView name) {
    static const NameSet archives("zip 7z tar gz tgz bz2 tbz2 xz txz");
    // Many of these are ZIP files inside, and must not be unpacked.
    static const NameSet binaries(
        "o obj a lib so dll dylib exe class jar war ear apk aar whl egg pyc pyo pdb ilk gch pch rar iso dmg "
        "pdf doc docx xls xlsx ppt pptx odt ods odp pages epub png jpg jpeg gif bmp ico webp heic mp3 wav "
        "mp4 "
        "mov avi mkv ttf otf woff woff2 npy npz pkl pt h5 db sqlite ductus ductus-journal");
    static const NameSet data(
        "md markdown rst rtf json xml yml yaml toml ini cfg conf properties csv tsv log in "
        "out ans dat svg lock iml sln vcxproj filters csproj cbp layout depend mf");
    static const NameSet dataNames(
        "readme readme.txt license license.txt licence licence.txt copying makefile "
        "cmakelists.txt requirements.txt gradlew gradlew.bat mvnw mvnw.cmd");
    static const NameSet toolNames(".ds_store thumbs.db desktop.ini .git .gitignore .gitattributes .gitkeep "
                                   ".gitmodules .project .classpath .editorconfig .clang-format .env");
    if (name.startsWith(u"._") || toolNames.has(name))
        return FileKind::Tool;
    const qsizetype dot = name.lastIndexOf(u'.');
    const QStringView extension = dot < 0 ? QStringView() : name.sliced(dot + 1);
    if (archives.has(extension))
        return FileKind::Archive;
    if (binaries.has(extension) || name == u"a.out")
        return FileKind::Binary;
    if (data.has(extension) || dataNames.has(name))
        return FileKind::Data;
    return extension.compare(u"ipynb", Qt::CaseInsensitive) == 0 ? FileKind::Notebook : FileKind::Code;
}

bool isToolFolder(QStringView name) {
    static const NameSet folders(
        "__macosx .git .svn .hg node_modules __pycache__ .ipynb_checkpoints .idea .vs "
        ".vscode .settings .gradle .mvn .venv venv site-packages .tox .pytest_cache "
        ".mypy_cache cmakefiles");
    return folders.has(name) || name.startsWith(u"cmake-build-") || name.endsWith(u".dSYM");
}

bool isBuildFolder(QStringView name) {
    static const NameSet folders("build target out bin obj dist debug release");
    return folders.has(name);
}

QString withoutArchiveExtension(const QString& name) {
    QString stem = name;
    while (stem.lastIndexOf(u'.') > 0 && fileKind(stem) == FileKind::Archive)
        stem.truncate(stem.lastIndexOf(u'.'));
    return stem;
}

} // namespace ductus
