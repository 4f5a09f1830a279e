#pragma once

#include "ui/widgets/menus.h"

namespace jsongauge::ui {

/// The Help menu: a search over all the commands and their keys, and the About box.
void addHelpCommands(const Menus& menus, QWidget& window);

}  // namespace jsongauge::ui
