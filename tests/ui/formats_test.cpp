#include <gmock/gmock.h>
#include <qtestkeyboard.h>

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTableView>
#include <QTextEdit>

#include "core/workspace/workspace.h"
#include "tests/support/files.h"
#include "tests/ui/lookup.h"
#include "tests/ui/wait.h"
#include "tests/ui/whole_window.h"
#include "ui/plan/plan_panel.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::eventually;
using test::named;
using testing::HasSubstr;

class ImportedInTheWindow : public test::WholeWindow {
protected:
    void open(const std::vector<std::filesystem::path>& files) {
        start(files);
        ASSERT_TRUE(eventually([&] { return command(*window, "Ctrl+Alt+E").isEnabled(); }));
    }

    QString firstRow() const { return named<QTableView>(*window, "Results").model()->index(0, 0).data().toString(); }

    void exportAs(const std::filesystem::path& file) {
        command(*window, "Ctrl+Alt+E").trigger();
        QFileDialog& dialog = *window->findChildren<QFileDialog*>().back();
        dialog.findChild<QLineEdit*>()->setText(file.c_str());
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
    }
};

TEST_F(ImportedInTheWindow, TwoFilesAreOneComparisonWhoseSeriesTheUserChooses) {
    open({folder.write("old.txt", "BenchmarkRead/lib=a 1 90 ns/op\nBenchmarkRead/lib=b 1 50 ns/op\nBenchmarkOdd x\n"),
          folder.write("new.txt", "BenchmarkRead/lib=a 1 70 ns/op\nBenchmarkRead/lib=b 1 40 ns/op\n")});
    EXPECT_EQ(workspace.runs().size(), 1);
    EXPECT_EQ(firstRow(), "new.txt");
    EXPECT_THAT(named<QTextEdit>(*window, "Notices of the import").toPlainText().toStdString(), HasSubstr("line 3"));
    EXPECT_FALSE(command(*window, "Ctrl+Alt+J").isEnabled());
    auto& series = named<QComboBox>(*window, "Compare by");
    ASSERT_TRUE(eventually([&] { return series.isVisible(); }));
    QTest::keyClick(&series, Qt::Key_Down);
    ASSERT_TRUE(eventually([&] { return firstRow() == "b"; }));

    command(*window, "Ctrl+Alt+C").trigger();
    EXPECT_TRUE(
        eventually([] { return QApplication::clipboard()->text().contains("| Read · old.txt | b | imported |"); }));
    exportAs(folder.path() / "report");
    ASSERT_TRUE(eventually([&] { return exists(folder.path() / "report.html"); }));
    EXPECT_THAT(test::contentOf(folder.path() / "report.html"), HasSubstr("<svg "));
    exportAs(folder.path() / "report.docx");
    EXPECT_TRUE(
        eventually([&] { return named<QTextEdit>(*window, "Messages").toPlainText().contains("must end in"); }));
}

TEST_F(ImportedInTheWindow, RecognisedJsonCanStillBeACorpus) {
    open({folder.write("g.json", R"({"benchmarks": [{"name": "a", "real_time": 5}]})")});
    EngineModel& engines = choices().engines;
    ASSERT_TRUE(eventually([&] { return engines.rowCount() > 0; }));
    engines.choose({{"nlohmann"}});
    choices().edit([](CodecPlan& plan) { plan.models = {Model::Generic}; });
    command(*window, "Ctrl+Alt+J").trigger();
    ASSERT_TRUE(eventually([&] { return workspace.runs().size() == 2; }));
    EXPECT_EQ(workspace.run(2).corpora.at(0).name, "g.json");
    EXPECT_TRUE(eventually([&] { return !command(*window, "Ctrl+Alt+J").isEnabled(); }));
}

}  // namespace
}  // namespace jsongauge::ui
