#include "ui/views/study_panel.h"

#include <QHeaderView>

#include "core/report/units.h"
#include "ui/style/text.h"
#include "ui/widgets/item_views.h"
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
    rows_.setHorizontalHeaderLabels({"Group", "Ratio", "Published", "Measured", "95% interval"});
    table_->setModel(&rows_);
    adoptItemView(*table_);
    table_->setAccessibleName("Published and measured");
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(itemHeight);
    table_->verticalHeader()->setDefaultSectionSize(std::max(itemHeight, fontMetrics().height() + 4));
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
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
    tabs_->setVisible(report.study.has_value());
    switch_->setEnabled(report.study.has_value());
    if (std::exchange(run_, report.summary.id) != report.summary.id || !report.study) {
        tabs_->setCurrentIndex(report.study ? studyTab : resultsTab);
    }
    if (report.study) {
        showStudy(*report.study);
    }
}

void StudyPanel::showStudy(const StudyComparison& study) {
    // In place, because a live run must not take the reader's place or selection away.
    rows_.setRowCount(static_cast<int>(study.rows.size()));
    for (int row = 0; row < rows_.rowCount(); ++row) {
        const QStringList cells = cellsOf(study.rows[row]);
        for (int column = 0; column < cells.size(); ++column) {
            rows_.setData(rows_.index(row, column), cells[column]);
            rows_.setData(rows_.index(row, column), tooltipHtml(cells[column]), Qt::ToolTipRole);
        }
    }
    const QString about = toQt(study.title + "\n\n" + study.note + "\n\nSource: " + study.source);
    if (about != about_->toPlainText()) {
        about_->setPlainText(about);
    }
}

}  // namespace jsongauge::ui
