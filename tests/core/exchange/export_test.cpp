#include <random>

#include "core/analysis/report/run_comparison.h"
#include "core/engines/engine_process.h"
#include "core/exchange/export/private_values.h"
#include "core/exchange/export/writers.h"
#include "core/input/load.h"
#include "core/measure/verify/compare.h"
#include "core/model/first_release.h"
#include "core/model/json/values.h"
#include "core/store/store.h"
#include "core/workspace/exporting.h"
#include "tests/core/exchange/importing.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

/// Runs of each kind that is measured, with awkward texts and numbers in every field.
class RandomRuns {
public:
    explicit RandomRuns(unsigned seed) : random_(seed) {}

    jsongauge::Run make(RunKind kind) {
        jsongauge::Run run = test::inventedRun();
        run.summary = {1, kind, RunState::Interrupted, text(), 1000, 2000, text(), text()};
        run.seed = random_();
        run.machine[text()] = text();
        run.notices = {text()};
        CorpusInfo& corpus = run.corpora.front();
        corpus.source = "sample:\xff" + text();
        corpus.counts = {1, 2, 3, 4, 5, random_()};
        corpus.notices = {text()};
        corpus.goTypes = text();
        corpus.anyShare = number();
        corpus.typeCoverage = 0.5;
        corpus.notices = {text(), {text(), text(), text()}};
        run.plan = kind == RunKind::Codec  ? CodecPlan{.baseline = text()}
                   : kind == RunKind::Load ? LoadPlan{.rounds = 3}
                                           : Plan(BehavePlan{.engines = {text()}});
        run.arrangement = {.enginesInFull = {{"a", text()}}, .urls = {text()}, .bodyBytes = 4};
        run.probes.assign(kind == RunKind::Behave ? 1 : 0,
                          {text(), text(), Op::Encode, text(), text(), text(), Demand::Reject});
        for (const char* engine : {"a", "b", "c"}) {
            fill(kind == RunKind::Load ? test::addLoadCell(run, engine + std::string("/stream"), {.rate = 50})
                                       : test::addCell(run, engine, number(), 3),
                 run.probes.size());
            run.engines.back().settings = text();
            run.engines.back().skips[Op::Decode] = {text()};
        }
        return run;
    }

private:
    std::string text() {
        constexpr std::array pieces{"a", "é", "😀", "\"", "\\", "\n", "\x01", "hex-bytes:", "=1", "<b>", " "};
        std::string joined;
        for (auto count = random_() % 5; count > 0; --count) {
            joined += pieces.at(random_() % pieces.size());
        }
        return joined;
    }

    double number() { return std::exp(std::uniform_real_distribution(-5.0, 30.0)(random_)); }

    void fill(Evidence& evidence, std::size_t probes) {
        evidence.outcome = {static_cast<Verdict>(random_() % 5), {text(), text() + "\xfe", text()}};
        evidence.samples.push_back({99, "x" + text(), number()});
        for (int count = 0; count < 20; ++count) {
            evidence.histograms[metric::latencyNs].record(static_cast<std::uint64_t>(number()), 1 + random_() % 9);
        }
        evidence.profile = {{"f" + text(), "g" + text()}, {{{0, 1}, 3}, {{1}, 4}}, number(), 12};
        evidence.timeline.push_back({21, number(), number(), std::nullopt, 5});
        evidence.probes.assign(probes, {0, ProbeOutcome::Changed, text(), text(), text()});
        evidence.differences = {{"a", Difference::Stage::Value, text(), 2, text(), text(), text()}};
    }

    std::mt19937_64 random_;
};

class Export : public test::Importing {
protected:
    Export() {
        test::addCell(run, "base", 2e6, 20).samples.push_back({20, metric::allocsPerOp, 12});
        test::addCell(run, "quick-2", 1e6, 20);
        test::addCell(run, "broken", 1e6, 20).outcome = {Verdict::Wrong, "at /pin: expected 4711, got 4712"};
    }

    Report stored(const jsongauge::Run& which) {
        return makeReport(workspace.run(Store(workspace.databasePath()).add(which)));
    }

    std::string exported(const Report& report, const char* name, bool withCorpora = false) {
        exportReport(workspace, report, {.file = folder.path() / name, .withCorpora = withCorpora});
        return test::contentOf(folder.path() / name);
    }

    jsongauge::Run elsewhere(const char* name) {
        const ImportOutcome outcome = importResults(other, {.sources = {folder.path() / name}});
        EXPECT_THAT(outcome.errors, testing::IsEmpty());
        return other.run(outcome.runs.at(0));
    }

    jsongauge::Run run = test::inventedRun();
    Workspace other{folder.path() / "other.db"};
};

TEST_F(Export, ARunComesBackWithNothingLost) {
    for (unsigned seed = 0; seed < 24; ++seed) {
        const Report report = stored(RandomRuns(seed).make(static_cast<RunKind>(seed % 3)));
        exported(report, "run.json");
        ASSERT_EQ(elsewhere("run.json"), workspace.run(report.summary.id)) << "seed " << seed;
    }
    const Report imported = importText("BenchmarkRead-4 1 70 ns/op\nBenchmarkCut 1\n");
    exported(imported, "run.json");
    EXPECT_EQ(elsewhere("run.json"), workspace.run(imported.summary.id));
}

TEST_F(Export, CorporaTravelOnlyOnRequest) {
    const std::filesystem::path payload = folder.write("a.json", R"({"pin": 4711, "word": "sesame"})");
    run.corpora = {loadCorpus(payload).info};
    run.cells[0].evidence.differences = {{.against = "quick-2", .pointer = "/word", .ours = "sesame"},
                                         {.stage = Difference::Stage::Error, .cause = "bad sesame"}};
    run.cells[2].evidence.outcome = compareValues(R"({"pin": 4711})", R"({"pin": 0})");
    test::addCell(run, "strict", 1, 0).outcome = EngineRefusal("no luck with sesame").outcome();
    test::addCell(run, "old", 1, 0).outcome = outcomeOfFirstRelease(Verdict::TimedOut, "no reply; it printed: sesame");
    test::addCell(run, "own", 1, 0).outcome =
        outcomeOfFirstRelease(Verdict::Lossy, "unlike encoding/json; it has 4711, not 0");
    run.corpora[0].notices = corpusFromBytes("stray", R"({} "sesame")").info.notices;
    const Report report = stored(run);
    EXPECT_THAT(exported(report, "bare.json"), AllOf(Not(HasSubstr("sesame")), Not(HasSubstr("4711,")),
                                                     HasSubstr("at /pin: expected …"), HasSubstr("value … on line 1")));
    EXPECT_THAT([&] { exported(report, "a.json"); }, ThrowsMessage<InputError>(HasSubstr("a corpus of the run")));

    exported(report, "full.json", true);
    std::filesystem::remove(payload);
    const jsongauge::Run arrived = elsewhere("full.json");
    EXPECT_THAT(*reloadCorpus(arrived.corpora.at(0)).text, HasSubstr("sesame"));
    EXPECT_EQ(arrived.cells, workspace.run(report.summary.id).cells);

    const std::string before = test::contentOf(folder.path() / "full.json");
    EXPECT_THROW(exported(report, "full.json", true), InputError);
    EXPECT_EQ(test::contentOf(folder.path() / "full.json"), before);
}

TEST_F(Export, ARunStaysOutOfAMeasuredFolderHoweverItsNameIsSpelled) {
    run.corpora[0].source = canonical(folder.write("payloads/a.json", "[1]").parent_path());
    std::filesystem::create_directory_symlink("payloads", folder.path() / "link");
    const Report report = stored(run);
    for (const char* name : {"payloads/run.json", "payloads/RUN.JSON", "link/run.json"}) {
        EXPECT_THAT([&] { exported(report, name); }, ThrowsMessage<InputError>(HasSubstr("is a corpus of the run")))
            << name;
    }
    for (const char* name : {"payloads/run.csv", "payloads.json"}) {
        EXPECT_THAT(exported(report, name), HasSubstr("decode")) << name;
    }
}

TEST_F(Export, TheUsersOwnProbesStayAtHome) {
    jsongauge::Run probed{.summary = {.kind = RunKind::Behave}, .plan = BehavePlan{.folder = "cases"}};
    probed.probes = {{.id = "a.json", .input = "sesame"}};
    probed.cells.emplace_back().evidence.probes = {{.returned = "sesame", .reason = "sesame became SESAME"}};
    jsongauge::Run builtIn = probed;
    builtIn.plan = BehavePlan();
    EXPECT_EQ(cutQuotedValues(builtIn), 0);
    EXPECT_EQ(cutQuotedValues(probed), 1);
    EXPECT_EQ(probed.probes[0].input, "…");
    EXPECT_EQ(probed.cells[0].evidence.probes[0], (ProbeResult{.returned = "…", .reason = "…"}));
}

TEST_F(Export, ARunThatCannotBeTrueIsRefusedWithItsPlace) {
    const Json whole = Json::parse(exported(stored(run), "run.json"));
    for (const auto& [pointer, value] : std::map<std::string, Json>{{"/cells/1/evidence/samples/0/2", 0},
                                                                    {"/cells/1/evidence/verdict", "great"},
                                                                    {"/cells/1/parameters/corpus", "b.json"},
                                                                    {"/cells/1/label", "base decode"},
                                                                    {"/cells/1/baseline", "yes"}}) {
        Json changed = whole;
        changed[Json::json_pointer(pointer)] = value;
        EXPECT_THAT(refusalOf(toText(changed)), HasSubstr("cells[1]: ")) << pointer;
    }
}

TEST_F(Export, CsvHasARowForEachResultAndNoFormula) {
    run.cells[2].cell.label = "=SUM(A1),\"x\"";
    run.cells[2].evidence.outcome->reason = " -2+3";
    const std::string csv = exported(stored(run), "run.CSV");
    EXPECT_EQ(std::ranges::count(csv, '\n'), 4);
    EXPECT_THAT(csv,
                AllOf(testing::StartsWith("run,label,group,series,engine,"),
                      HasSubstr(",exact,,,20,1000000,1000000,1000000,1000,1000,1000,,,,false,ns_per_op,2,2,2,faster,"),
                      HasSubstr("\r\n1,\"'=SUM(A1),\"\"x\"\"\","), HasSubstr(",wrong,' -2+3,,0,,,")));
}

TEST_F(Export, CsvEscapesControlCharacters) {
    run.cells[2].cell.label = std::string("\t=é\x1b[2J\r\n\x7f\xc2\x9b") + '\0';
    EXPECT_THAT(exported(stored(run), "run.csv"), HasSubstr(R"(1,\x09=é\x1b[2J\x0d\n\x7f\xc2\x9b\x00,)"));
}

TEST_F(Export, UsersTextStaysTextInMarkdownAndHtml) {
    run.summary.name = "<script>x</script> *a* @team";
    run.cells[1].cell.series = "a|b\nc_d";
    run.cells[1].evidence.differences = {{"base", Difference::Stage::Output, "/tags", 2, "[]", "null", "a nil slice"}};
    const Report report = stored(run);
    EXPECT_THAT(exported(report, "run.md"),
                AllOf(HasSubstr("## &lt;script>x&lt;/script> \\*a\\* @&#8203;team\n"),
                      HasSubstr("| a\\|b\\\\nc_d | exact | 1.00 ms | 1,000 | 1,000–1,000 | 2.00× faster |"),
                      HasSubstr("has \\[\\] where base has null, at /tags (2 places): a nil slice"),
                      HasSubstr("- broken – wrong: at /pin")));
    EXPECT_THAT(exported(report, "run.html"), AllOf(HasSubstr("<h1>&lt;script&gt;x"), Not(HasSubstr("<script")),
                                                    HasSubstr("2.00× faster"), HasSubstr("<h2>Method</h2>")));
}

TEST_F(Export, GoBenchmarksHoldEachCheckedSample) {
    const std::string text = exported(stored(run), "run.txt");
    const std::string name = "BenchmarkDecode/corpus=a.json/model=generic/io=buffer/engine=";
    EXPECT_THAT(text, AllOf(HasSubstr(name + "base/threads=1\t1\t2000000 ns/op\t500 MB/s\t12 allocs/op\n"),
                            HasSubstr("# " + name + "broken/threads=1 is wrong")));
    const Report back = importFiles({folder.path() / "run.txt"});
    ASSERT_EQ(test::resultsOf(back).size(), 2);
    const Result quick = test::labelled(back, name + "quick-2/threads=1");
    EXPECT_EQ(quick.samples, 20);
    EXPECT_EQ(quick.cell.series, "quick-2");
    EXPECT_EQ(quick.vsBaseline->speedup.median, 2);
}

TEST_F(Export, RandomTimesAndNamesSurviveGosFormat) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::mt19937 random(seed);
        jsongauge::Run written = test::inventedRun();
        std::vector<std::vector<double>> times;
        for (const char* awkward : {"a b", "é/=", "\t\x1b-4"}) {
            Evidence& evidence =
                test::addCell(written, awkward + std::to_string(random() % 100), 1, 1 + static_cast<int>(random() % 9));
            times.emplace_back();
            for (Sample& sample : evidence.samples) {
                sample.value = std::exp(std::uniform_real_distribution(12.0, 25.0)(random));
                times.back().push_back(sample.value);
            }
        }
        exported(stored(written), "run.txt");
        const jsongauge::Run back = elsewhere("run.txt");
        ASSERT_EQ(back.cells.size(), times.size()) << "seed " << seed;
        for (std::size_t cell = 0; cell < times.size(); ++cell) {
            const auto found = back.cells[cell].evidence.byRound(metric::nsPerOp);
            ASSERT_EQ(found.size(), times[cell].size());
            for (const auto& [round, time] : found) {
                EXPECT_NEAR(time, times[cell].at(round), time * 1e-5) << "seed " << seed;
            }
        }
    }
}

TEST_F(Export, AComparisonHasBothRunsButNoSamples) {
    const Report first = stored(run);
    const Report comparison = compareRuns(first, stored(run));
    for (const char* name : {"both.md", "both.html", "both.csv"}) {
        EXPECT_THAT(exported(comparison, name), AllOf(HasSubstr("quick-2 (run 1)"), HasSubstr("quick-2 (run 2)")));
    }
    EXPECT_THAT([&] { exported(comparison, "both.json"); }, ThrowsMessage<InputError>(HasSubstr("holds one run")));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "both.json"));
}

TEST(Writers, EachHasWhatQualifiesAFigure) {
    auto run = test::inventedRun();
    test::addCell(run, "a", 1000, 12);
    run.cells[0].cell.set(run.engines[0].capabilities[0].model = Model::Typed);
    run.engines[0].capabilities[0].note = "Of the cell.";
    run.notices = {"Of the run."};
    run.corpora[0].notices = {"Of the corpus."};
    run.corpora[0].typeCoverage = 0.125;
    const Report report = makeReport(run);
    for (const Writer& writer : writers()) {
        if (writer.needs == Writer::Needs::Payloads) {
            continue;
        }
        EXPECT_THAT(writer.write({.report = report, .run = &run}),
                    AllOf(HasSubstr("Of the cell"), HasSubstr("Of the run"), HasSubstr("Of the corpus"),
                          testing::ContainsRegex("fields for only 13|type_coverage")))
            << writer.title;
    }
}

}  // namespace
}  // namespace jsongauge
