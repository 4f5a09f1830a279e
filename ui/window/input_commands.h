#pragma once

#include <QLabel>
#include <QObject>

#include "ui/control/inputs.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

/// The ways in for the user's data: opening, pasting, dropping and the built-in samples.
class InputCommands : public QObject {
    Q_OBJECT

public:
    InputCommands(const Menus& menus, QWidget* window);

    QAction* openAction() const { return open_; }
    /// Each has its description as its tooltip.
    QList<QAction*> sampleActions() const { return samples_->actions(); }
    /// Takes drops anywhere on the window, once that has its widgets. `hinted` is covered by a hint during a drag.
    void acceptDrops(QWidget& hinted);

signals:
    void chosen(const jsongauge::ui::Inputs& inputs);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ask(bool folder, bool asOne);

    QWidget* window_;
    QAction* open_;
    QMenu* samples_ = nullptr;
    QWidget* hinted_ = nullptr;
    QLabel* hint_;
};

}  // namespace jsongauge::ui
