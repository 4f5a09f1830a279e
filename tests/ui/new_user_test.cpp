// What a new user comes to do, with only the mouse and keys of the real window.

#include <gmock/gmock.h>

#include "tests/ui/pixels.h"
#include "tests/ui/screen.h"
#include "tests/ui/wait.h"
#include "ui/style/theme.h"

namespace jsongauge {
namespace {

using test::eventually;
using test::xdotool;
using testing::ContainsRegex;
using testing::HasSubstr;

std::string records() {
    std::string text = "[";
    for (int id = 0; id < 400; ++id) {
        text += R"({"id":)" + std::to_string(id) + R"(,"name":"café","tags":["a","b"],"score":0.5},)";
    }
    text.back() = ']';
    return text;
}

bool has(const std::string& text, const char* part) {
    return text.find(part) != std::string::npos;
}

bool isFinished(const std::string& exported) {
    return !has(exported, "incomplete run");
}

bool lacksGo() {
    return std::getenv("JSONGAUGE_REQUIRE_ALL_ENGINES") == nullptr &&
           !exists(std::filesystem::path(JSONGAUGE_ENGINE_DIR) / "go1.27-json-v2");
}

class NewUser : public test::Screen {
protected:
    void open() {
        startApplication();
        ASSERT_TRUE(focus("^jsongauge$"));
    }

    void measure(const std::filesystem::path& dropped) {
        ASSERT_NO_FATAL_FAILURE(open());
        xdotool({"key", "ctrl+t", "3", "Tab"});
        ASSERT_NO_FATAL_FAILURE(drop(dropped));
        ASSERT_TRUE(completesRun());
    }
};

TEST_F(NewUser, LearnsWhichGoCodecSuitsTheirPayloads) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines were not built";
    }
    folder.write("payloads/orders.json", records());
    folder.write("payloads/ids.json", R"({"id":9007199254740993})");
    ASSERT_NO_FATAL_FAILURE(measure(folder.path() / "payloads"));

    xdotool({"key", "alt+g", "alt+g"});
    const std::string report = exportWhen(folder.path() / "answer.md", [](const std::string& text) {
        return isFinished(text) && has(text, "sonic") && !has(text, "nlohmann");
    });
    for (const char* group : {"orders.json · decode", "orders.json · encode", "ids.json · decode"}) {
        EXPECT_THAT(report, ContainsRegex("### " + std::string(group) + "[^#]*\\| goccy \\| [a-z]+ \\| [0-9]"));
    }
    EXPECT_THAT(report, ContainsRegex("- (go|sonic|jsoniter|segmentio)[^\n]* decoding orders.json"));
    EXPECT_THAT(report, HasSubstr("lossy: 1 integer rounded to a double, at /id"));
    EXPECT_THAT(report, HasSubstr("Only the Go engines of this run are shown."));
}

TEST_F(NewUser, LearnsWhetherJsonV2WouldSlowAnApiAndWhy) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines were not built";
    }
    ASSERT_NO_FATAL_FAILURE(open());
    xdotool({"key", "ctrl+shift+t"});
    ASSERT_TRUE(focus("^Load Test"));
    for (const auto& [field, value] : {std::pair{"alt+a", "0"}, {"alt+t", "0.3"}, {"alt+n", "6"}}) {
        xdotool({"key", field, "ctrl+a", "type", value});
    }
    // Start is enabled once the form has its estimate.
    ASSERT_TRUE(eventually(
        [&] {
            xdotool({"key", "Return"});
            return windowTitled("^Load Test").isEmpty();
        },
        300));
    ASSERT_TRUE(completesRun());
    ASSERT_TRUE(focus("^notes-read.* jsongauge$"));

    const std::string charts = exportWhen(folder.path() / "whether.svg", isFinished);
    for (const char* text : {"go1.27-json-v2/stream", "go1.27-json-v2/buffer", "req/s", "baseline"}) {
        EXPECT_THAT(charts, HasSubstr(text));
    }
    EXPECT_THAT(exportWhen(folder.path() / "why.md", isFinished),
                ContainsRegex("go1.27-json-v2/stream sends a response in [0-9.]+ writes"));
    xdotool({"key", "ctrl+p"});
    EXPECT_THAT(exportWhen(folder.path() / "where.svg", isFinished), HasSubstr("(*conn).serve"));
}

TEST_F(NewUser, PastesAChartIntoAPullRequest) {
    ASSERT_NO_FATAL_FAILURE(measure(folder.write("orders.json", records())));
    exportWhen(folder.path() / "charts.svg", isFinished);
    const std::filesystem::path pasted = folder.path() / "pasted.png";
    ASSERT_FALSE(pasteInto(pasted));

    xdotool({"key", "ctrl+shift+c"});
    ASSERT_TRUE(eventually([&] { return pasteInto(pasted); }, 200));
    ASSERT_NO_FATAL_FAILURE(exportAs(folder.path() / "saved.png"));
    const auto pixelsOf = [](const std::filesystem::path& file) {
        return QImage(file.c_str()).convertToFormat(QImage::Format_RGB32);
    };
    EXPECT_EQ(pixelsOf(pasted).width(), 2560);
    EXPECT_EQ(pixelsOf(pasted).size(), pixelsOf(folder.path() / "saved.png").size());
    EXPECT_GT(test::countPixels(test::strip(pixelsOf(pasted), 0.77, 1), ui::Theme::of(false).engineColor(0)), 300);

    xdotool({"key", "ctrl+alt+shift+c"});
    ASSERT_TRUE(eventually([&] { return pasteInto(pasted) && pixelsOf(pasted).width() < 2560; }, 200));
    EXPECT_GT(test::countPixels(pixelsOf(pasted), ui::Theme::of(false).engineColor(0)), 20);
}

TEST_F(NewUser, SavesTheChartsOfADroppedFileAndFindsThemAgainAfterARestart) {
    ASSERT_NO_FATAL_FAILURE(measure(folder.write("50% é.json", records())));

    const std::string svg = exportWhen(folder.path() / "charts.svg", isFinished);
    for (const char* text : {"50% é.json · decode", "simdjson", "nlohmann", "MB/s", "baseline"}) {
        EXPECT_THAT(svg, HasSubstr(text));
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
