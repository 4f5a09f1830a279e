#pragma once

#include <QRect>

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/report/report.h"
#include "ui/charts/axis_view.h"

namespace jsongauge::ui {

class Chart;

enum class LogAxis { Never, Optional, ByDefault };

struct ChartKind {
    /// As on the command line.
    const char* name = nullptr;
    const char* title = nullptr;
    std::unique_ptr<Chart> (*make)() = nullptr;
    /// Its share of the width, beside others.
    double weight = 1;
    LogAxis logAxis = LogAxis::Never;
    /// The key that switches its scale.
    const char* logKey = "";
};

/// From left to right.
std::span<const ChartKind> chartKinds();

/// By ChartKind::name.
using AxisViews = std::map<std::string, AxisView>;

/// Charts of one group side by side, with their rows aligned and the names before the first.
class ChartRow {
public:
    struct Member {
        const ChartKind* kind = nullptr;
        std::unique_ptr<Chart> chart;
    };

    /// `only` is a chart's name, or "all". Throws InputError for another.
    explicit ChartRow(const std::string& only = "all");
    ~ChartRow();

    const std::vector<Member>& members() const { return members_; }
    void setGroup(const std::shared_ptr<const Group>& group, bool measuring);

    /// Shares out `width`, and returns each chart's part.
    std::vector<int> arrange(int width);
    /// The height that gives each row `rowHeight`, as last arranged.
    int heightFor(int rowHeight) const;

private:
    std::vector<Member> members_;
    int rows_ = 0;
    int namesWidth_ = 0;
    int legendHeight_ = 0;
};

}  // namespace jsongauge::ui
