#include "ui/widgets/table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>

#include "core/analysis/report/units.h"
#include "ui/models/result_model.h"
#include "ui/style/text.h"
#include "ui/widgets/item_views.h"

namespace jsongauge::ui {
namespace {

constexpr int widestTextColumn = 320;

bool isFigure(const QString& text) {
    return !text.isEmpty() && text.front().isDigit();
}

}  // namespace

Table::Table(const QString& name) {
    setAccessibleName(name);
    for (QTableView* view : layers()) {
        view->setEditTriggers(NoEditTriggers);
        view->setSelectionBehavior(SelectRows);
        view->setShowGrid(false);
        view->setTabKeyNavigation(false);
        view->setHorizontalScrollMode(ScrollPerPixel);
        view->verticalHeader()->hide();
        view->verticalHeader()->setMinimumSectionSize(itemHeight);
        view->verticalHeader()->setDefaultSectionSize(rowHeightFor(fontMetrics()));
        view->horizontalHeader()->setHighlightSections(false);
        view->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    }
    setContextMenuPolicy(Qt::ActionsContextMenu);

    names_->setAccessibleName(name + ", first column");
    names_->setProperty("look", "frozen");
    names_->setFocusProxy(this);
    names_->setAutoScroll(false);
    names_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    names_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    names_->hide();
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, names_, [this] { placeNames(); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, names_->verticalScrollBar(), &QScrollBar::setValue);
    connect(names_->verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { verticalScrollBar()->setValue(names_->verticalScrollBar()->sliderPosition()); });
    connect(names_, &QTableView::doubleClicked, this, &QTableView::doubleClicked);
    connect(names_, &QTableView::activated, this, &QTableView::activated);
    for (const auto& [from, to] : {std::pair(horizontalHeader(), names_->horizontalHeader()),
                                   std::pair(names_->horizontalHeader(), horizontalHeader())}) {
        connect(from, &QHeaderView::sortIndicatorChanged, to, &QHeaderView::setSortIndicator);
    }
}

void Table::setModel(QAbstractItemModel* model) {
    QTableView::setModel(model);
    names_->setModel(model);
    names_->setSelectionModel(selectionModel());
}

void Table::copyRows() const {
    const bool all = selectionMode() == SingleSelection || !selectionModel()->hasSelection();
    std::vector<int> rows;
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (all || selectionModel()->isRowSelected(row)) {
            rows.push_back(row);
        }
    }
    if (!rows.empty()) {
        QGuiApplication::clipboard()->setText(rowsAsText(*model(), rows).replace(QChar::LineSeparator, ' '));
    }
}

void Table::updateGeometries() {
    QTableView::updateGeometries();
    placeNames();
}

void Table::placeNames() {
    const QRect header = horizontalHeader()->geometry();
    names_->setSelectionMode(selectionMode());
    names_->horizontalHeader()->setSortIndicatorShown(isSortingEnabled());
    names_->horizontalHeader()->setFixedHeight(header.height());
    names_->setColumnWidth(0, columnWidth(0));
    names_->setGeometry(header.left(), header.top(), columnWidth(0), header.height() + viewport()->height());
    names_->setVisible(horizontalScrollBar()->value() > 0);
    names_->verticalScrollBar()->setValue(verticalScrollBar()->value());
    names_->raise();
}

TextTable::TextTable(const QString& name) : Table(name) {
    Table::setModel(texts_);
    for (QTableView* view : layers()) {
        adoptItemView(*view);
    }
    horizontalHeader()->setStretchLastSection(true);
}

void TextTable::setTexts(const QStringList& titles, const std::vector<QStringList>& rows) {
    texts_->setRowCount(static_cast<int>(rows.size()));
    texts_->setColumnCount(static_cast<int>(titles.size()));
    texts_->setHorizontalHeaderLabels(titles);
    for (int column = 0; column < titles.size(); ++column) {
        const bool figures = column > 0 && std::ranges::all_of(rows, [&](const QStringList& row) {
                                 return isFigure(row[column]) || row[column] == dash;
                             });
        // The last column stretches, and its figures would stand far from the rest.
        const Qt::Alignment alignment =
            Qt::AlignVCenter | (figures && column + 1 < titles.size() ? Qt::AlignRight : Qt::AlignLeft);
        texts_->horizontalHeaderItem(column)->setTextAlignment(alignment);
        int width = fontMetrics().horizontalAdvance(titles[column]);
        for (int row = 0; row < std::ssize(rows); ++row) {
            const QString& text = rows[row][column];
            texts_->setItemData(texts_->index(row, column), {{Qt::DisplayRole, text},
                                                             {Qt::ToolTipRole, tooltipHtml(text)},
                                                             {Qt::TextAlignmentRole, alignment.toInt()}});
            width = std::max(width, fontMetrics().horizontalAdvance(text));
        }
        setColumnWidth(column, std::min(width + 20, widestTextColumn));
    }
}

}  // namespace jsongauge::ui
