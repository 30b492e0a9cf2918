#pragma once

#include <QString>

#include <initializer_list>

class QBoxLayout;
class QWidget;

namespace ductus {

class PlotView;

/// A plot under a row of its own controls, a hint, and the buttons that every plot has.
QBoxLayout* plotPage(PlotView& plot, std::initializer_list<QWidget*> controls, const QString& hint);

} // namespace ductus
