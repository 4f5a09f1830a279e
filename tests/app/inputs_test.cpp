#include "tests/app/command_line.h"
#include "tests/support/ordinary_inputs.h"

namespace jsongauge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Inputs : public CommandLine {
protected:
    /// The verdict and reason of each engine's decode.
    Json decoded(const std::string& text, const std::string& options) const {
        folder.write("a.json", text);
        return shell("jsongauge run a.json --op decode --budget 0.001 --throughput-only --json " + options)
            .json()["results"];
    }
};

TEST_F(Inputs, EachOrdinaryFileLoadsOrIsRefusedWithItsPlaceAndCause) {
    for (const OrdinaryInput& input : ordinaryInputs()) {
        SCOPED_TRACE(input.name);
        folder.write("in/" + input.name, input.bytes);
        for (const std::string& source : {"'in/" + input.name + "'", "- < 'in/" + input.name + "'"}) {
            const Finished inspected = shell("jsongauge inspect --json " + source);
            EXPECT_EQ(inspected.status, input.refusal.empty() ? 0 : 2);
            EXPECT_EQ(inspected.json().value("documents", 0), input.documents);
            EXPECT_EQ(inspected.json().value("numbers", 0), input.numbers);
            EXPECT_THAT(inspected.err, HasSubstr(input.refusal));
        }
    }
    const Finished all =
        shell("jsongauge run in --engine nlohmann --op decode --budget 0.001 --throughput-only --json");
    EXPECT_EQ(all.status, 2);
    const Json results = all.json()["results"];
    EXPECT_EQ(results.size(), std::ranges::count(ordinaryInputs(), "", &OrdinaryInput::refusal));
    for (const Json& result : results) {
        EXPECT_EQ(result["verdict"], result["corpus"] == "huge integer.json" ? "lossy" : "exact") << result;
    }
}

TEST_F(Inputs, AnIntegerBeyond64BitsFailsOrRoundsAndDepthFortyIsExact) {
    const Json big = decoded("[123456789012345678901234567890]", "--engine simdjson,rapidjson-strict");
    EXPECT_EQ(big[0]["verdict"], "failed");
    EXPECT_EQ(big[1]["verdict"], "lossy");
    EXPECT_EQ(decoded(std::string(40, '[') + std::string(40, ']'), "--engine boost-json")[0]["verdict"], "exact");
}

TEST_F(Inputs, ManySmallFilesAreOneCorpusAlsoInAPlanAndARepeat) {
    for (int index = 0; index < 30; ++index) {
        folder.write("payloads/" + std::to_string(index) + ".json", std::to_string(index));
    }
    EXPECT_EQ(shell("jsongauge inspect payloads --json").json()["documents"], 30);
    const Finished repeated = shell(
        "set -e; jsongauge run payloads --as-one --engine nlohmann --op decode --budget 0.001 --throughput-only "
        "--save-plan plan.json >&2; jsongauge run --plan plan.json >&2; jsongauge repeat 1 --save-plan again.json >&2; "
        "cmp plan.json again.json; jsongauge repeat 1 --json");
    ASSERT_EQ(repeated.status, 0) << repeated.err;
    ASSERT_EQ(repeated.json()["results"].size(), 1);
    EXPECT_EQ(repeated.json()["results"][0]["corpus"], "payloads/");
}

TEST_F(Inputs, AnExportNeitherJoinsAMeasuredFolderNorQuotesItsBadFiles) {
    folder.write("payloads/a.json", "\xEF\xBB\xBF[1]");
    folder.write("payloads/b.json", R"({"phone": 0123456789})");
    const Finished loaded = shell("jsongauge load payloads --engine nlohmann --io buffer --rounds 1 --duration 0.1");
    ASSERT_EQ(loaded.status, 0) << loaded.err;
    EXPECT_THAT(loaded.err, AllOf(HasSubstr("0123456789"), HasSubstr("1 of them, such as a.json, loaded with")));
    for (const std::string file : {"payloads/a.json", "payloads/../payloads/new.json"}) {
        const Finished refused = shell("jsongauge export 1 -o " + file);
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr("is a corpus of the run"));
    }
    ASSERT_EQ(shell("jsongauge export 1 -o payloads.json").status, 0);
    EXPECT_THAT(contentOf(folder.path() / "payloads.json"), AllOf(HasSubstr("b.json"), Not(HasSubstr("0123456789"))));
}

TEST_F(Inputs, AFileThatIsReplacedOrRemovedDuringARunIsMeasuredAsItWasLoaded) {
    folder.write("a.json", "[1, 2, 3]");
    const Finished run = shell(R"(
        jsongauge inspect a.json --json > before
        jsongauge run a.json --engine nlohmann,rapidjson --budget 1 --json & id=$!
        until jsongauge show last > /dev/null 2>&1; do sleep 0.02; done
        echo '{"other": true' > a.json; sleep 0.2; rm a.json; wait $id)");
    ASSERT_EQ(run.status, 0) << run.err;
    const Json report = run.json();
    EXPECT_EQ(report["corpora"][0]["digest"], Json::parse(contentOf(folder.path() / "before"))["digest"]);
    for (const Json& result : report["results"]) {
        EXPECT_EQ(result["verdict"], "exact");
    }
}

TEST_F(Inputs, WhatIsPastALimitIsRefusedUnderACapOnMemoryAndTime) {
    // A sanitizer reserves more address space than any cap allows.
    const std::string capped = std::string("ulimit -t 20; ") + (JSONGAUGE_SANITIZED ? "" : "ulimit -v 1000000; ");
    for (const auto& [script, refusal] : std::initializer_list<std::pair<std::string, std::string>>{
             {"truncate -s 3G a.json; jsongauge inspect a.json", "a.json: larger than the limit of 2000 MB"},
             {"head -c 50M /dev/zero | tr '\\0' '[' > b.json; jsongauge inspect b.json", "b.json:1:1025: nested"},
             {"echo 1 | gzip | gzip | gzip | gzip | gzip > c.gz; jsongauge inspect c.gz",
              "c.gz: compressed more than 4 times"},
             {"head -c 100M /dev/zero | gzip -1 > d; for _ in {1..21}; do cat d; done > d.gz; jsongauge inspect d.gz",
              "d.gz: larger than the limit of 2000 MB once decompressed"},
             {"head -c 100M /dev/zero | gzip -1 > e; for _ in {1..11}; do cat e; done > e.gz; jsongauge inspect e.gz",
              JSONGAUGE_SANITIZED ? "e.gz: " : "e.gz: there is not enough memory"},
             {"jsongauge load --connections 10001", "10000"},
             {"jsongauge load --duration 86401", "86400"},
             {"jsongauge run sample:notes --budget 604801", "604800"},
             {"JSONGAUGE_ENGINE_MEMORY_MB=lots jsongauge engines", "must be a whole number"}}) {
        const Finished refused = shell(capped + script);
        EXPECT_EQ(refused.status, 2) << script;
        EXPECT_THAT(refused.err, HasSubstr(refusal));
    }
}

TEST_F(Inputs, ANameStaysTextInTheTerminalAndInEveryExport) {
    folder.write("in/=1+1 <b>&\"x'\n\x1b[31m\xe9.json", "[1]");
    const Finished run = shell(R"(
        set -e; cd in; jsongauge run ./* --engine nlohmann --op decode --budget 0.001; cd ..
        for command in runs 'show 1' 'history 1 nlohmann'; do jsongauge $command; done
        for kind in svg html csv md txt json; do jsongauge export 1 -o run.$kind; done
        printf 'Benchmark<i>\033[2J/=x 1 5 ns/op\n' > bench.txt; jsongauge import bench.txt
        jsongauge export 2 -o bench.html; jsongauge export 2 -o bench.svg)");
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.out + run.err, AllOf(HasSubstr("=1+1 <b>&\"x'"), HasSubstr("\\xE9.json"), Not(HasSubstr("\x1b"))));
    for (const char* file : {"run.svg", "run.html"}) {
        EXPECT_THAT(contentOf(folder.path() / file),
                    AllOf(HasSubstr("=1+1 &lt;b&gt;&amp;"), Not(HasSubstr("<b>&")), Not(HasSubstr("\x1b"))))
            << file;
    }
    for (const char* file : {"bench.svg", "bench.html"}) {
        EXPECT_THAT(contentOf(folder.path() / file),
                    AllOf(HasSubstr("&lt;i&gt;"), Not(HasSubstr("<i>")), Not(HasSubstr("\x1b"))))
            << file;
    }
    EXPECT_THAT(contentOf(folder.path() / "run.csv"), AllOf(HasSubstr(",\"'=1+1 <b>&\"\"x'"), Not(HasSubstr(",\"=1"))));
}

}  // namespace
}  // namespace jsongauge::test
