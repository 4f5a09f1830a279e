#pragma once

#include <QWidget>

#include "ui/session/choices.h"

namespace jsongauge::ui {

/// Opens a dialog on which files count, and how often each is decoded and encoded. It returns at once.
void weighFiles(Choices& choices, QWidget& window);

}  // namespace jsongauge::ui
