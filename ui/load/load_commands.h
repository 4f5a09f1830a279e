#pragma once

#include <QObject>

#include "ui/control/load_request.h"
#include "ui/models/corpus_model.h"
#include "ui/widgets/menus.h"

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

class LoadDialog;

/// The ways to start a load test: with one click, from the form, or again.
class LoadCommands : public QObject {
    Q_OBJECT

public:
    LoadCommands(Workspace& workspace, const Menus& menus, const CorpusModel& corpora, QWidget* window);

    /// Each has its description as its tooltip.
    QList<QAction*> actions() const { return actions_; }
    QAction* openForm() const { return actions_.back(); }
    void setEngines(const std::vector<EngineInfo>& engines);
    /// The form offers it for a corpus.
    void setGoType(const GoType& type) { goType_ = type; }
    /// Starts it, or opens the form with it where it is about a service, whose secrets were not stored.
    void repeat(const LoadRequest& request);

signals:
    void requested(const jsongauge::ui::LoadRequest& request);

private:
    void askForPlan();
    /// It keeps what was typed until the window closes.
    LoadDialog& form();

    Workspace& workspace_;
    const CorpusModel& corpora_;
    QWidget* window_;
    QList<QAction*> actions_;
    std::vector<EngineInfo> engines_;
    GoType goType_;
    LoadDialog* form_ = nullptr;
};

}  // namespace jsongauge::ui
