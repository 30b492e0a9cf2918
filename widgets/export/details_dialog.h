#pragma once

#include "case_records.h"

#include <functional>

class QWidget;

namespace ductus {

/// The laboratory and the examiner as they were last entered, so that they are typed once.
CaseDetails usualDetails(const QString& title = {});
void askForDetails(QWidget* parent, const CaseDetails& details,
                   std::function<void(const CaseDetails&)> chosen);

} // namespace ductus
