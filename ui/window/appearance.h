#pragma once

#include <QMenu>

namespace jsongauge::ui {

/// Gives the application its icon and the remembered theme: light, dark, or by default whichever the desktop has.
void applyAppearance();

void addAppearanceCommands(QMenu& menu);

}  // namespace jsongauge::ui
