#pragma once

#include <QLabel>
#include <QObject>

#include "ui/control/inputs.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// The ways in for the user's data: opening, pasting, dropping and the built-in samples.
class InputCommands : public QObject {
public:
    explicit InputCommands(Session& session);

    /// Takes drops anywhere on the window, once that has its widgets. `hinted` is covered by a hint during a drag.
    void acceptDrops(QWidget& hinted);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ask(bool folder, bool asOne);

    Session& session_;
    QWidget* window_;
    QWidget* hinted_ = nullptr;
    QLabel* hint_;
};

}  // namespace jsongauge::ui
