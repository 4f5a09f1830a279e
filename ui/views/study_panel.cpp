#include "ui/views/study_panel.h"

#include "core/analysis/report/units.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr int studyTab = 0;
constexpr int resultsTab = 1;

QStringList cellsOf(const StudyRow& row) {
    return {oneLine(row.group), oneLine(row.ratio), toQt(formatPublished(row)),
            toQt(row.measured ? formatRatio(row.measured->median) : dash),
            intervalText(row.measured ? row.measured->interval : std::nullopt)};
}

}  // namespace

StudyPanel::StudyPanel(const Menus& menus, QWidget* results)
    : tabs_(makeTabBar("Table on show")),
      switch_(addCommand(menus.view, "Study or Results Table", "Ctrl+Shift+J",
                         [this] { tabs_->setCurrentIndex(1 - tabs_->currentIndex()); })) {
    about_->setAccessibleName("About the study");
    about_->setProperty("look", "card");
    about_->setReadOnly(true);

    tabs_->setProperty("look", "underlined");
    tabs_->addTab("Published and measured");
    tabs_->addTab("Results");
    pages_->addWidget(makeSplitter("study", Qt::Horizontal, table_, about_, {820, 192}));
    pages_->addWidget(results);
    setLayout(makeColumn({tabs_, pages_}, 2));
    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    tabs_->setCurrentIndex(resultsTab);
    setReport({});
}

void StudyPanel::showResults() {
    tabs_->setCurrentIndex(resultsTab);
}

void StudyPanel::setReport(const Report& report) {
    tabs_->setVisible(report.study() != nullptr);
    switch_->setEnabled(report.study() != nullptr);
    if (std::exchange(run_, report.summary.id) != report.summary.id || !report.study()) {
        tabs_->setCurrentIndex(report.study() ? studyTab : resultsTab);
    }
    if (report.study()) {
        showStudy(*report.study());
    }
}

void StudyPanel::showStudy(const StudyComparison& study) {
    std::vector<QStringList> rows;
    std::ranges::transform(study.rows, std::back_inserter(rows), cellsOf);
    table_->setTexts({"Group", "Ratio", "Published", "Measured", "95% interval"}, rows);
    const QString about = toQt(study.title + "\n\n" + study.note + "\n\nSource: " + study.source);
    if (about != about_->toPlainText()) {
        about_->setPlainText(about);
    }
}

}  // namespace jsongauge::ui
