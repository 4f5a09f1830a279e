#include "ui/views/result_table.h"

#include <QHeaderView>

#include <numeric>

#include "ui/widgets/item_views.h"

namespace jsongauge::ui {

ResultTable::ResultTable(Highlight& highlight) : Table("Results") {
    sorted_.setSourceModel(&results_);
    Table::setModel(&sorted_);
    for (QTableView* view : layers()) {
        adoptItemView(*view, &highlight);
    }
    // Unsorted until there is a group, so that equal rows keep the order of the plan.
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
}

void ResultTable::setGroup(std::shared_ptr<const Group> group) {
    const auto sortTitle = [this] {
        return results_.headerData(horizontalHeader()->sortIndicatorSection(), Qt::Horizontal, Qt::DisplayRole);
    };
    const QVariant sortedBefore = sortTitle();
    bool rankedAnew = std::exchange(comparedBy_, group->comparedBy) != group->comparedBy;
    results_.setGroup(std::move(group));
    // Columns come and go with the group, so another may have taken the sorted one's place.
    rankedAnew = rankedAnew || sortTitle() != sortedBefore;
    // Otherwise the user's order stays.
    for (int column = 0; rankedAnew && column < results_.columnCount(); ++column) {
        if (const std::optional<Qt::SortOrder> order = results_.columns()[column].ranks) {
            sortByColumn(column, *order);
        }
    }
    fitColumns();
}

void ResultTable::fitColumns() {
    std::vector<int> widths;
    int spare = viewport()->width();
    for (int column = 0; column < sorted_.columnCount(); ++column) {
        const QString title = sorted_.headerData(column, Qt::Horizontal).toString();
        int needed = fontMetrics().horizontalAdvance(title) + 18;
        for (int row = 0; row < sorted_.rowCount(); ++row) {
            needed = std::max(needed, sizeHintForIndex(sorted_.index(row, column)).width());
        }
        widths.push_back(std::min(needed, 260));
        spare -= widths.back();
    }
    // Rather than scroll sideways, it leaves columns to the details: the dispensable ones, and then from the right.
    std::vector<int> order(widths.size());
    std::iota(order.rbegin(), order.rend(), 0);
    std::ranges::stable_partition(order, [&](int column) { return results_.columns()[column].dispensable; });
    for (const int column : order) {
        const bool givesWay = spare < 0 && column > 1;
        setColumnHidden(column, givesWay);
        spare += givesWay ? widths[column] : 0;
    }
    for (int column = 0; column < std::ssize(widths); ++column) {
        if (isColumnHidden(column)) {
            continue;
        }
        const int share = std::max(0, spare) / (sorted_.columnCount() - column);
        setColumnWidth(column, widths[column] + share);
        spare -= share;
    }
}

void ResultTable::resizeEvent(QResizeEvent* event) {
    Table::resizeEvent(event);
    fitColumns();
}

}  // namespace jsongauge::ui
