#pragma once

#include <QObject>

#include "core/model/engine_info.h"
#include "ui/widgets/menus.h"

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

class EnginesDialog;
class PlanPanel;
class RunQueue;

/// The Engines menu, and what its dialog does to the plan.
class EngineCommands : public QObject {
    Q_OBJECT

public:
    EngineCommands(Workspace& workspace, const Menus& menus, PlanPanel& plan, const RunQueue& queue, QWidget* window);

    void setEngines(const std::vector<EngineInfo>& engines);

signals:
    void enginesListed(const std::vector<jsongauge::EngineInfo>& engines);
    /// The plan panel has been set for it.
    void runRequested();

private:
    /// It keeps what was typed until the window closes.
    EnginesDialog& dialog();

    Workspace& workspace_;
    PlanPanel& plan_;
    const RunQueue& queue_;
    QWidget* window_;
    std::vector<EngineInfo> engines_;
    EnginesDialog* dialog_ = nullptr;
};

}  // namespace jsongauge::ui
