#include "ui/charts/chart_list.h"

#include <array>

#include "core/model/error.h"
#include "ui/charts/row_chart.h"

namespace jsongauge::ui {

std::unique_ptr<Chart> makeThroughputChart();
std::unique_ptr<Chart> makeLatencyChart();
std::unique_ptr<Chart> makeCpuChart();

std::span<const ChartKind> chartKinds() {
    // Engines differ thirtyfold, so on a linear axis the fast ones' distributions would be a pixel wide.
    static constexpr std::array kinds{
        ChartKind{"throughput", "Throughput", makeThroughputChart, 1.25, LogAxis::Optional, "Ctrl+L"},
        ChartKind{"latency", "Latency", makeLatencyChart, 1.1, LogAxis::ByDefault, "Ctrl+Shift+L"},
        ChartKind{"cpu", "CPU share", makeCpuChart, 0.85},
    };
    return kinds;
}

ChartRow::ChartRow(const std::string& only) {
    std::string known;
    for (const ChartKind& kind : chartKinds()) {
        known += std::string(kind.name) + ", ";
        if (only == "all" || only == kind.name) {
            members_.push_back({&kind, kind.make()});
            members_.back().chart->setView({.logScale = kind.logAxis == LogAxis::ByDefault});
        }
    }
    if (members_.empty()) {
        throw InputError("there is no chart \"" + only + "\": choose " + known + "or all");
    }
}

ChartRow::~ChartRow() = default;

void ChartRow::setGroup(const std::shared_ptr<const Group>& group, bool measuring) {
    rows_ = static_cast<int>(group->ranking.size());
    namesWidth_ = namesWidthOf(*group);
    for (const Member& member : members_) {
        member.chart->setGroup(group, measuring);
    }
}

std::vector<int> ChartRow::arrange(int width) {
    double weightLeft = 0;
    for (const Member& member : members_) {
        weightLeft += member.kind->weight;
    }
    int widthLeft = width - namesWidth_;
    std::vector<int> widths;
    legendHeight_ = 0;
    for (const Member& member : members_) {
        const int names = widths.empty() ? namesWidth_ : 0;
        const int share = qRound(widthLeft * member.kind->weight / weightLeft);
        widthLeft -= share;
        weightLeft -= member.kind->weight;
        widths.push_back(names + share);
        // The legend depends on whether the chart has the names.
        member.chart->setRoom(names, 0);
        const int legend = legendHeight(member.chart->legendEntries(), widths.back() - 2 * Chart::sidePadding);
        legendHeight_ = std::max(legendHeight_, legend + 4);
    }
    for (const Member& member : members_) {
        member.chart->setRoom(&member == &members_.front() ? namesWidth_ : 0, legendHeight_);
    }
    return widths;
}

int ChartRow::heightFor(int rowHeight) const {
    return Chart::headingHeight + rows_ * rowHeight + Chart::axisHeight + legendHeight_;
}

}  // namespace jsongauge::ui
