#pragma once

#include <gtest/gtest.h>

#include <QSettings>
#include <QTextEdit>

#include <optional>

#include "core/workspace/workspace.h"
#include "tests/support/files.h"
#include "tests/ui/lookup.h"
#include "tests/ui/wait.h"
#include "ui/window/main_window.h"

namespace jsongauge::test {

/// The whole window over a real workspace, as on a first start.
class WholeWindow : public testing::Test {
protected:
    WholeWindow() { QSettings().clear(); }

    /// A second call restarts it.
    void start(const std::vector<std::filesystem::path>& files = {}) {
        window.emplace(workspace, files);
        window->show();
    }

    ui::Choices& choices() { return window->session().choices; }
    bool knowsEngines() { return choices().engines.rowCount() > 0; }
    bool canRun() const { return command(*window, "Ctrl+R").isEnabled(); }
    bool measuring() const { return command(*window, "Esc").isEnabled(); }
    bool shows(const char* title) const { return window->windowTitle().startsWith(title); }
    std::string textOf(const char* name) const { return named<QTextEdit>(*window, name).toPlainText().toStdString(); }

    TempDir folder;
    Workspace workspace{folder.path() / "runs.db"};
    std::optional<ui::MainWindow> window;
};

}  // namespace jsongauge::test
