#include "tests/ui/fixtures.h"

#include <QApplication>
#include <QXmlStreamReader>

#include "tests/support/files.h"
#include "tests/support/invented_run.h"
#include "ui/window/appearance.h"

namespace jsongauge::test {
namespace {

Result resultOf(const std::string& series, int order) {
    const std::string id = series.substr(0, series.find('#'));
    return {.cell = {.label = series, .series = series, .parameters = {{parameter::op, "decode"}}},
            .engine = {.id = id, .order = order, .library = "lib" + id, .version = "1.2.3", .toolchain = "cc 45.6"},
            .code = id + ".decode(text)"};
}

Result measured(const std::string& series, int order, double throughput, std::uint64_t operations) {
    Result result = resultOf(series, order);
    result.outcome = Outcome{};
    result.samples = 9;
    result.throughput = Estimate{throughput, Interval{throughput * 0.95, throughput * 1.05}};
    result.vsBaseline = Comparison{.speedup = {throughput / 90}, .call = Call::Faster};
    Latency latency;
    for (std::uint64_t index = 0; index < operations; ++index) {
        latency.histogramNs.record(static_cast<std::uint64_t>(1e8 / throughput) * (100 + index % 20) / 100);
    }
    latency.p50Ns = latency.histogramNs.quantile(0.5);
    if (operations >= operationsForP99) {
        latency.p95Ns = latency.histogramNs.quantile(0.95);
        latency.p99Ns = latency.histogramNs.quantile(0.99);
    }
    result.latency = latency;
    result.cpu = CpuShare{.samplesByCategory = {63, 27, 0, 10, 0, 0}, .samples = 100};
    return result;
}

/// Engine N is N + 1 times as fast as the first. The last has no allocation counts, and does not encode.
void addGroup(Run& run, const std::string& corpus, const std::string& op, int threads) {
    for (int engine = 0; engine < engineCount - (op == "encode" ? 1 : 0); ++engine) {
        Evidence& evidence = addCell(run, engineName(engine), 1e7 / (engine + 1) / threads, 30, op);
        run.engines.back().order = engine;
        evidence.samples.push_back({0, metric::peakRssBytes, 1e6 * (1 + engine % 4)});
        if (engine < engineCount - 1) {
            evidence.samples.push_back({0, metric::allocsPerOp, 1000.0 * engine});
            evidence.samples.push_back({0, metric::bytesPerOp, 2e5 * engine});
        }
        Cell& cell = run.cells.back().cell;
        cell.group = std::string(corpus).append(" · ").append(op).append(" · " + std::to_string(threads) + " threads");
        cell.label = cell.series + " · " + cell.group;
        cell.parameters[parameter::corpus] = corpus;
        cell.parameters[parameter::threads] = std::to_string(threads);
        cell.baseline = engine == 0;
    }
}

}  // namespace

Report inventedReport() {
    Group group{.name = std::string(awkwardName) + " · decode",
                .corpus = CorpusInfo{.name = awkwardName, .bytes = 632'000, .documents = 1},
                .throughputUnit = "MB/s",
                .results = {measured("slow", 0, 90, 600), resultOf("broken", 1), measured("quick", 2, 1800, 600),
                            measured("slow#2", 0, 100, 30), resultOf("late", 3)},
                .ranking = {2, 3, 0, 1, 4},
                .winner = 2,
                .headline = "quick is fastest."};
    group.results[0].isBaseline = true;
    group.results[0].vsBaseline.reset();
    group.results[1].outcome = Outcome{Verdict::Failed, "bad <token>\nat\x01 7"};
    group.results[2].outcome = Outcome{Verdict::Lossy, "2 values, first at /a&b"};
    group.results[2].engine.caveat = "builds no value";
    group.results[3].cpu.reset();
    return {.summary = {.id = 1, .state = RunState::Complete},
            .machine = {{machine::cpu, "Abacus 3000"}},
            .groups = {group}};
}

std::shared_ptr<const Group> inventedGroup() {
    return std::make_shared<const Group>(inventedReport().groups.front());
}

std::string engineName(int engine) {
    return "invented-codec-" + std::to_string(engine);
}

Report matrixReport() {
    Run run = inventedRun();
    run.corpora.clear();
    for (const std::uint64_t bytes : {100, 1000, 10'000, 100'000, 1'000'000}) {
        CorpusInfo& corpus = run.corpora.emplace_back();
        corpus.name = "records@" + std::to_string(bytes);
        corpus.bytes = corpus.minifiedBytes = corpus.scaledTo = bytes;
        corpus.documents = 1;
        corpus.scaledFrom = "records";
        for (const char* op : {"decode", "encode"}) {
            addGroup(run, corpus.name, op, 1);
            addGroup(run, corpus.name, op, 2);
        }
    }
    return makeReport(run);
}

Run questionRun(int engines) {
    Run run = inventedRun();
    run.plan = CodecPlan{.baseline = "today", .isQuestion = true};
    run.summary.finishedUnixMs = 2000;
    run.corpora.clear();
    for (const auto& [name, bytes] : {std::pair{"order.json", 1000}, {"export.json", 600'000}, {"page.json", 60'000}}) {
        const auto size = static_cast<std::uint64_t>(bytes);
        run.corpora.push_back({.name = name, .bytes = size, .minifiedBytes = size, .documents = 1});
        for (const char* op : {"decode", "encode"}) {
            for (int engine = 0; engine < engines; ++engine) {
                addCell(run, engine == 0 ? "today" : engineName(engine), 10.0 * bytes / (1 + engine), 12, op);
                Cell& cell = run.cells.back().cell;
                cell.parameters[parameter::corpus] = name;
                cell.group = std::string(name) + " · " + op;
                cell.label = cell.series + " · " + cell.group;
                cell.baseline = engine == 0;
                run.engines.back().language = "Go";
            }
        }
    }
    run.engines.resize(engines);
    return run;
}

Report inventedLoadReport() {
    Run run = inventedRun();
    addLoadCell(run, "a/stream", {.writes = 22, .syscalls = 7});
    Evidence& flawed = addLoadCell(run, "a/buffer", {.requestsPerS = 2000});
    flawed.samples.push_back({3, std::string(metric::errorsPrefix) + "status-500", 12});
    flawed.timeline[3].errors = 12;
    flawed.histograms[std::string(metric::routeLatencyPrefix) + "GET /<b>notes"].record(100, 600);
    addLoadCell(run, "b/buffer", {.requestsPerS = 3000, .serverCpu = 0.5, .generatorCpu = 1});
    run.engines.back().order = 1;
    for (MeasuredCell& measured : run.cells) {
        measured.cell.parameters.insert(
            {{parameter::warmUp, "0.1"}, {parameter::duration, "0.4"}, {parameter::generatorThreads, "1"}});
    }
    return makeReport(run);
}

Report inventedSweepReport() {
    Run run = inventedRun();
    for (const double rate : {1000, 2000, 4000}) {
        addLoadCell(run, "a/stream", {.rate = rate, .requestsPerS = rate, .p99Ns = rate * 4000});
        addLoadCell(run, "a/buffer", {.rate = rate, .requestsPerS = rate, .p99Ns = rate * 2000});
    }
    return makeReport(run);
}

std::vector<std::string> textsOfSvg(const std::filesystem::path& file) {
    QXmlStreamReader reader(QByteArray::fromStdString(contentOf(file)));
    std::vector<std::string> texts;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts.push_back(reader.readElementText().toStdString());
        }
    }
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    return texts;
}

}  // namespace jsongauge::test

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const jsongauge::test::TempDir home;
    qputenv("XDG_CONFIG_HOME", home.path().c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("JSONGAUGE_ENGINE_PATH", JSONGAUGE_ENGINE_DIR);
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_SCALE_FACTOR");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("jsongauge");
    jsongauge::ui::applyAppearance();
    return RUN_ALL_TESTS();
}
