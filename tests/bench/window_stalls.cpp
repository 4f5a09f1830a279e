#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QElapsedTimer>
#include <QImageReader>
#include <QKeyEvent>
#include <QSettings>
#include <QTextEdit>

#include <ctime>

#include "core/input/scale.h"
#include "core/system/files.h"
#include "core/workspace/workspace.h"
#include "tests/bench/window_bench.h"
#include "tests/ui/lookup.h"
#include "ui/export/export_dialog.h"
#include "ui/plan/plan_panel.h"
#include "ui/style/text.h"
#include "ui/window/main_window.h"

namespace jsongauge::bench {
namespace {

using Step = std::function<void()>;

double threadCpuMs() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Runs the event loop through `steps`, 100 ms apart, and on until `finished`. A stall is the gap between two ticks of
/// a 2 ms timer. Its CPU time tells the window's own work from a wait for a busy machine.
Json watch(const std::vector<Step>& steps, const std::function<bool()>& finished = [] { return true; }) {
    QEventLoop loop;
    QTimer tick;
    QElapsedTimer whole;
    whole.start();
    qint64 lastMs = 0;
    qint64 longestMs = 0;
    double lastCpuMs = threadCpuMs();
    double longestCpuMs = 0;
    std::size_t next = 0;
    int quietTicks = 0;
    QObject::connect(&tick, &QTimer::timeout, [&] {
        const qint64 nowMs = whole.elapsed();
        const double cpuMs = threadCpuMs();
        longestMs = std::max(longestMs, nowMs - std::exchange(lastMs, nowMs));
        longestCpuMs = std::max(longestCpuMs, cpuMs - std::exchange(lastCpuMs, cpuMs));
        quietTicks = next < steps.size() || finished() ? quietTicks + 1 : 0;
        if (quietTicks == 50 && next < steps.size()) {
            quietTicks = 0;
            steps[next++]();
        } else if (quietTicks == 50) {
            loop.quit();
        }
    });
    tick.setTimerType(Qt::PreciseTimer);
    tick.start(2);
    loop.exec();
    return {{"longest_stall_ms", longestMs},
            {"longest_cpu_ms", qRound(longestCpuMs)},
            {"seconds", static_cast<double>(whole.elapsed()) / 1000}};
}

std::vector<Step> resizes(QWidget& window) {
    std::vector<Step> steps;
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080), QSize(1600, 1000), QSize(1440, 900)}) {
        steps.emplace_back([&window, size] { window.resize(size); });
    }
    return steps;
}

class Driver {
public:
    explicit Driver(const std::filesystem::path& database) : workspace_(database) { window_.show(); }

    QWidget& window() { return window_; }

    std::vector<Step> presses(std::initializer_list<const char*> keys) const {
        std::vector<Step> steps;
        for (const char* key : keys) {
            steps.emplace_back([&action = test::command(window_, key)] { action.trigger(); });
        }
        return steps;
    }

    /// Pastes the name of `source`, which measures it.
    Json measure(const std::string& source, std::optional<std::set<std::string>> engines) {
        window_.session().choices.engines.choose(std::move(engines));
        QApplication::clipboard()->setText(ui::toQt(source));
        const QAction& cancel = test::command(window_, "Esc");
        const std::size_t before = workspace_.runs().size();
        const QDeadlineTimer toStart(std::chrono::seconds(20));
        // Cancel is also off while a paste waits for the list of engines.
        Json json = watch(presses({"Ctrl+V"}), [&] {
            return !cancel.isEnabled() && (workspace_.runs().size() > before || toStart.hasExpired());
        });
        const std::vector<RunSummary> runs = workspace_.runs();
        if (runs.size() == before || runs.front().title != std::filesystem::path(source).filename()) {
            throw Error(source + " was not measured. " +
                        test::named<QTextEdit>(window_, "Messages").toPlainText().toStdString());
        }
        json["cells"] = workspace_.run(runs.front().id).cells.size();
        return json;
    }

    /// Through the dialog, in the format of the extension, at `width` pixels times `scale`.
    Json exportImage(const std::filesystem::path& file, int width, double scale) {
        QSettings().setValue("export/width", width);
        QSettings().setValue("export/scale", scale);
        std::vector<Step> steps = presses({"Ctrl+E"});
        steps.emplace_back([&] {
            auto* dialog = window_.findChild<ui::ExportDialog*>();
            dialog->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly)->setText(ui::toQt(file.string()));
            QCoreApplication::postEvent(dialog, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
        });
        const QDeadlineTimer limit(std::chrono::minutes(2));
        Json json = watch(steps, [&] { return std::filesystem::exists(file) || limit.hasExpired(); });
        json["bytes"] = std::filesystem::file_size(file);
        if (const QSize size = QImageReader(ui::toQt(file.string())).size(); file.extension() == ".png") {
            json["pixels"] = size.width() * size.height();
        }
        return json;
    }

private:
    Workspace workspace_;
    ui::MainWindow window_{workspace_, {}};
};

}  // namespace

Json measureStalls(const std::filesystem::path& database, const std::filesystem::path& folder, double budgetSeconds) {
    const std::string large = folder / "large.json";
    const std::string usual = folder / "usual.json";
    writeFileAtomically(large, *scaleCorpus(loadCorpus("sample:records"), 100'000'000).text);
    writeFileAtomically(usual, *scaleCorpus(loadCorpus("sample:records"), 600'000).text);
    Json json;
    {
        QMainWindow empty;
        empty.show();
        json["empty_qmainwindow_resize"] = watch(resizes(empty));
    }
    rememberPlan({.ops = {Op::Decode}, .budgetSeconds = 1});
    Driver driver(database);
    // The first paint belongs to the start.
    watch({});
    json["load_and_run_100_mb"] = driver.measure(large, {{"simdjson"}});
    test::named<QDoubleSpinBox>(driver.window(), "Time limit").setValue(budgetSeconds);
    json["run_all_engines"] = driver.measure(usual, std::nullopt);
    json["resize"] = watch(resizes(driver.window()));
    json["switch_tabs"] = watch(driver.presses({"F6", "F7", "F2", "Ctrl+P", "Alt+P", "Alt+U", "Alt+U", "F2", "Alt+I"}));
    json["switch_runs"] = watch(driver.presses({"Alt+Left", "Alt+Right"}));
    json["switch_theme"] = watch(driver.presses({"Alt+2", "Alt+1"}));
    json["export_png"] = driver.exportImage(folder / "usual.png", 0, 2);
    json["export_large_png"] = driver.exportImage(folder / "large.png", 1600, 8);
    json["export_svg"] = driver.exportImage(folder / "usual.svg", 0, 2);
    json["export_pdf"] = driver.exportImage(folder / "usual.pdf", 0, 2);
    json["copy_image"] = watch(driver.presses({"Ctrl+Shift+C"}));
    return json;
}

}  // namespace jsongauge::bench
