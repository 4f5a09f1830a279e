#pragma once

#include "ui/session/session.h"

namespace jsongauge::ui {

class LoadDialog;

/// The ways to start a load test: with one click, from the form, for an answer, or again.
class LoadCommands : public QObject {
public:
    explicit LoadCommands(Session& session);

    /// Starts it, or opens the form with it where it is about a service, whose secrets were not stored.
    void repeat(const LoadRequest& request);

private:
    void askForPlan();
    void checkAnswer();
    /// It keeps what was typed until the window closes.
    LoadDialog& form();

    Session& session_;
    LoadDialog* form_ = nullptr;
    /// Those that the form was last given, so that its own ticks stay until these change.
    std::vector<std::string> ticked_;
};

}  // namespace jsongauge::ui
