#pragma once

#include <QCoreApplication>

namespace ductus {

/// The translation context of this folder.
class Words {
    Q_DECLARE_TR_FUNCTIONS(ductus::Words)
};

} // namespace ductus
