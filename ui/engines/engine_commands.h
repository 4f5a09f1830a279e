#pragma once

#include "ui/session/session.h"

namespace jsongauge::ui {

class EnginesDialog;

/// The commands that open the dialog of the engines, and what that does to the choices.
class EngineCommands : public QObject {
public:
    explicit EngineCommands(Session& session);

private:
    /// It keeps what was typed until the window closes.
    EnginesDialog& dialog();

    Session& session_;
    EnginesDialog* dialog_ = nullptr;
};

}  // namespace jsongauge::ui
