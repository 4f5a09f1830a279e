// How fast the explorer opens and zooms a large profile, beside `go tool pprof -top` on the same file.
// Usage: profile_bench [ROUNDS [STACKS]]

#include <fmt/core.h>
#include <qtestmouse.h>
#include <sys/resource.h>

#include <QApplication>
#include <QLineEdit>
#include <QMainWindow>
#include <QProcess>
#include <QTemporaryDir>

#include <chrono>
#include <random>
#include <set>

#include "core/analysis/profile/write.h"
#include "core/system/files.h"
#include "core/workspace/importing.h"
#include "core/workspace/workspace.h"
#include "tests/ui/lookup.h"
#include "tests/ui/report_window.h"
#include "ui/explorer/flame_graph.h"
#include "ui/views/report_view.h"
#include "ui/window/appearance.h"

namespace jsongauge {
namespace {

struct Cost {
    double wallMs = 0;
    double cpuMs = 0;
};

/// Of all this process's threads and its finished children.
double cpuMs() {
    double total = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
            total += static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
        }
    }
    return total;
}

Cost costOf(const std::function<void()>& work) {
    const double cpuBefore = cpuMs();
    const auto start = std::chrono::steady_clock::now();
    work();
    return {std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count(),
            cpuMs() - cpuBefore};
}

void print(const char* what, std::vector<Cost> costs) {
    std::ranges::sort(costs, {}, &Cost::wallMs);
    const std::array wall{costs[costs.size() / 2].wallMs, costs.back().wallMs};
    std::ranges::sort(costs, {}, &Cost::cpuMs);
    fmt::print("{:<44} {:>5} {:>9.1f} {:>9.1f} {:>9.1f} {:>9.1f}\n", what, costs.size(), wall[0], wall[1],
               costs[costs.size() / 2].cpuMs, costs.back().cpuMs);
}

/// Walks of 10 to 50 calls through 5,000 functions, each of which has one usual callee and several rare ones.
Profile inventedProfile(std::size_t stacks) {
    constexpr std::uint32_t functions = 5000;
    Profile profile{.periodNs = 1e7};
    for (std::uint32_t index = 0; index < functions; ++index) {
        profile.functions.push_back(fmt::format("example.com/service/part{}.(*Stage).step{}", index / 50, index));
    }
    std::mt19937 random(1);
    std::geometric_distribution<std::uint32_t> callee(0.7);
    std::set<std::vector<std::uint32_t>> seen;
    while (seen.size() < stacks) {
        std::vector<std::uint32_t> frames(10 + random() % 41);
        for (std::size_t depth = frames.size() - 1; depth-- > 0;) {
            frames[depth] = (frames[depth + 1] * 31 + 7 + callee(random) * 101) % functions;
        }
        if (seen.insert(frames).second) {
            profile.stacks.push_back({std::move(frames), 1 + static_cast<std::int64_t>(random() % 5)});
        }
    }
    return profile;
}

bool runPprof(const std::filesystem::path& file) {
    QProcess go;
    go.setStandardOutputFile(QProcess::nullDevice());
    go.start("go", {"tool", "pprof", "-top", "-symbolize=none", ui::toQt(file.string())});
    return go.waitForFinished(-1) && go.exitCode() == 0;
}

class Bench {
public:
    explicit Bench(const std::filesystem::path& database) : workspace_(database) {
        window_.resize(1440, 900);
        window_.show();
        QCoreApplication::processEvents();
    }

    RunId import(const std::filesystem::path& file) {
        return importResults(workspace_, {.sources = {file}}).runs.at(0);
    }
    Report read(RunId run) const { return makeReport(workspace_.run(run)); }

    void show(Report report) {
        shown_.present(std::move(report));
        while (!graph_.flame()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        window_.repaint();
    }

    /// Three clicks at a time, each on a frame that the one before uncovered.
    void zoom(std::vector<Cost>& costs) {
        for (int click = 0; click < 30; ++click) {
            if (click % 3 == 0) {
                graph_.zoomTo(CallTree::root);
            }
            const QPoint place(10 + static_cast<int>(random_() % 1000), 10 + 4 * ui::flameRowHeight);
            costs.push_back(costOf([&] {
                QTest::mouseClick(graph_.viewport(), Qt::LeftButton, {}, place);
                window_.repaint();
            }));
        }
    }

    void search(std::vector<Cost>& costs) {
        for (const QChar letter : QString("step123")) {
            costs.push_back(costOf([&] {
                test::named<QLineEdit>(window_, "Search functions").insert(letter);
                window_.repaint();
            }));
        }
    }

    std::size_t nodes() const { return graph_.flame()->tree->nodes.size(); }

private:
    Workspace workspace_;
    test::ReportWindow shown_;
    QMainWindow& window_ = shown_.window;
    ui::FlameGraph& graph_ = test::named<ui::FlameGraph>(window_, "Flame graph");
    std::mt19937 random_{1};
};

void measure(int rounds, std::size_t stacks, const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "large.pprof";
    writeFileAtomically(file, writePprof(inventedProfile(stacks)));
    // The first use builds the tool.
    const bool hasPeer = runPprof(file);
    Bench bench(folder / "runs.db");
    std::vector<Cost> imports, reads, paints, wholes, zooms, searches, peers;
    for (int round = 0; round < rounds; ++round) {
        wholes.push_back(costOf([&] {
            RunId run = 0;
            Report report;
            imports.push_back(costOf([&] { run = bench.import(file); }));
            reads.push_back(costOf([&] { report = bench.read(run); }));
            paints.push_back(costOf([&] { bench.show(std::move(report)); }));
        }));
        bench.zoom(zooms);
        bench.search(searches);
        peers.push_back(costOf([&] { runPprof(file); }));
    }
    fmt::print("{} distinct stacks, {} nodes, {} bytes\n", stacks, bench.nodes(), std::filesystem::file_size(file));
    fmt::print("{:<44} {:>5} {:>9} {:>9} {:>9} {:>9}\n", "ms", "times", "wall p50", "wall max", "CPU p50", "CPU max");
    print("open, from the file to the first paint", wholes);
    print("  read the file and store it", imports);
    print("  read the run and make its report", reads);
    print("  build the tree and the table, and paint", paints);
    print("click to zoom, and repaint", zooms);
    print("type a letter of a search, and repaint", searches);
    if (hasPeer) {
        print("go tool pprof -top", peers);
    } else {
        fmt::print("`go tool pprof` could not be run, so there is no peer\n");
    }
}

}  // namespace
}  // namespace jsongauge

int main(int argc, char** argv) {
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    jsongauge::ui::applyAppearance();
    const QStringList words = QApplication::arguments();
    jsongauge::measure(std::max(1, words.value(1, "5").toInt()), std::max(1, words.value(2, "100000").toInt()),
                       jsongauge::ui::toPath(folder.path()));
}
