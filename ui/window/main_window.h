#pragma once

#include <QMainWindow>

#include "ui/session/session.h"

namespace jsongauge::ui {

class InputCommands;
class PlanCommands;

/// Lays the views out around their session.
class MainWindow : public QMainWindow {
public:
    /// Measures `files`, or without any shows the latest run.
    MainWindow(Workspace& workspace, const std::vector<std::filesystem::path>& files);
    ~MainWindow() override;

    Session& session() { return session_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut(InputCommands& inputs, PlanCommands& plans);
    void restoreSize();

    Session session_;
};

}  // namespace jsongauge::ui
