#pragma once

#include <QObject>

#include <optional>
#include <string>
#include <string_view>

#include "core/model/profile.h"

namespace jsongauge::ui {

/// The series under the pointer and the selected one, shared by all views. Empty means none.
class Highlight : public QObject {
    Q_OBJECT

public:
    const std::string& selected() const { return selected_; }

    /// An engine stands for its two series under load, "id/stream" and "id/buffer", and each of them for it.
    bool hovers(std::string_view series) const { return related(hovered_, series); }
    bool selects(std::string_view series) const { return related(selected_, series); }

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

    /// Asks for the summary of one of Report::groups, with that series selected.
    void open(std::size_t group, const std::string& series) {
        emit opened(group);
        select(series);
    }

    /// Asks for the CPU explorer, on that series and category.
    void explore(const std::string& series, std::optional<CpuCategory> category) {
        select(series);
        emit explored(category);
    }

signals:
    void explored(std::optional<jsongauge::CpuCategory> category);
    void opened(std::size_t group);
    void selectionChanged();
    /// Either of the two.
    void changed();

private:
    static std::string_view engineOf(std::string_view series) {
        const bool hasIo = series.ends_with("/stream") || series.ends_with("/buffer");
        return hasIo ? series.substr(0, series.rfind('/')) : series;
    }

    static bool related(std::string_view one, std::string_view other) {
        return !one.empty() && (one == other || engineOf(one) == other || one == engineOf(other));
    }

    std::string hovered_;
    std::string selected_;
};

}  // namespace jsongauge::ui
