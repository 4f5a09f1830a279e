// The real application on an X server of the test's own, with no window manager.

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>

#include <csignal>

#include "core/system/child_process.h"
#include "tests/support/files.h"
#include "tests/ui/pixels.h"
#include "tests/ui/wait.h"
#include "ui/style/theme.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;
using test::eventually;
using testing::HasSubstr;

/// Empty when none comes in time.
std::string nextLine(ChildProcess& child, std::chrono::milliseconds patience = 120s) {
    std::string line;
    const auto outcome = child.readLine(line, 1000, std::chrono::steady_clock::now() + patience, {});
    return outcome == ChildProcess::Read::Line ? line : std::string();
}

bool says(ChildProcess& child, const std::string& word, std::chrono::milliseconds patience = 120s) {
    std::string line;
    do {
        line = nextLine(child, patience);
    } while (!line.empty() && line != word);
    return line == word;
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(120'000);
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

QString xdotool(const QStringList& arguments) {
    return outputOf("xdotool", arguments);
}

std::string records() {
    std::string text = "[";
    for (int id = 0; id < 400; ++id) {
        text += R"({"id":)" + std::to_string(id) + R"(,"name":"café","tags":["a","b"],"score":0.5},)";
    }
    text.back() = ']';
    return text;
}

class Screen : public testing::Test {
protected:
    void SetUp() override {
        for (const char* tool : {"Xvfb", "xdotool"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty()) {
                GTEST_SKIP() << tool << " is not installed";
            }
        }
        server.emplace(Launch{.command = {"Xvfb", "-displayfd", std::to_string(ChildProcess::channelNumber), "-screen",
                                          "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}});
        const std::string display = nextLine(*server);
        ASSERT_FALSE(display.empty()) << server->outputTail();
        qputenv("DISPLAY", (":" + display).c_str());
        qputenv("QT_QPA_PLATFORM", "xcb");
        qputenv("LC_ALL", "C.UTF-8");
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
            qputenv(name, folder.path().c_str());
        }
        for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "XDG_CURRENT_DESKTOP", "QT_IM_MODULE",
                                 "DBUS_SESSION_BUS_ADDRESS", "SESSION_MANAGER"}) {
            qunsetenv(name);
        }
    }

    void TearDown() override {
        if (HasFailure() && application) {
            nextLine(*application, 1ms);
            std::cerr << "The application printed:\n" << application->outputTail() << '\n';
        }
        application.reset();
        if (server) {
            // Asked politely, it removes its socket.
            kill(server->id(), SIGTERM);
            server->finish();
        }
    }

    void startApplication() { application.emplace(Launch{.command = {JSONGAUGE_EXECUTABLE, "--db", database}}); }

    static QString windowTitled(const QString& pattern) {
        return xdotool({"search", "--onlyvisible", "--limit", "1", "--name", pattern});
    }

    /// Waits for the window, and does what a window manager would.
    [[nodiscard]] static bool focus(const QString& pattern) {
        QString window;
        return eventually([&] { return !(window = windowTitled(pattern)).isEmpty(); }, 100) && eventually([&] {
                   xdotool({"windowfocus", window});
                   return xdotool({"getwindowfocus", "-f"}) == window;
               });
    }

    static void drop(const std::filesystem::path& file) {
        ChildProcess source({.command = {JSONGAUGE_DRAG_SOURCE, file}});
        ASSERT_TRUE(says(source, "ready")) << source.outputTail();
        xdotool({"mousemove", "30", "30", "mousedown", "1"});
        ASSERT_TRUE(says(source, "dragging"));
        int step = 0;
        ASSERT_TRUE(eventually([&] {
            xdotool({"mousemove", QString::number(700 + ++step % 50), "300"});
            return says(source, "accepted", 200ms);
        }));
        xdotool({"mouseup", "1"});
        ASSERT_TRUE(says(source, "dropped"));
        // The source must live until the window has fetched the file's name from it.
        ASSERT_TRUE(focus("json.* jsongauge$"));
    }

    void exportAs(const std::filesystem::path& file) {
        std::filesystem::remove(file);
        ASSERT_TRUE(focus("jsongauge$"));
        xdotool({"key", "ctrl+e"});
        ASSERT_TRUE(focus("^Export Image"));
        xdotool({"key", "ctrl+a", "type", file.c_str()});
        xdotool({"key", "Return"});
        ASSERT_TRUE(eventually([&] { return exists(file) && windowTitled("^Export Image").isEmpty(); }, 100));
    }

    QJsonObject ask(QStringList arguments) const {
        arguments << "--json" << "--db" << database.c_str();
        return QJsonDocument::fromJson(outputOf(JSONGAUGE_EXECUTABLE, arguments).toUtf8()).object();
    }

    QJsonArray runs() const { return ask({"runs"}).value("runs").toArray(); }

    test::TempDir folder;
    std::string database = folder.path() / "runs.db";
    std::optional<ChildProcess> server;
    std::optional<ChildProcess> application;
};

TEST_F(Screen, ADroppedFileIsMeasuredExportedAndBackAfterARestart) {
    startApplication();
    ASSERT_TRUE(focus("^jsongauge$"));
    xdotool({"key", "ctrl+t", "3", "Tab"});
    ASSERT_NO_FATAL_FAILURE(drop(folder.write("50% é.json", records())));
    ASSERT_TRUE(eventually([&] { return runs().at(0)["state"] == "complete"; }, 500));

    // The window reads the finished run a moment after the store has it.
    const std::filesystem::path svg = folder.path() / "charts.svg";
    ASSERT_TRUE(eventually([&] {
        exportAs(svg);
        return HasFatalFailure() || test::contentOf(svg).find("incomplete run") == std::string::npos;
    }));
    ASSERT_FALSE(HasFatalFailure());
    for (const char* text : {"50% é.json · decode", "simdjson", "nlohmann", "MB/s", "baseline"}) {
        EXPECT_THAT(test::contentOf(svg), HasSubstr(text));
    }

    const std::filesystem::path png = folder.path() / "charts.png";
    ASSERT_NO_FATAL_FAILURE(exportAs(png));
    const QImage before(png.c_str());
    ASSERT_EQ(before.width(), 2560);
    // The six C++ engines come first in the catalogue, and are always there.
    for (int order = 0; order < 6; ++order) {
        const QColor color = ui::Theme::of(false).engineColor(order);
        EXPECT_GT(test::countPixels(test::strip(before, 0.1, 0.45), color), 20) << "throughput of engine " << order;
        EXPECT_GT(test::countPixels(test::strip(before, 0.52, 0.76), color), 20) << "latency of engine " << order;
        EXPECT_GT(test::countPixels(test::strip(before, 0.77, 1), color), 300) << "CPU share of engine " << order;
    }

    ASSERT_TRUE(focus("jsongauge$"));
    xdotool({"key", "ctrl+q"});
    ASSERT_TRUE(eventually([&] { return windowTitled("jsongauge$").isEmpty(); }, 100));
    startApplication();
    ASSERT_TRUE(focus("^50% .*json.* jsongauge$"));
    ASSERT_NO_FATAL_FAILURE(exportAs(png));
    EXPECT_TRUE(QImage(png.c_str()) == before);
    EXPECT_EQ(runs().size(), 1);
}

}  // namespace
}  // namespace jsongauge
