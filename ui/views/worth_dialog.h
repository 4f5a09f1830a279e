#pragma once

#include "ui/session/session.h"

namespace jsongauge::ui {

/// Asks for the rate and the profile of the user's service, and says what the switch on show would save it.
void askWhatItIsWorth(Session& session);

}  // namespace jsongauge::ui
