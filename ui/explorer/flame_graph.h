#pragma once

#include <QAbstractScrollArea>

#include <optional>

#include "ui/charts/flame_drawing.h"

namespace jsongauge::ui {

/// The flame graph on the screen, with its legend. The root is at the top, and deep stacks scroll.
class FlameGraph : public QAbstractScrollArea {
    Q_OBJECT

public:
    FlameGraph();

    /// Keeps the zoom, as far as the new tree has the same calls in the same direction.
    void setFlame(Flame flame);
    void clear();
    const std::optional<Flame>& flame() const { return flame_; }

    void search(const QString& text);
    /// Marks the function's frames, and scrolls to the widest.
    void pick(const std::string& function);
    void zoomToPicked();
    void zoomTo(NodeIndex node);
    void zoomOut();
    /// Scrolls to the widest frame of that category.
    void reveal(CpuCategory category);
    /// In the viewport: the widest frame of that function, or a null rectangle.
    QRectF rectOf(std::string_view function) const;

signals:
    /// The user went to a frame of it. Empty for the root.
    void functionChosen(const std::string& function);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    FlameGrid grid() const;
    const FlameBox* boxAt(QPointF position) const;
    /// The first of the widest that `wanted` accepts, or null.
    const FlameBox* widestBox(const std::function<bool(const FlameBox&)>& wanted) const;
    const FlameBox* boxOf(NodeIndex node) const;
    const FlameBox* neighbour(int key) const;
    void layOut();
    /// The callers that nearly every sample shares say nothing, and can fill a small window.
    void scrollPastTrunk();
    void scrollTo(const FlameBox* box);
    void moveTo(NodeIndex node);

    std::optional<Flame> flame_;
    std::vector<FlameBox> boxes_;
    /// The frame that the keys move from.
    NodeIndex current_ = CallTree::root;
    QWidget* legend_ = new QWidget(this);
};

}  // namespace jsongauge::ui
