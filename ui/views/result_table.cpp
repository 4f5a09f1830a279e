#include "ui/views/result_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

#include "ui/widgets/item_views.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

ResultTable::ResultTable(const Menus& menus, Highlight& highlight) {
    sorted_.setSourceModel(&results_);
    setModel(&sorted_);
    adoptItemView(*this, &highlight);
    setAccessibleName("Results");
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(itemHeight);
    verticalHeader()->setDefaultSectionSize(std::max(itemHeight, fontMetrics().height() + 4));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    // Unsorted until there is a group, so that equal rows keep the order of the plan.
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    QAction* copy = addCommand(menus.edit, "&Copy Table Rows", "Ctrl+C", [this] { copyRows(); });
    // Elsewhere the key copies selected text, such as a message.
    copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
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

void ResultTable::copyRows() {
    std::vector<int> rows;
    for (int row = 0; row < sorted_.rowCount(); ++row) {
        if (!selectionModel()->hasSelection() || selectionModel()->isRowSelected(row)) {
            rows.push_back(row);
        }
    }
    if (!rows.empty()) {
        QGuiApplication::clipboard()->setText(rowsAsText(sorted_, rows));
    }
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
    for (int column = 0; column < std::ssize(widths); ++column) {
        const bool givesWay = spare < 0 && results_.columns()[column].dispensable;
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
    QTableView::resizeEvent(event);
    fitColumns();
}

}  // namespace jsongauge::ui
