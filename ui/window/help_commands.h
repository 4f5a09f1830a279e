#pragma once

#include "ui/session/session.h"

namespace jsongauge::ui {

/// The Help menu: a search over all the commands and their keys, and the About box.
void addHelpCommands(Session& session);

}  // namespace jsongauge::ui
