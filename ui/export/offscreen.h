#pragma once

#include <functional>

namespace jsongauge::ui {

/// Calls `draw` with a QApplication that needs no display, in a program that has none.
void drawOffscreen(const std::function<void()>& draw);

}  // namespace jsongauge::ui
