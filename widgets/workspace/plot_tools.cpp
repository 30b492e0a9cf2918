#include "plot_tools.h"

#include "parts.h"
#include "plot_view.h"

#include <QCoreApplication>
#include <QToolButton>

namespace ductus {

QBoxLayout* plotPage(PlotView& plot, std::initializer_list<QWidget*> controls, const QString& hint) {
    QBoxLayout* tools = hbox(controls);
    tools->addWidget(mutedLabel(hint), 1);
    for (QToolButton* button :
         {toolButton("fit", QCoreApplication::translate("ductus::PlotPage", "Show all"),
                     [&plot] { plot.resetView(); }),
          toolButton("export", QCoreApplication::translate("ductus::PlotPage", "Export…"),
                     [&plot] { plot.askToExport(); })}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        tools->addWidget(button);
    }
    QBoxLayout* page = vbox({boxed(tools), &plot});
    page->setStretch(1, 1);
    return page;
}

} // namespace ductus
