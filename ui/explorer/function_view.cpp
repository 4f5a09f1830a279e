#include "ui/explorer/function_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

#include "ui/charts/marks.h"
#include "ui/models/result_model.h"
#include "ui/widgets/item_views.h"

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

FunctionView::FunctionView() {
    model_->setParent(this);
    for (QTableView* view : {static_cast<QTableView*>(this), names_}) {
        view->setModel(model_);
        view->setItemDelegate(new BarDelegate(view));
        view->setSelectionBehavior(SelectRows);
        view->setSelectionMode(SingleSelection);
        view->setShowGrid(false);
        view->setTabKeyNavigation(false);
        view->setHorizontalScrollMode(ScrollPerPixel);
        view->verticalHeader()->hide();
        view->verticalHeader()->setMinimumSectionSize(itemHeight - 2);
        view->verticalHeader()->setDefaultSectionSize(std::max(itemHeight - 2, fontMetrics().height() + 2));
        view->horizontalHeader()->setHighlightSections(false);
        view->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        view->horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder);
        view->horizontalHeader()->setSortIndicatorShown(true);
        connect(view, &QTableView::doubleClicked, this, &FunctionView::functionActivated);
    }
    setAccessibleName("Functions");
    setSortingEnabled(true);
    names_->setAccessibleName("Function names");
    names_->setProperty("look", "frozen");
    names_->setSelectionModel(selectionModel());
    names_->setFocusProxy(this);
    names_->setAutoScroll(false);
    names_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    names_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, names_->verticalScrollBar(), &QScrollBar::setValue);
    connect(names_->verticalScrollBar(), &QScrollBar::valueChanged, verticalScrollBar(), &QScrollBar::setValue);
    for (const auto& [from, to] : {std::pair(horizontalHeader(), names_->horizontalHeader()),
                                   std::pair(names_->horizontalHeader(), horizontalHeader())}) {
        connect(from, &QHeaderView::sortIndicatorChanged, to, &QHeaderView::setSortIndicator);
    }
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

    auto* copy = new QAction("&Copy the Listed Functions", this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this, &FunctionView::copyRows);
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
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
        const int column = std::max(0, columnAt(0));
        const int place = horizontalScrollBar()->value();
        scrollTo(model_->index(currentIndex().row(), column), PositionAtCenter);
        horizontalScrollBar()->setValue(place);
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
    for (int column = 1; column < model_->columnCount(); ++column) {
        int width =
            fontMetrics().horizontalAdvance(model_->differential() && column <= 2 ? "+100.0 points?" : "100.0 ms");
        for (const QString& line :
             model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().split(QChar::LineSeparator)) {
            width = std::max(width, horizontalHeader()->fontMetrics().horizontalAdvance(line));
        }
        setColumnWidth(column, width + 16);
        figures += width + 16;
    }
    const int names = std::max(viewport()->width() - figures, viewport()->width() * 3 / 10);
    setColumnWidth(0, names);
    names_->setColumnWidth(0, names);
    updateGeometries();
}

void FunctionView::updateGeometries() {
    QTableView::updateGeometries();
    const QRect header = horizontalHeader()->geometry();
    names_->horizontalHeader()->setFixedHeight(header.height());
    names_->setGeometry(header.left(), header.top(), columnWidth(0), header.height() + viewport()->height());
    names_->raise();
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

void FunctionView::copyRows() const {
    std::vector<int> rows(model_->rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    QGuiApplication::clipboard()->setText(rowsAsText(*model_, rows).replace(QChar::LineSeparator, ' '));
}

}  // namespace jsongauge::ui
