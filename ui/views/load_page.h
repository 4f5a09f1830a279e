#pragma once

#include "ui/session/session.h"

namespace jsongauge::ui {

/// Says what a check of the answer under load does, and offers it.
QWidget* makeLoadPage(Session& session);

}  // namespace jsongauge::ui
