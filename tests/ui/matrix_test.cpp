#include <gmock/gmock.h>

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QTextEdit>

#include "core/model/json/values.h"
#include "core/workspace/workspace.h"
#include "tests/support/files.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/lookup.h"
#include "tests/ui/report_window.h"
#include "tests/ui/wait.h"
#include "ui/models/behaviour_model.h"
#include "ui/plan/plan_panel.h"
#include "ui/views/report_view.h"
#include "ui/window/main_window.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::eventually;
using test::named;
using testing::ElementsAre;
using testing::HasSubstr;

BehaviourRow rowOf(const std::string& title, const std::vector<ProbeOutcome>& outcomes) {
    BehaviourRow row{.probe = {.id = title, .title = title}};
    for (const ProbeOutcome outcome : outcomes) {
        row.squares.emplace_back(ProbeResult{.outcome = outcome});
    }
    return row;
}

TEST(BehaviourModel, TheFilterKeepsTheRowsWhereTheChosenEnginesDiffer) {
    using enum ProbeOutcome;
    BehaviourMatrix matrix{
        .engines = {"a", "b", "c"},
        .rows = {rowOf("alike", {Accepted, Accepted, Unsupported}), rowOf("c alone", {Accepted, Accepted, Crashed}),
                 rowOf("a and b", {Accepted, Rejected, Unsupported})}};
    BehaviourModel model;
    DifferenceFilter filter(model);
    const QAbstractItemModelTester modelTester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    const QAbstractItemModelTester filterTester(&filter, QAbstractItemModelTester::FailureReportingMode::Fatal);
    model.setMatrix(std::make_shared<BehaviourMatrix>(matrix));
    const auto kept = [&] {
        std::vector<std::string> titles(filter.rowCount());
        for (int row = 0; row < filter.rowCount(); ++row) {
            titles[row] = filter.headerData(row, Qt::Vertical).toString().toStdString();
        }
        return titles;
    };
    EXPECT_EQ(kept().size(), 3U);
    EXPECT_EQ(filter.index(1, 2).data().toString().toStdString(), "crashed");
    filter.setPair(EnginePair{});
    EXPECT_THAT(kept(), ElementsAre("c alone", "a and b"));
    filter.setPair(EnginePair{.other = 2});
    EXPECT_THAT(kept(), ElementsAre("c alone"));
    filter.setPair(EnginePair{0, 1});
    EXPECT_THAT(kept(), ElementsAre("a and b"));

    matrix.rows[0].squares[1]->outcome = Rejected;
    model.setMatrix(std::make_shared<BehaviourMatrix>(matrix));
    EXPECT_THAT(kept(), ElementsAre("alike", "a and b")) << "a live update is filtered too";
}

TEST(Scaling, AScaledCorpusIsNeverScaledAgain) {
    const LoadedCorpora first = atSizes(loadCorpora({"sample:notes"}), {1000, 2000}, {});
    ASSERT_EQ(first.corpora.size(), 2U);
    const LoadedCorpora reopened = load({.listed = {{.info = first.corpora[0].info}, {first.corpora[1].info}}}, {});
    EXPECT_EQ(atSizes(reopened, {}, {}).corpora.at(1).info.digest, first.corpora[1].info.digest);
    const LoadedCorpora anew = atSizes(reopened, {5000}, {});
    ASSERT_EQ(anew.corpora.size(), 1U);
    EXPECT_EQ(anew.corpora[0].info.name, "notes, 5 kB");
}

class Views : public testing::Test, protected test::ReportWindow {
protected:
    Views() { (new PlanPanel(session))->setParent(view); }
};

TEST_F(Views, TheFormMakesThePlanAndRemembersIt) {
    session.choices.setEngines({{.id = "a"}});
    command(window, "Ctrl+Shift+Y").trigger();
    command(window, "Ctrl+Shift+S").trigger();
    command(window, "Ctrl+Shift+K").trigger();
    named<QLineEdit>(window, "Thread counts").setText("1, 4,4");
    named<QLineEdit>(window, "Sizes").setText("100B, 2.5 MB");
    const CodecPlan expected{.models = {Model::Generic, Model::Typed}, .ios = {Io::Stream}, .threads = {1, 4}};
    EXPECT_EQ(session.choices.plan(), expected);

    named<QLineEdit>(window, "Sizes").setText("100B, large");
    EXPECT_FALSE(session.choices.plan());

    const Choices restarted;
    EXPECT_EQ(restarted.plan(), expected);
    EXPECT_THAT(restarted.sizes(), ElementsAre(100, 2'500'000));
}

TEST_F(Views, AReopenedStudyIsOneOnlyUntilSomethingChanges) {
    named<QLineEdit>(window, "Sizes").setText("1kB");
    const CodecPlan study{.only = {Properties{{parameter::op, "decode"}}}, .study = "c"};
    session.choices.adopt({.plan = study});
    EXPECT_EQ(session.choices.plan(), study);
    EXPECT_EQ(named<QLineEdit>(window, "Sizes").text(), "");

    named<QLineEdit>(window, "Thread counts").setText("2");
    EXPECT_EQ(session.choices.plan(), CodecPlan{.threads = {2}});
}

TEST_F(Views, ATypedGroupOfAStudyShowsItsFiguresAndTypes) {
    Report report = test::inventedReport();
    report.summary.id = 7;
    report.body.emplace<MeasuredRun>().study = {.source = "a <paper>",
                                                .rows = {{.ratio = "a / b", .measured = Estimate{.median = 3}}}};
    report.groups.push_back(report.groups.front());
    report.groups.front().parameters[parameter::model] = "generic";
    Group& typed = report.groups.back();
    typed.parameters[parameter::model] = "typed";
    typed.corpus->goTypes = "type Root []int64";
    typed.results[typed.ranking.front()].engine.language = "Go";
    typed.results[2].figures[metric::allocsPerOp] = 22;
    present(report);
    EXPECT_EQ(named<QTableView>(window, "Published and measured").model()->index(0, 3).data(), "3.00×");
    EXPECT_THAT(named<QTextEdit>(window, "About the study").toPlainText().toStdString(), HasSubstr("a <paper>"));

    const QAbstractItemModel& results = *named<QTableView>(window, "Results").model();
    EXPECT_THROW(test::columnTitled(results, "Allocs"), std::logic_error);
    named<QTabBar>(window, "Model on show").setCurrentIndex(1);
    EXPECT_EQ(results.index(0, test::columnTitled(results, "Allocs")).data(), "22");
    command(window, "Ctrl+Shift+G").trigger();
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), typed.corpus->goTypes);
}

TEST(BehaviourRun, OpensAsAMatrixWithNothingToExport) {
    QSettings().clear();
    const test::TempDir folder;
    Workspace workspace(folder.path() / "runs.db");
    folder.write("n_comma.json", "[1,]");
    const BehavePlan plan{.engines = {"nlohmann", "rapidjson"}, .folder = folder.path()};
    workspace.measure(plan, [](const Progress&) {}, {});
    MainWindow window(workspace, {});
    window.show();
    auto& table = named<QTableView>(window, "Behaviour");
    ASSERT_TRUE(eventually([&] { return table.isVisible(); }));
    EXPECT_FALSE(command(window, "Ctrl+E").isEnabled());
    table.setCurrentIndex(table.model()->index(0, 1));
    EXPECT_THAT(named<QTextEdit>(window, "Selected square").toPlainText().toStdString(),
                testing::AllOf(HasSubstr("[1,]"), HasSubstr("1 of 1 n_ rejected")));
    command(window, "Ctrl+F").trigger();
    EXPECT_EQ(named<QLabel>(window, "Rows on show").text().toStdString(), "0 of 1 file");
}

}  // namespace
}  // namespace jsongauge::ui
