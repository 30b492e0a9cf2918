#include "error.h"
#include "finding_names.h"
#include "findings_export.h"
#include "findings_schema.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <limits>
#include <utility>

namespace ductus {
namespace {

constexpr int findingsFormat = 2;

template <typename Value>
concept Listed = requires(Value list) { list.push_back(list.front()); } && !std::is_same_v<Value, QString>;

template <typename Value>
concept Optional = requires(Value maybe) { maybe.has_value(); };

void requireIntact(bool holds) {
    if (!holds)
        throw Error(QCoreApplication::translate("Findings",
                                                "The stored findings are damaged. Analyse the case again.")
                        .toStdString());
}

template <typename Value>
QJsonValue encode(const Value& value);

template <typename List>
QJsonArray encodeList(const List& list) {
    QJsonArray array;
    for (const auto& item : list)
        array.append(encode(item));
    return array;
}

QJsonObject encodeWeight(const Weight& weight) {
    if (!weight.log10Lr)
        return {{"log10_lr", QJsonValue()}, {"reason", encode(weight.reason)}};
    QJsonObject object{{"log10_lr", *weight.log10Lr},
                       {"band", encode(bandOf(*weight.log10Lr))},
                       {"population", encode(weight.population)}};
    if (weight.unfamiliarCode)
        object.insert("unfamiliar_code", true);
    return object;
}

template <typename Value>
QJsonValue encode(const Value& value) {
    if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, QString> ||
                  std::is_same_v<Value, double>) {
        return value;
    } else if constexpr (std::is_same_v<Value, float>) {
        // Widening a float would print ten digits of noise.
        return std::round(static_cast<double>(value) * 1e6) / 1e6;
    } else if constexpr (std::is_integral_v<Value>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::is_enum_v<Value>) {
        const std::string_view name = nameOf(value);
        return name.empty() ? QJsonValue() : QLatin1String(name.data(), std::ssize(name));
    } else if constexpr (Optional<Value>) {
        return value ? encode(*value) : QJsonValue();
    } else if constexpr (Listed<Value>) {
        return encodeList(value);
    } else if constexpr (std::is_same_v<Value, Matrix>) {
        QJsonArray rows;
        for (std::size_t row = 0; row < value.rows(); ++row)
            rows.append(encodeList(value.row(row)));
        return rows;
    } else if constexpr (std::is_same_v<Value, Weight>) {
        return encodeWeight(value);
    } else {
        QJsonObject object;
        std::apply(
            [&](auto... field) {
                (object.insert(QLatin1String(field.key), encode(value.*field.member)), ...);
            },
            schema::fields<Value>);
        return object;
    }
}

template <typename Value>
void decodeInto(Value& value, const QJsonValue& json);

Weight decodeWeight(const QJsonValue& json) {
    Weight weight;
    decodeInto(weight.log10Lr, json[QLatin1String("log10_lr")]);
    if (weight.log10Lr) {
        weight.reason = InconclusiveReason::None;
        weight.unfamiliarCode = json[QLatin1String("unfamiliar_code")].toBool();
        decodeInto(weight.population, json[QLatin1String("population")]);
    } else {
        decodeInto(weight.reason, json[QLatin1String("reason")]);
    }
    return weight;
}

Matrix decodeMatrix(const QJsonValue& json) {
    std::vector<std::vector<float>> rows;
    decodeInto(rows, json);
    for (const auto& row : rows)
        requireIntact(row.size() == rows.front().size());
    Matrix matrix(rows.size(), rows.empty() ? 0 : rows.front().size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        std::ranges::copy(rows[row], matrix.row(row).begin());
    return matrix;
}

template <typename Value>
void decodeInto(Value& value, const QJsonValue& json) {
    if constexpr (std::is_same_v<Value, bool>) {
        requireIntact(json.isBool());
        value = json.toBool();
    } else if constexpr (std::is_same_v<Value, QString>) {
        requireIntact(json.isString());
        value = json.toString();
    } else if constexpr (std::is_floating_point_v<Value>) {
        requireIntact(json.isDouble() || json.isNull());
        value = static_cast<Value>(json.toDouble(std::numeric_limits<double>::quiet_NaN()));
    } else if constexpr (std::is_integral_v<Value>) {
        requireIntact(json.isDouble());
        value = static_cast<Value>(json.toInteger());
    } else if constexpr (std::is_enum_v<Value>) {
        const auto named = valueNamed<Value>(json.toString().toStdString());
        requireIntact(named.has_value());
        value = named.value_or(Value{});
    } else if constexpr (Optional<Value>) {
        if (!json.isNull() && !json.isUndefined())
            decodeInto(value.emplace(), json);
    } else if constexpr (Listed<Value>) {
        requireIntact(json.isArray());
        const QJsonArray array = json.toArray();
        for (const auto& item : array)
            decodeInto(value.emplace_back(), item);
    } else if constexpr (std::is_same_v<Value, Matrix>) {
        value = decodeMatrix(json);
    } else if constexpr (std::is_same_v<Value, Weight>) {
        value = decodeWeight(json);
    } else {
        const QJsonObject object = json.toObject();
        const auto decodeField = [&](auto field) {
            if (const QJsonValue member = object.value(QLatin1String(field.key));
                !field.isOptional || !member.isUndefined())
                decodeInto(value.*field.member, member);
        };
        std::apply([&](auto... field) { (decodeField(field), ...); }, schema::fields<Value>);
    }
}

bool isSquare(const Matrix& matrix, std::size_t size) {
    return matrix.rows() == size && matrix.columns() == size;
}

} // namespace

QByteArray toJson(const CaseFindings& findings) {
    QJsonObject object = encode(findings).toObject();
    object.insert("format", findingsFormat);
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

CaseFindings findingsFromJson(const QByteArray& json) {
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    if (object["format"].toInt() > findingsFormat)
        throw Error(
            QCoreApplication::translate("Findings", "The findings were stored by a newer version of Ductus.")
                .toStdString());
    CaseFindings findings;
    decodeInto(findings, object);
    if (const auto& matrix = findings.authorMatrix)
        requireIntact(isSquare(matrix->scores.values, static_cast<std::size_t>(matrix->authors.size())));
    if (const auto& matrix = findings.fileMatrix)
        requireIntact(matrix->scores.values.empty() || isSquare(matrix->scores.values, matrix->files.size()));
    return findings;
}

std::optional<Provenance> provenanceFromJson(const QByteArray& json) {
    std::optional<Provenance> provenance;
    decodeInto(provenance, QJsonDocument::fromJson(json).object().value("provenance"));
    return provenance;
}

QByteArray toJson(const AnalysisSettings& settings) {
    return QJsonDocument(encode(settings).toObject()).toJson(QJsonDocument::Compact);
}

AnalysisSettings settingsFromJson(const QByteArray& json) {
    AnalysisSettings settings;
    decodeInto(settings, QJsonDocument::fromJson(json).object());
    return settings;
}

template <typename Finding>
QJsonObject jsonObject(const Finding& finding) {
    return encode(finding).toObject();
}

template QJsonObject jsonObject(const Comparison&);
template QJsonObject jsonObject(const EngineValidation&);
template QJsonObject jsonObject(const FileFinding&);
template QJsonObject jsonObject(const Provenance&);
template QJsonObject jsonObject(const StyleStrip&);

} // namespace ductus
