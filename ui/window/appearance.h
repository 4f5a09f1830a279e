#pragma once

#include "ui/session/session.h"

namespace jsongauge::ui {

/// Gives the application its icon and the remembered theme: light, dark, or by default whichever the desktop has.
void applyAppearance();

void addAppearanceCommands(Session& session);

}  // namespace jsongauge::ui
