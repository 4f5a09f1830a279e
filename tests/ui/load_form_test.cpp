#include <gmock/gmock.h>
#include <qtestkeyboard.h>

#include <QListView>
#include <QSettings>
#include <QTableView>

#include "core/model/json/values.h"
#include "core/workspace/workspace.h"
#include "tests/support/files.h"
#include "tests/support/mock_server.h"
#include "tests/ui/lookup.h"
#include "tests/ui/wait.h"
#include "tests/ui/whole_window.h"
#include "ui/load/load_dialog.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::eventually;
using test::named;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// With the form open.
class LoadForm : public test::WholeWindow {
protected:
    void SetUp() override {
        start();
        command(*window, "Ctrl+Shift+T").trigger();
        ASSERT_TRUE(eventually([&] { return field<QListView>("Engines that serve").model()->rowCount() > 0; }));
    }

    template <typename Widget>
    Widget& field(const char* name) const {
        return named<Widget>(*window, name);
    }

    LoadDialog& form() const { return *window->findChild<LoadDialog*>(); }
    bool canRepeat() const { return !measuring() && command(*window, "Ctrl+Alt+R").isEnabled(); }
    bool startable() const { return field<QPushButton>("Start").isEnabled(); }
    bool says(const char* words) const { return field<QLabel>("Estimate").text().contains(words); }

    void pick(const char* box, const char* start) const {
        auto& choices = field<QComboBox>(box);
        choices.setCurrentIndex(choices.findText(start, Qt::MatchStartsWith));
        emit choices.activated(choices.currentIndex());
    }

    void setShortPace() const {
        field<QDoubleSpinBox>("Warm-up").setValue(0);
        field<QDoubleSpinBox>("Duration").setValue(0.05);
        field<QDoubleSpinBox>("Rounds").setValue(2);
    }

    [[nodiscard]] bool startAndFinish() const {
        QTest::keyClick(&field<QDoubleSpinBox>("Rounds"), Qt::Key_Return);
        return eventually([&] { return canRepeat(); });
    }
};

TEST_F(LoadForm, OpensOnThePayloadThatIsChecked) {
    EXPECT_TRUE(field<QComboBox>("Workload").currentText().startsWith("notes-read"));
    start();
    choices().files.choose({corpusFromBytes("mine", "[1]")});
    command(*window, "Ctrl+Shift+T").trigger();
    EXPECT_EQ(field<QComboBox>("Workload").currentText(), "a mix of mine");
}

TEST_F(LoadForm, TakesTheEnginesThatAreTicked) {
    form().reject();
    choices().engines.choose({{"simdjson", "nlohmann"}});
    choices().engines.setBaseline("nlohmann");
    command(*window, "Ctrl+Shift+T").trigger();
    EXPECT_THAT(form().request().plan.engines, ElementsAre("nlohmann", "simdjson"));
}

TEST_F(LoadForm, TakesNoThousandsSeparatorInARateForASweep) {
    form().setRequest({.plan = {.engines = {"nlohmann"}}});
    pick("Loop", "open");
    field<QLineEdit>("Connections").setText("32,128");
    field<QLineEdit>("Rates").setText("1,500");
    EXPECT_TRUE(eventually([&] { return says("Rates: write 1500"); }));
    field<QLineEdit>("Rates").setText("1500");
    EXPECT_THAT(form().request().plan.connections, ElementsAre(32, 128));
}

TEST_F(LoadForm, MakesThePlanThatItShows) {
    form().setRequest({.plan = {.engines = {"nlohmann", "simdjson"}}});
    EXPECT_EQ(form().request().plan, (LoadPlan{.engines = {"nlohmann", "simdjson"}}));

    pick("Workload", "notes-write");
    pick("Loop", "open");
    field<QLineEdit>("Rates").setText("1000, 2500.5 4000");
    field<QLineEdit>("Connections").setText("8");
    field<QDoubleSpinBox>("p99 limit").setValue(5);
    field<QCheckBox>("stream").setChecked(false);
    field<QLineEdit>("Seed").setText("7");
    setShortPace();
    EXPECT_EQ(form().request().plan, (LoadPlan{.workload = Workload::NotesWrite,
                                               .engines = {"nlohmann", "simdjson"},
                                               .ios = {Io::Buffer},
                                               .connections = {8},
                                               .rates = {1000, 2500.5, 4000},
                                               .warmUpSeconds = 0,
                                               .durationSeconds = 0.05,
                                               .rounds = 2,
                                               .p99LimitMs = 5,
                                               .seed = 7}));
    EXPECT_TRUE(eventually([&] { return startable() && says("about"); }));

    pick("Preset", "study-a");
    EXPECT_EQ(field<QLineEdit>("Connections").text(), "200");
    EXPECT_EQ(field<QDoubleSpinBox>("Duration").value(), 30);
}

TEST_F(LoadForm, ShowsARefusalInPlaceOfTheEstimate) {
    form().setRequest({.plan = {.engines = {"nlohmann"}}});
    ASSERT_TRUE(eventually([&] { return startable(); }));
    for (const auto& [typed, refusal] : {std::pair{"8, many", "'many' is not a number"}, std::pair{"8, 8", "twice"},
                                         std::pair{"0", "must be from 1"}}) {
        field<QLineEdit>("Connections").setText(typed);
        EXPECT_FALSE(startable());
        EXPECT_TRUE(eventually([&, words = refusal] { return says(words); }));
        EXPECT_FALSE(startable());
    }
}

TEST_F(LoadForm, RefusesAHostThatIsNotOnLoopbackAndNeverRemembersTheException) {
    // The form only asks for an estimate, which looks up no name and sends nothing.
    form().setRequest(
        {.plan = {.workload = Workload::Request, .service = {.urls = {"service.invalid/a"}, .allowRemote = true}}});
    ASSERT_TRUE(eventually([&] { return says("is not on loopback"); }));
    EXPECT_FALSE(startable());

    field<QPlainTextEdit>("URLs").clear();
    auto& allowRemote = field<QCheckBox>("Allow hosts that are not on loopback");
    allowRemote.setChecked(true);
    form().reject();
    command(*window, "Ctrl+Shift+T").trigger();
    EXPECT_FALSE(allowRemote.isChecked());
}

TEST_F(LoadForm, MeasuresACorpusAndRepeatsItAfterARestart) {
    const Corpus payload = loadCorpus(folder.write("some.json", "[1, 2]"));
    form().setCorpora({payload});
    form().setRequest({.plan = {.engines = {"nlohmann"}, .connections = {2}}});
    pick("Workload", "some.json");
    field<QCheckBox>("posted").setChecked(false);
    setShortPace();
    ASSERT_TRUE(startAndFinish());
    const Report report = makeReport(workspace.run(1));
    EXPECT_EQ(report.summary.state, RunState::Complete);
    ASSERT_EQ(report.groups.size(), 1U);
    EXPECT_TRUE(hasFigure(report));

    start();
    ASSERT_TRUE(eventually([&] { return canRepeat(); }));
    EXPECT_EQ(field<QListView>("History").model()->index(0, 0).data(), "load · some.json");
    EXPECT_EQ(field<QTableView>("Results").model()->rowCount(), 2);
    command(*window, "Ctrl+Alt+R").trigger();
    ASSERT_TRUE(eventually([&] { return canRepeat(); }));
    EXPECT_EQ(workspace.run(2).plan, workspace.run(1).plan);
}

TEST_F(LoadForm, KeepsNoSecretOfAServiceAndAsksForThemAgain) {
    const test::MockServer server([](const auto&) { return test::MockServer::reply(200, "{}"); });
    field<QTabBar>("What serves").setCurrentIndex(1);
    field<QPlainTextEdit>("URLs").setPlainText(QString::fromStdString(server.url()));
    field<QLineEdit>("Method").setText("PUT");
    field<QPlainTextEdit>("Headers").setPlainText("Authorization: hush");
    field<QLineEdit>("Body file").setText(folder.write("hush.json", "[\"hush\"]").c_str());
    field<QLineEdit>("Connections").setText("2");
    setShortPace();
    EXPECT_EQ(prepare(form().request(), {}).plan.service.body, "[\"hush\"]");
    ASSERT_TRUE(startAndFinish());
    EXPECT_TRUE(hasFigure(makeReport(workspace.run(1))));

    window->close();
    start();
    QSettings settings;
    settings.sync();
    EXPECT_THAT(test::contentOf(settings.fileName().toStdString()),
                testing::AllOf(Not(HasSubstr("hush")), Not(HasSubstr("127.0.0.1"))));
    ASSERT_TRUE(eventually([&] { return canRepeat(); }));
    command(*window, "Ctrl+Alt+R").trigger();
    ASSERT_TRUE(eventually([&] { return window->findChild<LoadDialog*>() != nullptr; }));
    const ServicePlan service = form().request().plan.service;
    EXPECT_THAT(service.urls, ElementsAre(server.url()));
    EXPECT_EQ(service.method, "PUT");
    EXPECT_THAT(service.headers, ElementsAre("Authorization:"));
    EXPECT_EQ(workspace.runs().size(), 1U);
}

TEST_F(LoadForm, OneClickStartsTheDefaultPlanAndEscapeStopsIt) {
    form().reject();
    command(*window, "Ctrl+Shift+R").trigger();
    ASSERT_TRUE(eventually([&] { return window->windowTitle().startsWith("notes-read"); }));
    command(*window, "Esc").trigger();
    EXPECT_TRUE(eventually([&] { return workspace.runs().at(0).state == RunState::Interrupted; }));
    EXPECT_EQ(std::get<LoadPlan>(workspace.run(1).plan), LoadPlan());
}

}  // namespace

}  // namespace jsongauge::ui
