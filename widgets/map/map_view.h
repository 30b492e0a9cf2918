#pragma once

#include "view.h"

class QComboBox;

namespace ductus {

class MapPlot;

/// The t-SNE map of the case, tied to the shared selection.
class MapView : public FindingsView {
    Q_DECLARE_TR_FUNCTIONS(ductus::MapView)

public:
    explicit MapView(Workspace& workspace);

private:
    void present() override;
    void followSelection() override;
    void selectAuthor(const QString& author);

    MapPlot* plot_;
    QComboBox* author_;
};

} // namespace ductus
