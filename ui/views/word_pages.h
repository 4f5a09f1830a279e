#pragma once

#include <QWidget>

#include "ui/session/session.h"

namespace jsongauge::ui {

// The pages of a codec run that have no chart. They follow the session's report.

/// What each engine does to the user's values and output, and the way to the behaviour matrix.
QWidget* makeDataPage(Session& session);

/// The ways to take the answer behind an HTTP server.
QWidget* makeLoadPage(Session& session);

}  // namespace jsongauge::ui
