#pragma once

#include "ui/session/session.h"

namespace jsongauge::ui {

/// Makes the question one about `language`. Where some of its engines are not set up, it first offers that, and
/// downloads nothing without the user's word.
void askAboutLanguage(Session& session, const std::string& language);

}  // namespace jsongauge::ui
