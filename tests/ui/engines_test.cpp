#include <gmock/gmock.h>

#include "core/input/load.h"
#include "core/workspace/own_engines.h"
#include "tests/support/scripted_engine.h"
#include "tests/ui/lookup.h"
#include "tests/ui/wait.h"
#include "tests/ui/whole_window.h"
#include "ui/engines/engines_dialog.h"
#include "ui/plan/plan_panel.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::eventually;
using test::named;
using testing::ElementsAre;
using testing::HasSubstr;

/// Engines are registered in the test's folder.
class EnginesMenu : public test::WholeWindow {
protected:
    void SetUp() override {
        setenv("JSONGAUGE_ENGINE_HOME", folder.path().c_str(), 1);
        start();
        ASSERT_TRUE(eventually([&] { return knowsEngines(); }));
    }

    void TearDown() override {
        window.reset();
        setenv("JSONGAUGE_ENGINE_HOME", usualHome.c_str(), 1);
    }

    void type(const char* field, const QString& text) const { named<QLineEdit>(*window, field).setText(text); }
    std::string log() const { return named<QPlainTextEdit>(*window, "Engine log").toPlainText().toStdString(); }

    [[nodiscard]] bool press(const QString& text) const {
        for (QPushButton* button : window->findChild<EnginesDialog*>()->findChildren<QPushButton*>()) {
            if (button->text().remove('&') == text) {
                button->click();
            }
        }
        return eventually([&] { return !window->findChild<TaskLog*>()->busy(); });
    }

    std::string usualHome = std::getenv("JSONGAUGE_ENGINE_HOME");
};

TEST_F(EnginesMenu, AProgramIsAddedCheckedAndRemoved) {
    const int before = choices().engines.rowCount();
    test::writeScriptedEngine(folder, "my script", 1);
    command(*window, "Ctrl+Alt+A").trigger();
    type("Engine id", "mine");
    type("Engine command", "bash \"" + QString::fromStdString(folder.path() / "my script") + '"');
    ASSERT_TRUE(press("Add and check"));
    EXPECT_THAT(log(), HasSubstr("failed  an unknown request: it accepted"));
    ASSERT_EQ(choices().engines.rowCount(), before + 1);

    named<QTableView>(*window, "All engines").selectRow(before);
    ASSERT_TRUE(press("Remove"));
    EXPECT_EQ(choices().engines.rowCount(), before);
}

TEST_F(EnginesMenu, OneDialogComparesAnEngineWithItsVariant) {
    choices().files.choose({corpusFromBytes("one", "[1]")});
    named<QDoubleSpinBox>(*window, "Time limit").setValue(1);
    command(*window, "Ctrl+Alt+V").trigger();
    named<QComboBox>(*window, "Engine to vary").setCurrentText("nlohmann");
    named<QPlainTextEdit>(*window, "Variants").setPlainText("v9");
    ASSERT_TRUE(press("Add and compare"));
    EXPECT_THAT(log(), HasSubstr("settings only"));

    named<QPlainTextEdit>(*window, "Variants").setPlainText("MALLOC_ARENA_MAX=1");
    ASSERT_TRUE(press("Add and compare"));
    ASSERT_TRUE(eventually([&] { return window->windowTitle().startsWith("one"); }));
    EXPECT_THAT(workspace.run(1).engines, ElementsAre(testing::Field(&EngineInfo::id, "nlohmann"),
                                                      testing::Field(&EngineInfo::id, "nlohmann@MALLOC_ARENA_MAX=1")));
}

TEST_F(EnginesMenu, APlanCanUseOnlyTheVariantsAndModulesThatTheUserNamed) {
    const std::string module = folder.write("shop/go.mod", "module shop\n").parent_path();
    const std::vector corpora{corpusFromBytes("one", "[1]")};
    const CodecPlan typed{.models = {Model::Typed}, .goType = {module, "Order"}};
    for (const CodecPlan& plan : {typed, CodecPlan{.engines = {"nlohmann@A=1"}}}) {
        EXPECT_THAT([&] { workspace.measure(plan, corpora, [](const Progress&) {}, {}); },
                    testing::ThrowsMessage<InputError>(HasSubstr("a plan cannot")));
    }
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "cache"));

    command(*window, "Ctrl+Alt+G").trigger();
    type("Go module", QString::fromStdString(module));
    type("Go type", "Order");
    ASSERT_TRUE(press("Use and run"));
    EXPECT_EQ(choices().plan()->goType, typed.goType);
    EXPECT_EQ(choices().plan()->models, typed.models);
    EXPECT_NO_THROW(
        workspace.forecast({.engines = {"goccy"}, .models = {Model::Typed}, .goType = typed.goType}, corpora));
}

}  // namespace
}  // namespace jsongauge::ui
