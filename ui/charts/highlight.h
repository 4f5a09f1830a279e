#pragma once

#include <QObject>

#include <string>

namespace jsongauge::ui {

/// The series under the pointer and the selected one, shared by all views. Empty means none.
class Highlight : public QObject {
    Q_OBJECT

public:
    const std::string& hovered() const { return hovered_; }
    const std::string& selected() const { return selected_; }

    void hover(const std::string& series) {
        if (hovered_ != series) {
            hovered_ = series;
            emit changed();
        }
    }

    void select(const std::string& series) {
        if (selected_ != series) {
            selected_ = series;
            emit selectionChanged();
            emit changed();
        }
    }

signals:
    void selectionChanged();
    /// Either of the two.
    void changed();

private:
    std::string hovered_;
    std::string selected_;
};

}  // namespace jsongauge::ui
