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
    /// The routes of a HAR file go under load as soon as another codec has been picked for them.
    void followReport();
    LoadRequest requestForAnswer();
    /// It keeps what was typed until the window closes.
    LoadDialog& form();

    Session& session_;
    LoadDialog* form_ = nullptr;
    /// The run that was measured last, until its report has come.
    RunId ended_ = 0;
    /// Those that the form was last given, so that its own ticks stay until these change.
    std::vector<std::string> ticked_;
};

}  // namespace jsongauge::ui
