#pragma once

#include <QFrame>
#include <QTextEdit>

#include "ui/session/session.h"

namespace jsongauge::ui {

/// Messages about what went wrong, in full and without stopping anything. Hidden while it has none.
class Banner : public QFrame {
public:
    explicit Banner(Session& session);

    void add(const QString& message);
    void dismiss();

private:
    QTextEdit* text_;
    QAction* dismiss_;
    QStringList messages_;
};

}  // namespace jsongauge::ui
