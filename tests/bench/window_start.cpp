#include <QAbstractItemView>
#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QWindow>

#include <iostream>

#include "core/input/load.h"
#include "core/store/store.h"
#include "core/workspace/workspace.h"
#include "tests/bench/window_bench.h"
#include "tests/ui/lookup.h"
#include "ui/style/text.h"
#include "ui/window/main_window.h"

namespace jsongauge::bench {
namespace {

using Milestones = std::map<std::string, std::vector<double>>;

/// Copies of a real run of two engines, and last a real run of them all, which is what the window opens on.
void fill(const std::filesystem::path& database, int runs) {
    Workspace workspace(database);
    const auto measure = [&](std::vector<std::string> engines) {
        return workspace.measure({.engines = std::move(engines), .ops = {Op::Decode}, .budgetSeconds = 1},
                                 {loadCorpus("sample:records")}, [](const Progress&) {}, {});
    };
    Store store(database);
    const Run model = store.load(measure({"simdjson", "rapidjson"}), Store::Detail::Samples).value();
    for (int stored = 2; stored < runs; ++stored) {
        store.add(model);
    }
    measure({});
}

void timeOneStart(const QStringList& arguments, Milestones& milestones) {
    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    QElapsedTimer clock;
    clock.start();
    child.start(QApplication::applicationFilePath(), QStringList{"open"} + arguments);
    while (child.waitForReadyRead()) {
        while (child.canReadLine()) {
            if (const QByteArray line = child.readLine().trimmed(); line.endsWith("_ms")) {
                milestones[line.toStdString()].push_back(static_cast<double>(clock.elapsed()));
            }
        }
    }
    child.waitForFinished();
    if (child.state() != QProcess::NotRunning || child.exitStatus() != QProcess::NormalExit || child.exitCode() != 0) {
        throw Error("the window did not open");
    }
}

/// Lets events through until `reached`, paints, and says so.
void announce(QWidget& window, const char* milestone, const std::function<bool()>& reached) {
    while (!reached()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
    window.repaint();
    std::cout << milestone << '\n' << std::flush;
}

void showAndAnnounce(QWidget& window) {
    window.show();
    announce(window, "painted_ms", [&] { return window.windowHandle()->isExposed(); });
}

}  // namespace

void openAndReport(const std::filesystem::path& database, int runs) {
    if (database.empty()) {
        QMainWindow window;
        window.resize(1440, 900);
        showAndAnnounce(window);
        return;
    }
    Workspace workspace(database);
    ui::MainWindow window(workspace, {});
    showAndAnnounce(window);
    if (runs > 0) {
        const QAbstractItemModel& history = *test::named<QAbstractItemView>(window, "History").model();
        announce(window, "with_history_ms", [&] { return history.rowCount() > 0; });
        announce(window, "with_latest_run_ms", [&] { return window.windowTitle() != "jsongauge"; });
    }
}

Json measureStart(const std::filesystem::path& database, const std::filesystem::path& folder, int runs, int rounds) {
    if (!std::filesystem::exists(database)) {
        fill(database, runs);
    }
    const std::size_t stored = Workspace(database).runs().size();
    const std::map<std::string, QStringList> starts{
        {"full_database", {"--db", ui::toQt(database.string()), "--runs", QString::number(stored)}},
        {"empty_database", {"--db", ui::toQt((folder / "empty.db").string()), "--runs", "0"}},
        {"empty_qmainwindow", {}}};
    std::map<std::string, Milestones> times;
    for (int round = 0; round < rounds; ++round) {
        for (const auto& [name, arguments] : starts) {
            timeOneStart(arguments, times[name]);
        }
    }
    Json json{{"runs", stored}, {"rounds", rounds}};
    for (auto& [name, milestones] : times) {
        for (auto& [milestone, values] : milestones) {
            std::ranges::sort(values);
            json[name][milestone] = {{"median", values[values.size() / 2]}, {"max", values.back()}};
        }
    }
    return json;
}

}  // namespace jsongauge::bench
