#include "ui/widgets/item_views.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include "ui/charts/marks.h"
#include "ui/models/roles.h"

namespace jsongauge::ui {
namespace {

constexpr int secondLineHeight = 15;
constexpr int itemPadding = 6;
constexpr int itemSwatchRoom = 16;

std::string seriesOf(const QModelIndex& index) {
    return index.data(role::series).toString().toStdString();
}

QItemSelection selectedBy(const Highlight& highlight, const QAbstractItemModel& model) {
    QItemSelection rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        if (const QModelIndex index = model.index(row, 0); highlight.selects(seriesOf(index))) {
            rows.select(index, index.siblingAtColumn(model.columnCount() - 1));
        }
    }
    return rows;
}

class ItemDelegate : public QStyledItemDelegate {
public:
    ItemDelegate(QAbstractItemView& view, Highlight* highlight)
        : QStyledItemDelegate(&view), view_(view), viewport_(view.viewport()), highlight_(highlight) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int swatch = index.data(role::swatch).isValid() ? itemSwatchRoom : 0;
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) + swatch + 2 * itemPadding + 3,
                rowHeightFor(option.fontMetrics) + (index.data(role::secondLine).isValid() ? secondLineHeight + 4 : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& given, const QModelIndex& index) const override {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        const Theme& theme = Theme::current();
        painter->save();
        drawBackground(*painter, option, index);
        QRectF box = option.rect.adjusted(itemPadding, 0, -itemPadding, 0);
        if (option.features.testFlag(QStyleOptionViewItem::HasCheckIndicator)) {
            box.setLeft(drawCheckBox(*painter, option).right() + itemPadding + 1);
        }
        painter->setRenderHint(QPainter::Antialiasing);
        if (const QVariant swatch = index.data(role::swatch); swatch.isValid()) {
            drawSwatch(*painter, {box.left() + 5, box.center().y()}, swatch.value<QColor>(),
                       index.data(role::hollow).toBool());
            box.setLeft(box.left() + itemSwatchRoom);
        }
        const QVariant second = index.data(role::secondLine);
        QRectF below(box.left(), box.bottom() - secondLineHeight - 3, box.width(), secondLineHeight);
        if (const QString note = index.data(role::note).toString(); !note.isEmpty()) {
            QRectF& line = second.isValid() ? below : box;
            drawLabel(*painter, line, note, chartFont(10), theme.mutedText, Qt::AlignRight);
            line.setRight(line.right() - textWidth(note, chartFont(10)) - 4);
        }
        if (second.isValid()) {
            drawLabel(*painter, below,
                      QFontMetricsF(chartFont(10)).elidedText(second.toString(), Qt::ElideMiddle, below.width()),
                      chartFont(10), theme.mutedText);
            box.setBottom(below.top() + 2);
        }
        const QVariant ownColor = index.data(Qt::ForegroundRole);
        const QColor usualColor = option.state.testFlag(QStyle::State_Enabled) ? theme.text : theme.mutedText;
        // Variants and URLs differ at the end.
        const bool isName = index.data(role::swatch).isValid();
        const QString text =
            QFontMetricsF(option.font).elidedText(option.text, isName ? Qt::ElideMiddle : Qt::ElideRight, box.width());
        drawLabel(*painter, box, text, option.font, ownColor.isValid() ? ownColor.value<QColor>() : usualColor,
                  option.displayAlignment & Qt::AlignHorizontal_Mask);
        painter->restore();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched != viewport_) {
            return QStyledItemDelegate::eventFilter(watched, event);
        }
        if (event->type() == QEvent::MouseMove) {
            highlight_->hover(seriesOf(view_.indexAt(static_cast<QMouseEvent*>(event)->position().toPoint())));
        } else if (event->type() == QEvent::Leave) {
            highlight_->hover({});
        }
        return false;
    }

private:
    void drawBackground(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const Theme& theme = Theme::current();
        const bool hovered = highlight_ != nullptr ? highlight_->hovers(seriesOf(index))
                                                   : option.state.testFlag(QStyle::State_MouseOver);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter.fillRect(option.rect, theme.selection);
        } else if (hovered) {
            painter.fillRect(option.rect, theme.hover);
        }
        if (const QVariant bar = index.data(role::bar); bar.isValid()) {
            QRectF box = option.rect.adjusted(3, 3, -3, -3);
            box.setWidth(std::max(1.5, box.width() * bar.toDouble()));
            auto color = index.siblingAtColumn(0).data(role::swatch).value<QColor>();
            color.setAlphaF(0.35F);
            painter.fillRect(box, color);
        }
    }

    QRect drawCheckBox(QPainter& painter, QStyleOptionViewItem option) const {
        option.rect = view_.style()->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &option, &view_);
        option.state.setFlag(QStyle::State_HasFocus, false);
        option.state |= option.checkState == Qt::Checked ? QStyle::State_On : QStyle::State_Off;
        view_.style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &option, &painter, &view_);
        return option.rect;
    }

    QAbstractItemView& view_;
    /// It still gets events while the view is being destroyed, when the view cannot be asked for it.
    const QWidget* viewport_;
    Highlight* highlight_;
};

class List : public QListView {
public:
    explicit List(QString placeholder) : placeholder_(std::move(placeholder)) {}

    QSize sizeHint() const override { return {180, 0}; }
    QSize minimumSizeHint() const override { return {120, 2 * itemHeight}; }

protected:
    void paintEvent(QPaintEvent* event) override {
        QListView::paintEvent(event);
        if (model()->rowCount() == 0) {
            QPainter painter(viewport());
            drawLabel(painter, viewport()->rect(), placeholder_, font(), Theme::current().mutedText, Qt::AlignHCenter);
        }
    }

private:
    QString placeholder_;
};

void link(QAbstractItemView& view, Highlight& highlight) {
    // A view that follows must not answer: the engine list would widen "id/stream" to "id".
    const auto following = std::make_shared<bool>(false);
    const auto follow = [&view, &highlight, following] {
        const QScopedValueRollback guard(*following, true);
        const QItemSelection rows = selectedBy(highlight, *view.model());
        QItemSelectionModel& selection = *view.selectionModel();
        if (rows.isEmpty()) {
            selection.clear();
            return;
        }
        if (!rows.contains(selection.currentIndex())) {
            selection.setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        }
        selection.select(rows, QItemSelectionModel::ClearAndSelect);
    };
    QObject::connect(&highlight, &Highlight::selectionChanged, &view, follow);
    QObject::connect(view.model(), &QAbstractItemModel::modelReset, &view, follow);
    QObject::connect(&highlight, &Highlight::changed, &view, [&view] { view.viewport()->update(); });
    QObject::connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, &view,
                     [&view, &highlight, following] {
                         const QModelIndexList rows = view.selectionModel()->selectedRows();
                         if (rows.size() == 1 && !*following) {
                             highlight.select(seriesOf(rows.front()));
                         }
                     });
}

}  // namespace

void adoptItemView(QAbstractItemView& view, Highlight* highlight) {
    auto* delegate = new ItemDelegate(view, highlight);
    view.setItemDelegate(delegate);
    view.setMouseTracking(true);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.viewport()->setAttribute(Qt::WA_Hover);
    if (highlight != nullptr) {
        view.viewport()->installEventFilter(delegate);
        link(view, *highlight);
    }
}

QListView* makeList(const QString& name, QAbstractItemModel& model, const QString& placeholder, Highlight* highlight) {
    auto* list = new List(placeholder);
    list->setAccessibleName(name);
    list->setModel(&model);
    // So that a long list measures one row, not all of them.
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    adoptItemView(*list, highlight);
    return list;
}

}  // namespace jsongauge::ui
