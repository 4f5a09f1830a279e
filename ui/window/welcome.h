#pragma once

#include <QWidget>

#include "ui/session/session.h"

namespace jsongauge::ui {

/// What the window shows before there is a run.
QWidget* makeWelcome(Session& session);

}  // namespace jsongauge::ui
