#include "ui/explorer/function_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "ui/charts/marks.h"

namespace jsongauge::ui {
namespace {

/// Draws a bar in the engine's colour behind a figure.
class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected) ? theme.selection : theme.surface);
        QRectF bar = option.rect.adjusted(3, 3, -3, -3);
        bar.setLeft(bar.right() - bar.width() * index.data(FunctionModel::barRole).toDouble());
        if (bar.width() > 0) {
            auto color = index.data(FunctionModel::barColorRole).value<QColor>();
            color.setAlphaF(0.35F);
            painter->fillRect(bar, color);
        }
        const QRect box = option.rect.adjusted(6, 0, -6, 0);
        const QVariant ownColor = index.data(Qt::ForegroundRole);
        painter->save();
        drawLabel(*painter, box, option.fontMetrics.elidedText(index.data().toString(), Qt::ElideLeft, box.width() - 2),
                  option.font, ownColor.isValid() ? ownColor.value<QColor>() : theme.text,
                  index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight);
        painter->restore();
    }
};

}  // namespace

FunctionView::FunctionView() : Table("Functions") {
    model_->setParent(this);
    Table::setModel(model_);
    for (QTableView* view : layers()) {
        view->setItemDelegate(new BarDelegate(view));
    }
    setSelectionMode(SingleSelection);
    horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder);
    setSortingEnabled(true);

    connect(this, &QTableView::doubleClicked, this, &FunctionView::functionActivated);
    connect(model_, &QAbstractItemModel::modelReset, this, [this] {
        fitColumns();
        followSelected();
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!following_) {
            const QModelIndexList cells = selectionModel()->selectedIndexes();
            selected_ = cells.isEmpty() ? "" : model_->functionAt(cells.front().row());
            emit functionChosen(selected_);
        }
    });
}

void FunctionView::setFigures(std::shared_ptr<const FunctionFigures> figures) {
    const bool otherColumns = figures->differential != model_->differential();
    model_->setFigures(std::move(figures));
    if (otherColumns || horizontalHeader()->sortIndicatorSection() >= model_->columnCount()) {
        sortByColumn(1, Qt::DescendingOrder);
    }
}

void FunctionView::setQuery(const QString& text) {
    model_->setQuery(text);
}

void FunctionView::select(const std::string& function) {
    selected_ = function;
    followSelected();
    if (selectionModel()->hasSelection()) {
        scrollTo(model_->index(currentIndex().row(), 0), PositionAtCenter);
    }
}

void FunctionView::followSelected() {
    const QScopedValueRollback guard(following_, true);
    // A live run must not take the reader's place away.
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(model_->index(model_->rowOf(selected_), 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    setAutoScroll(true);
}

void FunctionView::fitColumns() {
    int figures = 0;
    bool fits = true;
    for (int column = 1; column < model_->columnCount(); ++column) {
        int width =
            fontMetrics().horizontalAdvance(model_->differential() && column <= 2 ? "~+100.0 points" : "100.0 ms");
        for (const QString& line :
             model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().split(QChar::LineSeparator)) {
            width = std::max(width, horizontalHeader()->fontMetrics().horizontalAdvance(line));
        }
        setColumnWidth(column, width + 16);
        // The other engines' columns give way, a pair at a time, before it would scroll sideways.
        fits =
            fits && (column <= 2 || column % 2 == 0 || figures + 2 * (width + 16) + 30 <= viewport()->width() * 6 / 10);
        setColumnHidden(column, !fits);
        figures += fits ? width + 16 : 0;
    }
    const int names = std::max(viewport()->width() - figures, 100);
    setColumnWidth(0, names);
    updateGeometries();
}

void FunctionView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void FunctionView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit functionActivated();
    } else {
        QTableView::keyPressEvent(event);
    }
}

}  // namespace jsongauge::ui
