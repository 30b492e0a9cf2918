#include "notebook.h"

#include "decoding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

void appendCodeCells(const QJsonArray& cells, QStringView sourceKey, std::string& text) {
    for (const QJsonValue cell : cells) {
        if (cell[u"cell_type"].toString() != u"code")
            continue;
        const QJsonValue source = cell[sourceKey];
        const QJsonArray lines = source.toArray();
        QString code = source.toString();
        for (const QJsonValue line : lines)
            code += line.toString();
        text += decode(code.toStdString(), "UTF-8").text;
    }
}

Language kernelLanguage(const QJsonValue& metadata) {
    const QString name = metadata[u"kernelspec"][u"language"]
                             .toString(metadata[u"language_info"][u"name"].toString())
                             .toLower();
    if (name.isEmpty() || name.startsWith(u"python"))
        return Language::Python;
    if (name == u"c" || name.startsWith(u"c++"))
        return Language::Cpp;
    return name == u"java" ? Language::Java : Language::Other;
}

} // namespace

std::optional<NotebookCode> notebookCode(std::string_view json) {
    const QJsonObject notebook =
        QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), std::ssize(json))).object();
    if (!notebook[u"cells"].isArray() && !notebook[u"worksheets"].isArray())
        return std::nullopt;
    NotebookCode code{.language = kernelLanguage(notebook[u"metadata"])};
    appendCodeCells(notebook[u"cells"].toArray(), u"source", code.text);
    const QJsonArray worksheets = notebook[u"worksheets"].toArray();
    for (const QJsonValue worksheet : worksheets)
        appendCodeCells(worksheet[u"cells"].toArray(), u"input", code.text);
    return code;
}

} // namespace ductus
