#include <set>

#include "tests/app/command_line.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;

constexpr const char* shopTypes = R"(package shop

import (
	"encoding/json"
	"fmt"
	"time"
)

type Cents int64

func (c Cents) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, `{ "cents": %d }`, c), nil }
func (c *Cents) UnmarshalJSON(text []byte) error {
	var held struct{ Cents int64 }
	err := json.Unmarshal(text, &held)
	*c = Cents(held.Cents)
	return err
}

type Order struct {
	UserID int               `json:"userId"`
	Count  int               `json:"count,omitempty"`
	Note   string            `json:"note,omitempty"`
	Tags   []string          `json:"tags"`
	Labels map[string]string `json:"labels"`
	Wait   time.Duration     `json:"wait"`
	Price  Cents             `json:"price"`
}
)";

class Migrate : public test::WithTools {
protected:
    void SetUp() override {
        if (lacksGo()) {
            GTEST_SKIP() << "the Go engines are not built";
        }
        folder.write("shop/go.mod", "module example.com/shop\n\ngo 1.24\n");
        folder.write("shop/types.go", shopTypes);
        folder.write("orders.json", R"([{"userid":7,"count":0,"note":"secret<","wait":1500,"price":{"cents":250}}])");
    }

    Json migrationTo(const std::string& engine) const {
        const Finished done =
            run("jsongauge migrate orders.json --from go1.26-json --go-module shop --go-type Order "
                "--budget 0.1 --patch tags.patch --json --to " +
                engine);
        EXPECT_EQ(done.status, 0) << done.err;
        return done.json()["migration"];
    }

    /// Each as "FIELD: CAUSE: REMEDY", after "made up " where no payload shows it.
    static std::set<std::string> rowsOf(const Json& changes) {
        std::set<std::string> rows;
        for (const Json& each : changes) {
            rows.insert((each.contains("made_up") ? "made up " : "") + each.value("field", "") + ": " +
                        each.value("cause", "") + (each["remedy"].is_null() ? "" : ": " + each.value("remedy", "")));
        }
        return rows;
    }
};

TEST_F(Migrate, ToV2EveryChangeHasItsRemedyAndWhatIsHandedOverWorks) {
    const Json found = migrationTo("go1.27-json-v2");
    EXPECT_THAT(rowsOf(found["changes"]),
                IsSupersetOf({"Order.Tags: a nil slice: json.FormatNilSliceAsNull(true)",
                              "Order.Labels: a nil map: json.FormatNilMapAsNull(true)",
                              "Order.UserID: field case: json.MatchCaseInsensitiveNames(true)",
                              "Order.Count: omitempty: omitzero", ": a duration: jsonv1.FormatDurationAsNano(true)",
                              ": HTML escaping: jsontext.EscapeForHTML(true)",
                              "made up Order.Labels: key order: json.Deterministic(true)",
                              "made up : a duplicate key: jsontext.AllowDuplicateNames(true)",
                              "made up : invalid UTF-8: jsontext.AllowInvalidUTF8(true)"}));
    EXPECT_EQ(found["remaining"], Json::array());
    EXPECT_EQ(found["speedup"], nullptr) << "v2 refuses the duration";
    EXPECT_GT(found["remedied_speedup"]["median"].get<double>(), 0);
    EXPECT_THAT(found.value("call", ""), HasSubstr("MatchCaseSensitiveDelimiter"));
    EXPECT_THAT(found.value("call", ""), testing::Not(testing::ContainsRegex("OmitEmptyWith|FormatByteArray")));
    EXPECT_EQ(run("ls shop").out, "go.mod\ntypes.go\n");
    EXPECT_EQ(test::contentOf(folder.path() / "shop/types.go"), shopTypes);

    EXPECT_EQ(run("jsongauge export 1 -o run.json --with-corpora >&2; jsongauge import run.json --json")
                  .json()["migration"]["changes"],
              found["changes"]);
    EXPECT_THAT(run("jsongauge export 1 -o a.md >&2; cat a.md").out,
                testing::ContainsRegex(
                    "^## You can switch to .*Order.Tags . encoding . null .*```.*count,omitzero.*<details>"));

    folder.write("shop/codec/call.go", found.value("call", ""));
    const Finished built =
        run("cd shop; git apply ../tags.patch; grep -c omitzero types.go\n"
            "PATH=$PATH:/usr/local/go/bin GOTOOLCHAIN=go1.27.3 go build -trimpath ./...");
    EXPECT_EQ(built.status, 0) << built.err;
    EXPECT_EQ(built.out, "1\n");
}

TEST_F(Migrate, ToSonicOnlyAnEscapeRemainsAndTheThreeGoUnderLoad) {
    const Json found = migrationTo("sonic");
    EXPECT_THAT(rowsOf(found["changes"]),
                IsSupersetOf({": whitespace: CompactMarshaler: true", ": HTML escaping: EscapeHTML: true"}));
    EXPECT_THAT(rowsOf(found["remaining"]), testing::ElementsAre("made up : string escapes"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "tags.patch"));

    Json plan = Json::parse(run("jsongauge repeat 1 --save-plan plan.json >&2; cat plan.json").out);
    EXPECT_EQ(plan["migrate"], true);
    for (const char* key : {"migrate", "baseline", "models", "threads", "budget_s"}) {
        plan.erase(key);
    }
    plan.update({{"kind", "load"}, {"ops", {"encode"}}, {"rounds", 1}, {"duration_s", 0.05}, {"warmup_s", 0}});
    folder.write("load.json", toText(plan));
    const Finished served = run("jsongauge load --plan load.json --json");
    ASSERT_EQ(served.status, 0) << served.err;
    EXPECT_EQ(served.json()["results"][2]["engine"], "sonic+remedies");
    EXPECT_EQ(served.json()["results"][2]["verdict"], "exact");
}

TEST_F(Migrate, EachFileGetsTheTypeThatCoversItFromAWorkspaceWithAVendorFolder) {
    folder.write("go.work", "go 1.24\n\nuse (\n\t./shop\n\t./common\n)\n");
    folder.write("common/go.mod", "module example.invalid/common\n\ngo 1.24\n");
    folder.write("common/id.go", "package common\n\ntype ID int\n");
    folder.write("shop/go.mod", "module example.com/shop\n\ngo 1.24\n\nrequire example.invalid/money v1.2.3\n");
    folder.write("vendor/modules.txt",
                 "## workspace\n# example.invalid/money v1.2.3\n## explicit; go 1.22\nexample.invalid/money\n");
    folder.write("vendor/example.invalid/money/money.go", "package money\n\ntype Of[T any] struct{ Units T }\n");
    folder.write("shop/billing/internal/api/bill.go",
                 "package api\n\nimport (\n\t\"example.invalid/common\"\n\t\"example.invalid/money\"\n)\n\n"
                 "type Bill struct {\n\tNumber common.ID\n\tTotal money.Of[int]\n}\n");
    folder.write("bill.json", R"({"Number": 1, "Total": {"Units": 2}})");
    const Finished done =
        run("jsongauge migrate orders.json bill.json --from go1.26-json --to goccy --go-module shop "
            "--go-type orders.json=Order --budget 0.1 --json");
    ASSERT_EQ(done.status, 0) << done.err;
    EXPECT_THAT(done.err, HasSubstr("bill.json is decoded into Bill"));
    EXPECT_EQ(done.json()["migration"]["changes"], Json::array());
    for (const Json& corpus : done.json()["corpora"]) {
        EXPECT_GT(corpus["type_coverage"].get<double>(), 0.8) << corpus;
    }

    folder.write("common/id.go", "package common\n\ntype ID nothing\n");
    const Finished broken = run("jsongauge migrate bill.json --from go1.26-json --to goccy --go-module shop");
    EXPECT_EQ(broken.status, 2);
    EXPECT_THAT(broken.err, HasSubstr("undefined: nothing"));
}

TEST_F(Migrate, NothingThatWasNotComparedCountsAsAlike) {
    folder.write("shop/more.go", R"(package shop

import "errors"

type Status int

func (s Status) MarshalText() ([]byte, error) {
	if s == 0 {
		return nil, errors.New("no status")
	}
	return []byte("paid"), nil
}

func (s *Status) UnmarshalText(text []byte) error {
	if *s = 1; string(text) != "paid" {
		return errors.New("unknown status")
	}
	return nil
}

type Sheet struct {
	Status Status
	Tags   []string
	Grid   [][]int
}
)");
    folder.write("a.json", R"({"Status": "paid", "Tags": ["x"], "Grid": [[1]]})");
    folder.write("b.json", R"({"Status": "lost", "Tags": ["x"]})");
    folder.write("c.json", R"({"other": 1})");
    const std::string migrate =
        "jsongauge migrate --from go1.26-json --to go1.27-json-v2 --go-module shop --go-type Sheet --budget 0.1 ";
    const Json found = run(migrate + "a.json b.json --json").json()["migration"];
    EXPECT_THAT(rowsOf(found["changes"]),
                testing::Contains("made up Sheet.Tags: a nil slice: json.FormatNilSliceAsNull(true)"));
    EXPECT_THAT(found.value("summary", ""), HasSubstr("Today's codec fails on b.json"));
    EXPECT_THAT(run(migrate + "a.json c.json").err, testing::ContainsRegex("c.json[^\n]* cannot be compared"));

    folder.write("grid.json", "[[1, 2], [3]]");
    const Json grid =
        run("jsongauge migrate grid.json --from go1.26-json --to go1.27-json-v2 --budget 0.1 --json").json();
    EXPECT_THAT(rowsOf(grid["migration"]["changes"]),
                testing::Contains("made up : a nil slice: json.FormatNilSliceAsNull(true)"));
}

TEST_F(Migrate, AnotherLanguageGetsItsChangesWithoutRemedies) {
    folder.write("a.json", R"({"b": 1, "a": "secret"})");
    const Finished done =
        run("jsongauge migrate a.json --from nlohmann --to rapidjson --model generic --budget 0.1 --json");
    ASSERT_EQ(done.status, 0) << done.err;
    const Json found = done.json()["migration"];
    EXPECT_THAT(rowsOf(found["remaining"]), IsSupersetOf({": key order", "made up : invalid UTF-8"}));
    EXPECT_EQ(found["speedup"], found["remedied_speedup"]);
    EXPECT_THAT(run("jsongauge migrate a.json --from nlohmann --to goccy").err, HasSubstr("of one language"));
}

}  // namespace
}  // namespace jsongauge
