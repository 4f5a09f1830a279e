#include "ui/views/chart_table.h"

#include "core/analysis/report/units.h"
#include "ui/charts/chart.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

ChartTable::ChartTable() : tabs_(makeTabBar("Chart in the table")) {
    setLayout(makeColumn({tabs_, table_}, 2));
    setFocusProxy(table_);
    connect(tabs_, &QTabBar::currentChanged, this, &ChartTable::showTab);
}

ChartTable::Texts ChartTable::textsOf(const Chart& chart) {
    const std::vector<ChartFigures> figures = chart.figures();
    QStringList labels;
    for (const ChartFigures& row : figures) {
        for (const auto& [label, value] : row.facts) {
            if (!value.isEmpty() && !labels.contains(label)) {
                labels << label;
            }
        }
    }
    Texts texts{.titles = QStringList{"Series"} + labels};
    for (const ChartFigures& row : figures) {
        QStringList& cells = texts.rows.emplace_back(QStringList{row.series});
        for (const QString& wanted : labels) {
            QStringList values;
            for (const auto& [label, value] : row.facts) {
                values << (label == wanted ? oneLine(value.toStdString()) : QString());
            }
            const QString text = joinParts(values);
            cells << (text.isEmpty() ? dash : text);
        }
    }
    return texts;
}

void ChartTable::present(const std::vector<const Chart*>& charts) {
    const QSignalBlocker quiet(tabs_);
    const QString before = tabs_->tabText(tabs_->currentIndex());
    while (tabs_->count() > 0) {
        tabs_->removeTab(0);
    }
    texts_.clear();
    for (const Chart* chart : charts) {
        // The charts of memory share one table.
        if (Texts texts = textsOf(*chart); texts_.empty() || texts != texts_.back()) {
            texts_.push_back(std::move(texts));
            const int tab = tabs_->addTab(chart->title());
            tabs_->setCurrentIndex(chart->title() == before ? tab : tabs_->currentIndex());
        }
    }
    // A bar that is filled while out of sight keeps its empty size.
    tabs_->updateGeometry();
    tabs_->setVisible(tabs_->count() > 1);
    showTab();
}

void ChartTable::showTab() {
    const Texts& texts = texts_.at(tabs_->currentIndex());
    table_->setTexts(texts.titles, texts.rows);
}

}  // namespace jsongauge::ui
