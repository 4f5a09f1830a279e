#pragma once

#include <QAbstractItemModel>
#include <QAction>
#include <QLabel>
#include <QWidget>

#include <stdexcept>

namespace jsongauge::test {

// These find things as a user would: by name, key or title.

template <typename Widget>
Widget& named(const QWidget& window, QAnyStringView accessibleName) {
    for (Widget* child : window.findChildren<Widget*>()) {
        const bool isLabel = std::is_same_v<Widget, QLabel>;
        if ((isLabel ? child->accessibleDescription() : child->accessibleName()) == accessibleName) {
            return *child;
        }
    }
    throw std::logic_error("no widget is named " + accessibleName.toString().toStdString());
}

inline QAction& command(const QWidget& window, const char* key) {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->shortcut() == QKeySequence(key)) {
            return *action;
        }
    }
    throw std::logic_error(std::string("no command has the key ") + key);
}

inline int columnTitled(const QAbstractItemModel& model, const QString& title) {
    for (int column = 0; column < model.columnCount(); ++column) {
        if (model.headerData(column, Qt::Horizontal) == title) {
            return column;
        }
    }
    throw std::logic_error("no column is titled " + title.toStdString());
}

}  // namespace jsongauge::test
