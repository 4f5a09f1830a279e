#include <gmock/gmock.h>
#include <qtestkeyboard.h>

#include <QApplication>
#include <QMessageBox>
#include <QProgressBar>
#include <QSettings>
#include <QSpinBox>
#include <QTextEdit>

#include "core/model/conditions.h"
#include "core/model/json/values.h"
#include "core/store/store.h"
#include "core/workspace/workspace.h"
#include "tests/support/files.h"
#include "tests/support/invented_run.h"
#include "tests/ui/lookup.h"
#include "tests/ui/wait.h"
#include "tests/ui/whole_window.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::eventually;
using test::named;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// What the window says of the machine, and does about a run that it left in doubt.
class Machine : public test::WholeWindow {
protected:
    QPushButton& offer() const { return named<QPushButton>(*window, "Continue This Run"); }
    std::string answer() const { return named<QLabel>(*window, "Doctor's answer").text().toStdString(); }

    void askDoctor(int seconds) {
        named<QSpinBox>(*window, "Doctor's time").setValue(seconds);
        command(*window, "Ctrl+Alt+D").trigger();
        // Until then, Escape would be the main window's.
        ASSERT_TRUE(eventually([&] { return QApplication::activeWindow() == &named<QWidget>(*window, "Doctor"); }));
    }

    /// Starts the window on a run that would take an hour.
    void startLongRun() {
        const CodecPlan plan{.engines = {"nlohmann"}, .ops = {Op::Decode}, .budgetSeconds = 3600};
        QSettings().setValue("question", toQt(toText(toJson(plan))));
        start({folder.write("long.json", "[1]")});
        ASSERT_TRUE(eventually([&] { return shows("long.json"); }));
    }

    void showInvented(int rounds, const Properties& machine = {}) {
        jsongauge::Run run = test::inventedRun();
        run.machine.insert(machine.begin(), machine.end());
        test::addCell(run, "slow", 2000, rounds);
        test::addCell(run, "quick", 1000, rounds);
        Store(workspace.databasePath()).add(run);
        start();
        ASSERT_TRUE(eventually([&] { return shows("a.json"); }));
    }
};

TEST_F(Machine, TheDoctorCanBeCancelledAndThenAnswersWithoutStoringARun) {
    start();
    askDoctor(3600);
    ASSERT_TRUE(eventually([&] { return answer().starts_with("Measuring"); }));
    EXPECT_TRUE(named<QProgressBar>(*window, "Doctor's progress").isVisible());
    QTest::keyClick(&named<QWidget>(*window, "Doctor"), Qt::Key_Escape);
    askDoctor(1);
    ASSERT_TRUE(eventually([&] { return !measuring(); }));
    EXPECT_THAT(answer(), HasSubstr("this machine"));
    EXPECT_THAT(textOf("Diagnosis"), AllOf(HasSubstr("against itself"), HasSubstr("steal time")));
    EXPECT_FALSE(named<QProgressBar>(*window, "Doctor's progress").isVisible());
    EXPECT_TRUE(workspace.runs().empty());
}

TEST_F(Machine, CancellingAWaitingDoctorLeavesTheRunAloneAndTheRunCanBeContinued) {
    startLongRun();
    askDoctor(3600);
    EXPECT_THAT(answer(), HasSubstr("Waiting"));
    QTest::keyClick(&named<QWidget>(*window, "Doctor"), Qt::Key_Escape);
    ASSERT_TRUE(measuring());
    EXPECT_FALSE(offer().isVisible());

    command(*window, "Esc").trigger();
    ASSERT_TRUE(eventually([&] { return !measuring() && offer().isVisible(); }));
    EXPECT_EQ(offer().text(), "Interrupted: continue");
    const auto samples = [&] { return workspace.run(1).cells.at(0).evidence.samples.size(); };
    const std::size_t before = samples();
    offer().click();
    ASSERT_TRUE(eventually([&] { return samples() > before && !offer().isVisible(); }));
    EXPECT_EQ(workspace.runs().size(), 1U);
}

TEST_F(Machine, OnlyAnUnresolvedRunIsOfferedAndARefusalSaysWhy) {
    showInvented(30);
    EXPECT_FALSE(offer().isVisible() || command(*window, "Ctrl+Alt+U").isEnabled());
    showInvented(2);
    EXPECT_TRUE(offer().isVisible());
    EXPECT_EQ(offer().text(), "Measure more");
    command(*window, "Ctrl+Alt+U").trigger();
    ASSERT_TRUE(eventually([&] { return !measuring(); }));
    EXPECT_THAT(textOf("Messages"), HasSubstr("run 2 cannot be continued"));
}

TEST_F(Machine, TheDetailsHaveTheRecordedConditions) {
    showInvented(30, {{condition::power, "battery"}, {condition::steal, "0.001"}, {condition::governor, "<b>&"}});
    EXPECT_THAT(textOf("Details"), AllOf(HasSubstr("battery (disturbing)"), HasSubstr("0.1%"),
                                         HasSubstr("<b>& (noteworthy)"), Not(HasSubstr("Turbo"))));
    command(*window, "Ctrl+Alt+I").trigger();
    EXPECT_THAT(window->findChild<QMessageBox*>()->text().toStdString(),
                AllOf(HasSubstr("Test CPU"), HasSubstr("Plug it in."), HasSubstr("&lt;b&gt;&amp;")));
}

}  // namespace
}  // namespace jsongauge::ui
