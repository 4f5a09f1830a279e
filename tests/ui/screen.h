#pragma once

#include <gtest/gtest.h>

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

#include "core/system/child_process.h"
#include "tests/support/files.h"

namespace jsongauge::test {

QString xdotool(const QStringList& arguments);

/// The real application on an X server of the test's own, of 1280x720 and with no window manager.
class Screen : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    void startApplication();
    /// Puts Weston on the X server, for its keyboard. What is started after that has no X11.
    void startCompositor();
    /// Its id, or nothing.
    static QString windowTitled(const QString& pattern);
    /// Waits for the window, and does what a window manager would.
    [[nodiscard]] static bool focus(const QString& pattern);
    /// Drags a file or folder onto the window, from another program.
    static void drop(const std::filesystem::path& file);

    /// Saves an image, or a report for ".md", through its dialog.
    static void exportAs(const std::filesystem::path& file);
    /// Exports until the text has `wanted`, because the window reads a run a moment after the store has it.
    static std::string exportWhen(const std::filesystem::path& file,
                                  const std::function<bool(const std::string&)>& wanted);
    /// Has another program paste the clipboard's PNG into a file, as a browser would.
    [[nodiscard]] static bool pasteInto(const std::filesystem::path& file);

    /// The command line's answer about the window's database.
    QJsonObject ask(QStringList arguments) const;
    QJsonArray runs() const;
    [[nodiscard]] bool completesRun() const;

    TempDir folder;

private:
    std::string database = folder.path() / "runs.db";
    std::optional<ChildProcess> server;
    std::optional<ChildProcess> compositor;
    std::optional<ChildProcess> application;
};

}  // namespace jsongauge::test
