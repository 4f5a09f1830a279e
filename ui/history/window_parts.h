#pragma once

#include "ui/widgets/menus.h"

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

class Banner;
class HistoryPanel;
class LoadCommands;
class PlanPanel;
class RunQueue;
class StatusBar;
class StoreReader;

/// What the commands on stored runs work with.
struct WindowParts {
    QWidget& window;
    const Menus& menus;
    Workspace& workspace;
    StoreReader& reader;
    RunQueue& queue;
    HistoryPanel& history;
    PlanPanel& plan;
    LoadCommands& load;
    Banner& banner;
    StatusBar& status;
};

}  // namespace jsongauge::ui
