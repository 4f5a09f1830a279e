// Drives the real window, and prints what it measured as JSON. Without a display it uses Qt's offscreen platform.

#include "tests/bench/window_bench.h"

#include <fmt/core.h>

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextEdit>

#include "core/exchange/export/report_json.h"
#include "core/model/json/values.h"
#include "core/workspace/workspace.h"
#include "tests/ui/lookup.h"
#include "ui/style/text.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

namespace jsongauge::bench {
namespace {

std::vector<std::string> toStrings(const QStringList& words) {
    std::vector<std::string> strings;
    std::ranges::transform(words, std::back_inserter(strings), &QString::toStdString);
    return strings;
}

/// As `jsongauge FILE` does. Nothing here wakes up during the run, so all that disturbs it is the window.
Json runInWindow(const std::filesystem::path& database, const std::filesystem::path& file, const CodecPlan& plan) {
    rememberPlan(plan);
    Workspace workspace(database);
    const std::size_t before = workspace.runs().size();
    ui::MainWindow window(workspace, {file});
    window.show();
    QObject::connect(&test::command(window, "Esc"), &QAction::enabledChanged, qApp, [](bool canCancel) {
        if (!canCancel) {
            QApplication::exit();
        }
    });
    QApplication::exec();
    const std::vector<RunSummary> runs = workspace.runs();
    if (runs.size() == before) {
        throw Error(test::named<QTextEdit>(window, "Messages").toPlainText().toStdString());
    }
    return toJson(makeReport(workspace.run(runs.front().id)));
}

Json perform(const QCommandLineParser& options, const std::filesystem::path& folder) {
    const QStringList words = options.positionalArguments();
    const std::filesystem::path database = options.isSet("db") ? ui::toPath(options.value("db")) : folder / "runs.db";
    const double budgetSeconds = options.value("budget").toDouble();
    const int runs = options.value("runs").toInt();
    if (words == QStringList{"stalls"}) {
        return measureStalls(database, folder, budgetSeconds);
    }
    if (words == QStringList{"start"}) {
        return measureStart(database, folder, runs, std::max(1, options.value("rounds").toInt()));
    }
    if (words == QStringList{"open"}) {
        openAndReport(ui::toPath(options.value("db")), runs);
        return Json::object();
    }
    if (words.size() != 2 || words[0] != "run") {
        throw InputError(options.helpText().toStdString());
    }
    return runInWindow(database, ui::toPath(words[1]),
                       {.engines = toStrings(options.values("engine")),
                        .baseline = options.values("engine").value(0).toStdString(),
                        .ops = fromJson<std::vector<Op>>(toStrings(options.value("op").split(','))),
                        .budgetSeconds = budgetSeconds});
}

}  // namespace

void rememberPlan(const CodecPlan& plan) {
    QSettings().setValue("question", ui::toQt(toText(toJson(plan))));
}

}  // namespace jsongauge::bench

int main(int argc, char** argv) try {
    using namespace jsongauge;
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    qputenv("JSONGAUGE_ENGINE_PATH", JSONGAUGE_ENGINE_DIR);
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("jsongauge");
    QApplication::setStyle("Fusion");
    ui::applyAppearance();

    QCommandLineParser options;
    options.addHelpOption();
    options.addPositionalArgument("stalls", "the longest pauses of the event loop", "stalls |");
    options.addPositionalArgument("start", "the time from starting to a painted window", "start |");
    options.addPositionalArgument("run FILE", "a run in the window, printed as `jsongauge run --json` does",
                                  "run FILE");
    options.addOptions(
        {{"db", "the database (default: a temporary one)", "PATH"},
         {"budget", "for stalls and run (default: 10)", "SECONDS", "10"},
         {"engine", "for run; repeatable, the baseline first (default: all)", "ID"},
         {"op", "for run (default: decode,encode)", "LIST", "decode,encode"},
         {"runs", "for start: how many to store in a new database (default: 10000, about 1 GB)", "N", "10000"},
         {"rounds", "for start (default: 5)", "N", "5"}});
    options.process(application);
    Json result = bench::perform(options, ui::toPath(folder.path()));
    result["platform"] = QApplication::platformName().toStdString();
    fmt::print("{}\n", result.dump(2));
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 2;
}
