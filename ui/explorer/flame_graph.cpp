#include "ui/explorer/flame_graph.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace jsongauge::ui {
namespace {

constexpr int flamePadding = 4;

}  // namespace

FlameGraph::FlameGraph() {
    setProperty("look", "card");
    setAccessibleName("Flame graph");
    setAccessibleDescription("The table of functions below has its figures.");
    setFocusPolicy(Qt::StrongFocus);
    // Always there, so that a zoom does not change the width that it was laid out for.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(flameRowHeight);
    viewport()->setMouseTracking(true);
    legend_->installEventFilter(this);
}

void FlameGraph::setFlame(Flame flame) {
    const bool sameWay = flame_ && flame_->request.options.bottomUp == flame.request.options.bottomUp;
    const bool sameCell = sameWay && flame_->sides.front().name == flame.sides.front().name;
    flame.zoom = sameWay ? flame.tree->counterpartOf(*flame_->tree, flame_->zoom) : CallTree::root;
    current_ = sameWay ? flame.tree->counterpartOf(*flame_->tree, current_) : CallTree::root;
    flame_ = std::move(flame);
    layOut();
    if (!sameCell && flame_->zoom == CallTree::root) {
        scrollPastTrunk();
    }
}

void FlameGraph::scrollPastTrunk() {
    const auto isTrunk = [&](const FlameBox& box) { return box.width > 0.95 * boxes_.front().width; };
    int lastRow = 0;
    for (const FlameBox& box : boxes_) {
        lastRow = isTrunk(box) ? box.row : lastRow;
    }
    verticalScrollBar()->setValue((lastRow - 2) * flameRowHeight);
}

void FlameGraph::clear() {
    flame_.reset();
    layOut();
}

void FlameGraph::search(const QString& text) {
    if (!flame_ || flame_->query == text) {
        return;
    }
    flame_->search(text);
    if (const TreeMatches* found = flame_->found.get()) {
        scrollTo(
            widestBox([&](const FlameBox& box) { return found->functions[flame_->tree->nodes[box.node].function]; }));
    }
    viewport()->update();
}

void FlameGraph::pick(const std::string& function) {
    if (flame_) {
        flame_->pick(function);
        const FlameBox* box =
            widestBox([&](const FlameBox& each) { return flame_->tree->nameOf(each.node) == function; });
        current_ = box != nullptr ? box->node : current_;
        scrollTo(box);
        viewport()->update();
    }
}

void FlameGraph::zoomToPicked() {
    if (flame_ && flame_->picked && !flame_->picked->nodes.empty()) {
        const auto weight = [&](NodeIndex node) {
            return weightOf(flame_->tree->nodes[node].samples, flame_->weights());
        };
        zoomTo(std::ranges::max(flame_->picked->nodes, {}, weight));
    }
}

void FlameGraph::zoomTo(NodeIndex node) {
    if (flame_) {
        flame_->zoom = current_ = node;
        layOut();
        verticalScrollBar()->setValue((boxOf(node)->row - 2) * flameRowHeight);
    }
}

void FlameGraph::zoomOut() {
    if (flame_) {
        zoomTo(flame_->tree->nodes[flame_->zoom].parent);
    }
}

void FlameGraph::reveal(CpuCategory category) {
    scrollTo(widestBox([&](const FlameBox& box) {
        return box.node != CallTree::root && flame_->tree->nodes[box.node].category == category;
    }));
}

QRectF FlameGraph::rectOf(std::string_view function) const {
    const FlameBox* box = widestBox([&](const FlameBox& each) { return flame_->tree->nameOf(each.node) == function; });
    return box != nullptr ? grid().rectOf(*box) : QRectF();
}

FlameGrid FlameGraph::grid() const {
    return {QRect(flamePadding, flamePadding - verticalScrollBar()->value(), viewport()->width() - flamePadding,
                  flameRowHeight)};
}

const FlameBox* FlameGraph::boxAt(QPointF position) const {
    const FlameGrid places = grid();
    const auto found = std::ranges::find_if(
        boxes_, [&](const FlameBox& box) { return places.rectOf(box).adjusted(0, 0, 1, 1).contains(position); });
    return found == boxes_.end() ? nullptr : &*found;
}

const FlameBox* FlameGraph::widestBox(const std::function<bool(const FlameBox&)>& wanted) const {
    const FlameBox* widest = nullptr;
    for (const FlameBox& box : boxes_) {
        if (box.thin.empty() && (widest == nullptr || box.width > widest->width) && wanted(box)) {
            widest = &box;
        }
    }
    return widest;
}

const FlameBox* FlameGraph::boxOf(NodeIndex node) const {
    return widestBox([&](const FlameBox& box) { return box.node == node; });
}

const FlameBox* FlameGraph::neighbour(int key) const {
    const std::vector<CallTree::Node>& nodes = flame_->tree->nodes;
    const FlameBox* from = boxOf(current_);
    if (from == nullptr) {
        return boxOf(flame_->zoom);
    }
    if (key == Qt::Key_Up) {
        return boxOf(nodes[current_].parent);
    }
    if (key == Qt::Key_Down) {
        return widestBox(
            [&](const FlameBox& box) { return box.row > from->row && nodes[box.node].parent == current_; });
    }
    const std::ptrdiff_t step = key == Qt::Key_Left ? -1 : 1;
    for (std::ptrdiff_t index = from - boxes_.data() + step; index >= 0 && index < std::ssize(boxes_); index += step) {
        if (boxes_[index].thin.empty()) {
            return boxes_[index].row == from->row ? &boxes_[index] : nullptr;
        }
    }
    return nullptr;
}

void FlameGraph::layOut() {
    boxes_ = flame_ ? flame_->layOut(grid().firstRow.width()) : std::vector<FlameBox>();
    const int rows = boxes_.empty() ? 0 : boxes_.back().row + 1;
    const int legendWidth = viewport()->width() - 2 * flamePadding;
    const int legendRoom =
        flame_ ? legendHeight(flameLegend(*flame_, Theme::current()), legendWidth) + flamePadding : 0;
    if (viewportMargins().bottom() != legendRoom) {
        setViewportMargins(0, 0, 0, legendRoom);
    }
    legend_->setGeometry(viewport()->x() + flamePadding, viewport()->geometry().bottom() + flamePadding, legendWidth,
                         std::max(0, legendRoom - flamePadding));
    verticalScrollBar()->setRange(0, rows * flameRowHeight + flamePadding - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    legend_->update();
    viewport()->update();
}

void FlameGraph::scrollTo(const FlameBox* box) {
    if (box != nullptr && !QRectF(viewport()->rect()).contains(grid().rectOf(*box))) {
        verticalScrollBar()->setValue(box->row * flameRowHeight - viewport()->height() / 2);
    }
}

void FlameGraph::moveTo(NodeIndex node) {
    current_ = node;
    const std::string function = node == CallTree::root ? "" : flame_->tree->nameOf(node);
    flame_->pick(function);
    if (const FlameBox* box = boxOf(node)) {
        setAccessibleDescription(flame_->nameOf(*box) + ", " + flame_->figures(box->samples));
    }
    viewport()->update();
    emit functionChosen(function);
}

void FlameGraph::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(viewport());
    if (!flame_ || flame_->tree->nodes.front().samples == SampleCounts{}) {
        drawLabel(painter, viewport()->rect(), flame_ ? "No sample is in this category." : "Building the graph…",
                  font(), theme.mutedText, Qt::AlignHCenter);
        return;
    }
    drawFlame(painter, *flame_, boxes_, grid(), viewport()->rect(), theme);
    if (const FlameBox* box = hasFocus() ? boxOf(current_) : nullptr) {
        painter.setPen(QPen(theme.text, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(grid().rectOf(*box).adjusted(-1, -1, 0, 0));
    }
}

bool FlameGraph::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        layOut();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const FlameBox* box = boxAt(help->pos());
        if (box != nullptr) {
            QToolTip::showText(help->globalPos(), tooltipHtml(flame_->nameOf(*box), flame_->factsOf(*box)), viewport(),
                               grid().rectOf(*box).toAlignedRect().adjusted(0, 0, 1, 1));
        } else if (flame_) {
            QToolTip::showText(help->globalPos(),
                               tooltipHtml("Click a frame to zoom, double-click to reset; " + flame_->meaning() + "."));
        }
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

bool FlameGraph::eventFilter(QObject* watched, QEvent* event) {
    if (watched == legend_ && event->type() == QEvent::Paint && flame_) {
        QPainter painter(legend_);
        drawLegend(painter, legend_->rect(), flameLegend(*flame_, Theme::current()), Theme::current());
    }
    return QAbstractScrollArea::eventFilter(watched, event);
}

void FlameGraph::mousePressEvent(QMouseEvent* event) {
    if (const FlameBox* box = boxAt(event->position()); box != nullptr && event->button() == Qt::LeftButton) {
        const NodeIndex node = box->node;
        zoomTo(node);
        moveTo(node);
    }
}

void FlameGraph::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(boxAt(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void FlameGraph::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoomTo(CallTree::root);
}

void FlameGraph::keyPressEvent(QKeyEvent* event) {
    const int key = flame_ ? event->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Left || key == Qt::Key_Right) {
        if (const FlameBox* box = neighbour(key)) {
            scrollTo(box);
            moveTo(box->node);
        }
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        zoomTo(current_);
    } else if (key == Qt::Key_Backspace) {
        zoomOut();
    } else if (key == Qt::Key_Home) {
        zoomTo(CallTree::root);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

}  // namespace jsongauge::ui
