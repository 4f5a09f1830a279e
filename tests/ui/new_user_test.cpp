// What a new user comes to do, with only the mouse and keys of the real window.

#include <gmock/gmock.h>

#include <QStandardPaths>

#include "tests/ui/pixels.h"
#include "tests/ui/screen.h"
#include "tests/ui/wait.h"
#include "ui/style/theme.h"

namespace jsongauge {
namespace {

using test::eventually;
using test::xdotool;
using testing::AllOf;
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
        xdotool({"key", "ctrl+t", "3", "Tab", "ctrl+shift+m"});
        ASSERT_NO_FATAL_FAILURE(drop(dropped));
        ASSERT_TRUE(completesRun());
    }
};

TEST_F(NewUser, LearnsWhichGoCodecSuitsTheirPayloadsWithOneDropAndOneClick) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines were not built";
    }
    folder.write("payloads/orders.json", records());
    folder.write("payloads/ids.json", R"({"id":9007199254740993})");
    folder.write("payloads/page.json", R"({"items":[{"name":"a","price":1.5}],"next":"b"})");
    ASSERT_NO_FATAL_FAILURE(open());
    ASSERT_NO_FATAL_FAILURE(drop(folder.path() / "payloads"));
    ASSERT_TRUE(completesRun());
    const std::string summary = ask({"show", "last"})["decision"].toObject()["summary"].toString().toStdString();
    // Where "Copy summary" is. The click is repeated only because the window reads a run a moment after the store has
    // it.
    const std::filesystem::path pasted = folder.path() / "pasted.txt";
    EXPECT_TRUE(eventually(
        [&] {
            xdotool({"mousemove", "1060", "85", "click", "1"});
            return pasteInto(pasted) && test::contentOf(pasted) == summary;
        },
        300));
    EXPECT_THAT(summary,
                AllOf(HasSubstr("what you use today"), HasSubstr("over your 3 files"),
                      HasSubstr("Every value comes through unchanged."), HasSubstr("The structs were inferred")));
    EXPECT_LE(std::ranges::count(summary, '\n'), 14);
}

TEST_F(NewUser, PastesAndExportsUnderWayland) {
    if (QStandardPaths::findExecutable("weston").isEmpty() || QStandardPaths::findExecutable("wl-copy").isEmpty()) {
        GTEST_SKIP() << "Weston or wl-clipboard is not installed";
    }
    ASSERT_NO_FATAL_FAILURE(startCompositor());
    const ChildProcess clipboard(
        {.command = {"wl-copy", "--foreground", "--type", "text/plain", R"({"pasted":[1,2]})"}});
    startApplication();
    // Nothing outside the compositor sees its windows, so keys are pressed until they have had their effect.
    ASSERT_TRUE(eventually([&] {
        xdotool({"key", "ctrl+v", "sleep", "2"});
        return !runs().isEmpty();
    }));
    EXPECT_EQ(runs().last()["title"], "pasted text");
    const std::filesystem::path image = folder.path() / "charts.svg";
    ASSERT_TRUE(eventually([&] {
        xdotool({"key", "ctrl+e", "sleep", "2", "key", "ctrl+a", "type", image.c_str()});
        xdotool({"key", "Return", "sleep", "2"});
        return exists(image);
    }));
    EXPECT_THAT(test::contentOf(image), HasSubstr("pasted text"));
}

TEST_F(NewUser, LearnsWhetherJsonV2WouldSlowAnApiAndWhy) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines were not built";
    }
    ASSERT_NO_FATAL_FAILURE(open());
    xdotool({"key", "ctrl+shift+t"});
    ASSERT_TRUE(focus("^Load Test"));
    // The first preset has the engines of the notes API.
    xdotool({"key", "alt+p", "Down", "Home"});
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
    for (const char* text : {"Under load, ", "json/v2 · stream", "json/v2 · buffer", "req/s", "vs today"}) {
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
    EXPECT_GT(test::countPixels(test::strip(pixelsOf(pasted), 0, 0.5), ui::Theme::of(false).accent), 300);

    xdotool({"key", "ctrl+alt+shift+c"});
    ASSERT_TRUE(eventually([&] { return pasteInto(pasted) && pixelsOf(pasted).width() < 2560; }, 200));
    EXPECT_GT(test::countPixels(pixelsOf(pasted), ui::Theme::of(false).accent), 20);
}

TEST_F(NewUser, SavesTheChartsOfADroppedFileAndFindsThemAgainAfterARestart) {
    ASSERT_NO_FATAL_FAILURE(measure(folder.write("50% é.json", records())));

    const std::string svg = exportWhen(folder.path() / "charts.svg", isFinished);
    for (const char* text : {"50% é.json · decode", "Latency", "CPU share", "MB/s", "vs today"}) {
        EXPECT_THAT(svg, HasSubstr(text));
    }

    const std::filesystem::path png = folder.path() / "charts.png";
    ASSERT_NO_FATAL_FAILURE(exportAs(png));
    const QImage before(png.c_str());
    ASSERT_EQ(before.width(), 2560);
    const ui::Theme& theme = ui::Theme::of(false);
    EXPECT_GT(test::countPixels(test::strip(before, 0.2, 0.45), theme.accent), 300) << "the pick's throughput";
    EXPECT_GT(test::countPixels(test::strip(before, 0.52, 0.78), theme.accent), 20) << "its latency";
    EXPECT_GT(test::countPixels(test::strip(before, 0.78, 1), ui::blend(theme.accent, theme.surface, 0.4)), 300)
        << "CPU share";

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
