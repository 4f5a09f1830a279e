#include "tests/ui/screen.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

#include <csignal>

#include "tests/ui/wait.h"

namespace jsongauge::test {
namespace {

using namespace std::chrono_literals;

/// Empty when none comes in time.
std::string nextLine(ChildProcess& child, std::chrono::milliseconds replyTimeout = 120s) {
    std::string line;
    const auto outcome = child.readLine(line, 1000, std::chrono::steady_clock::now() + replyTimeout, {});
    return outcome == ChildProcess::Read::Line ? line : std::string();
}

bool says(ChildProcess& child, const std::string& word, std::chrono::milliseconds replyTimeout = 120s) {
    std::string line;
    do {
        line = nextLine(child, replyTimeout);
    } while (!line.empty() && line != word);
    return line == word;
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(120'000);
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

}  // namespace

QString xdotool(const QStringList& arguments) {
    return outputOf("xdotool", arguments);
}

void Screen::SetUp() {
    for (const char* tool : {"Xvfb", "xdotool"}) {
        if (QStandardPaths::findExecutable(tool).isEmpty()) {
            GTEST_SKIP() << tool << " is not installed";
        }
    }
    server.emplace(Launch{.command = {"Xvfb", "-displayfd", std::to_string(ChildProcess::channelNumber), "-screen", "0",
                                      "1280x720x24", "-nolisten", "tcp", "-noreset"}});
    const std::string display = nextLine(*server);
    ASSERT_FALSE(display.empty()) << server->outputTail();
    qputenv("DISPLAY", (":" + display).c_str());
    qputenv("QT_QPA_PLATFORM", "xcb");
    qputenv("LC_ALL", "C.UTF-8");
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, folder.path().c_str());
    }
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "XDG_CURRENT_DESKTOP", "QT_IM_MODULE",
                             "DBUS_SESSION_BUS_ADDRESS", "SESSION_MANAGER", "WAYLAND_DISPLAY"}) {
        qunsetenv(name);
    }
}

void Screen::TearDown() {
    if (HasFailure() && application) {
        nextLine(*application, 1ms);
        std::cerr << "The application printed:\n" << application->outputTail() << '\n';
    }
    application.reset();
    compositor.reset();
    if (server) {
        // Asked politely, it removes its socket.
        kill(server->id(), SIGTERM);
        server->finish();
    }
}

void Screen::startApplication() {
    application.emplace(compositor ? Launch{.command = {"env", "-u", "DISPLAY", "-u", "QT_QPA_PLATFORM",
                                                        JSONGAUGE_EXECUTABLE, "--db", database}}
                                   : Launch{.command = {JSONGAUGE_EXECUTABLE, "--db", database}});
}

void Screen::startCompositor() {
    compositor.emplace(
        Launch{.command = {"weston", "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so",
                           "--no-config", "--socket=weston", "--width=1280", "--height=720"}});
    ASSERT_TRUE(eventually([&] { return exists(folder.path() / "weston"); }, 100)) << compositor->outputTail();
    xdotool({"search", "--sync", "--onlyvisible", "--class", "Weston", "windowfocus"});
    qputenv("WAYLAND_DISPLAY", "weston");
}

QString Screen::windowTitled(const QString& pattern) {
    return xdotool({"search", "--onlyvisible", "--limit", "1", "--name", pattern});
}

bool Screen::focus(const QString& pattern) {
    QString window;
    return eventually([&] { return !(window = windowTitled(pattern)).isEmpty(); }, 100) && eventually([&] {
               xdotool({"windowfocus", window});
               return xdotool({"getwindowfocus", "-f"}) == window;
           });
}

void Screen::drop(const std::filesystem::path& file) {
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

void Screen::exportAs(const std::filesystem::path& file) {
    const bool report = file.extension() == ".md";
    std::filesystem::remove(file);
    ASSERT_TRUE(focus("jsongauge$"));
    xdotool({"key", report ? "ctrl+alt+e" : "ctrl+e"});
    ASSERT_TRUE(focus("^Export"));
    xdotool({"key", "ctrl+a", "type", file.c_str()});
    xdotool({"key", "Return"});
    ASSERT_TRUE(eventually([&] { return exists(file) && windowTitled("^Export").isEmpty(); }, 100));
    ASSERT_TRUE(focus("jsongauge$"));
}

std::string Screen::exportWhen(const std::filesystem::path& file,
                               const std::function<bool(const std::string&)>& wanted) {
    std::string text;
    EXPECT_TRUE(eventually([&] {
        exportAs(file);
        return HasFatalFailure() || wanted(text = contentOf(file));
    })) << text;
    return text;
}

bool Screen::pasteInto(const std::filesystem::path& file) {
    return QProcess::execute(JSONGAUGE_PASTE_TARGET, {file.c_str()}) == 0;
}

QJsonObject Screen::ask(QStringList arguments) const {
    arguments << "--json" << "--db" << database.c_str();
    return QJsonDocument::fromJson(outputOf(JSONGAUGE_EXECUTABLE, arguments).toUtf8()).object();
}

QJsonArray Screen::runs() const {
    return ask({"runs"}).value("runs").toArray();
}

bool Screen::completesRun() const {
    return eventually([&] { return runs().at(0)["state"] == "complete"; }, 500);
}

}  // namespace jsongauge::test
