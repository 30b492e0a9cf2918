#pragma once

#include "error.h"

#include <QCoreApplication>
#include <QLocale>
#include <QString>

#include <array>
#include <optional>
#include <string_view>

namespace ductus {

/// The translation context of this folder.
class CaseText {
    Q_DECLARE_TR_FUNCTIONS(CaseText)
};

[[noreturn]] inline void refuse(const QString& message) {
    throw Error(message.toStdString());
}

inline QString countText(std::int64_t count) {
    return QLocale().toString(static_cast<qlonglong>(count));
}

inline QString sizeText(std::int64_t bytes) {
    return QLocale().formattedDataSize(bytes, 0);
}

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// The fixed names of an enumeration, in its order.
template <typename Enum, std::size_t Count>
struct FixedNames {
    std::array<const char*, Count> names;

    [[nodiscard]] QString of(Enum value) const {
        return QString::fromLatin1(names.at(static_cast<std::size_t>(value)));
    }
    [[nodiscard]] std::optional<Enum> find(const QString& name) const {
        for (std::size_t index = 0; index < Count; ++index)
            if (name.compare(QLatin1String(names.at(index)), Qt::CaseInsensitive) == 0)
                return static_cast<Enum>(index);
        return std::nullopt;
    }
};

} // namespace ductus
