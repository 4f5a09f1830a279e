#include "ui/charts/chart_list.h"

#include <array>

#include "core/model/error.h"
#include "ui/charts/chart.h"
#include "ui/charts/codec_tabs.h"
#include "ui/charts/flame.h"
#include "ui/charts/imported_charts.h"
#include "ui/style/load_text.h"

namespace jsongauge::ui {

std::unique_ptr<Chart> makeThroughputChart();
std::unique_ptr<Chart> makeTimeChart();
std::unique_ptr<Chart> makeLatencyChart();
std::unique_ptr<Chart> makeCpuChart();
std::unique_ptr<Chart> makeChangeChart();
std::unique_ptr<Chart> makeTimelineChart();
std::unique_ptr<Chart> makePercentileChart();
std::unique_ptr<Chart> makeSweepChart();
std::unique_ptr<Chart> makePeakRssChart();
std::unique_ptr<Chart> makeBytesChart();
std::unique_ptr<Chart> makeAllocationsChart();
std::unique_ptr<Chart> makeTradeoffChart();
std::unique_ptr<Chart> makeScalingChart();
std::unique_ptr<Chart> makeSizesChart();
std::unique_ptr<Chart> makeOverviewChart();
std::unique_ptr<Chart> makeFlameChart();

namespace {

bool always(const Subject& /*subject*/) {
    return true;
}

bool isUnderLoad(const Subject& subject) {
    return !subject.group->results.empty() && subject.group->results.front().load() && !isImported(*subject.group);
}

bool hasTail(const Subject& subject) {
    return isUnderLoad(subject) || std::ranges::any_of(subject.group->results, [](const Result& result) {
               return result.latency && result.latency->p99Ns && result.latency->histogramNs.count() > 0;
           });
}

bool isComparison(const Subject& subject) {
    return subject.report->comparison() != nullptr;
}

bool isSwept(const Subject& subject) {
    return subject.sweep() != nullptr;
}

bool hasProfile(const Subject& subject) {
    return !profiledResults(*subject.group).empty();
}

Caption groupCaption(const Subject& subject) {
    const Group& group = *subject.group;
    const std::optional<Answer>& answer = subject.report->answer;
    const std::optional<Decision>& decision = subject.report->decision;
    const bool isAnswered = answer && (!decision || std::ranges::any_of(decision->work, [&](const auto& entry) {
                                return subject.report->groups[entry.first].name == group.name;
                            }));
    return {oneLine(group.name), oneLine(isAnswered ? answer->headline : group.headline),
            isImported(group) ? QString() : trafficText({&group}), sentencesOf(group.findings)};
}

Caption flameCaption(const Subject& subject) {
    if (!subject.flame) {
        return groupCaption(subject);
    }
    const QString group = oneLine(subject.group->name);
    const QString title = subject.flame->title();
    return {title.contains(group) ? title : joinParts({title, group}), subject.flame->summary(),
            trafficText({subject.group.get()})};
}

Caption sweepCaption(const Subject& subject) {
    const Sweep& sweep = *subject.sweep();
    std::vector<const Group*> groups;
    groups.reserve(sweep.groups.size());
    for (const std::size_t index : sweep.groups) {
        groups.push_back(&subject.report->groups[index]);
    }
    return {oneLine(sweep.name), oneLine(describeSweep(sweep, subject.p99LimitNs.value_or(sweep.p99LimitNs))),
            trafficText(groups)};
}

}  // namespace

std::span<const ChartKind> chartKinds() {
    // Engines differ thirtyfold, so on a linear axis the fast ones' distributions would be a pixel wide.
    static constexpr std::array kinds{
        ChartKind{"throughput", "Throughput", "all", makeThroughputChart, 1.4, LogAxis::Optional, "Ctrl+L"},
        ChartKind{"time", "Time", "all", makeTimeChart, 1.1, LogAxis::Optional, "Ctrl+Alt+L"},
        ChartKind{"latency", "Latency", "all", makeLatencyChart, 1.1, LogAxis::ByDefault, "Ctrl+Shift+L"},
        ChartKind{"cpu", "CPU share", "all", makeCpuChart, 0.85},
        ChartKind{"change", "Change", "change", makeChangeChart, 2},
        ChartKind{"timeline", "Timeline", "timeline", makeTimelineChart, 2, LogAxis::Optional, "Shift+F3"},
        ChartKind{"percentiles", "Percentiles", "percentiles", makePercentileChart, 2, LogAxis::ByDefault, "Shift+F4"},
        ChartKind{"sweep", "Sweep", "sweep", makeSweepChart, 2, LogAxis::ByDefault, "Shift+F5"},
        ChartKind{"peak-rss", "Peak RSS", "memory", makePeakRssChart},
        ChartKind{"bytes", "Bytes allocated", "memory", makeBytesChart},
        ChartKind{"allocations", "Allocations", "memory", makeAllocationsChart},
        ChartKind{"tradeoff", "Trade-off", "tradeoff", makeTradeoffChart, 2, LogAxis::ByDefault, "Shift+F7"},
        ChartKind{"scaling", "Scaling", "scaling", makeScalingChart, 2, LogAxis::Optional, "Shift+F8"},
        ChartKind{"sizes", "Sizes", "sizes", makeSizesChart, 2, LogAxis::Optional, "Shift+F9"},
        ChartKind{"overview", "Overview", "overview", makeOverviewChart, 2},
        ChartKind{"flame", "Flame graph", "flame", makeFlameChart, 2},
    };
    return kinds;
}

std::span<const ChartTab> chartTabs() {
    static constexpr std::array tabs{
        ChartTab{"all", "Answer", "F2", always, "", groupCaption},
        ChartTab{"change", "Change", "Shift+F2", isComparison, "two runs", groupCaption},
        ChartTab{"overview", "All files", "Ctrl+G", hasOverview, "a codec run with several groups", overviewCaption},
        ChartTab{"flame", "CPU profile", "Ctrl+P", hasProfile, "a cell with a CPU profile", flameCaption},
        ChartTab{"memory", "Memory", "F6", hasMemory, "a codec run that measured memory", memoryCaption},
        ChartTab{"tradeoff", "Trade-off", "F7", hasTradeoff, "two engines with a speed and a peak RSS",
                 tradeoffCaption},
        ChartTab{"timeline", "Timeline", "F3", isUnderLoad, "a load test", groupCaption},
        ChartTab{"percentiles", "Percentiles", "F4", hasTail, "a load test, or enough timed operations for p99",
                 groupCaption},
        ChartTab{"sweep", "Sweep", "F5", isSwept, "a load test at several rates or numbers of connections",
                 sweepCaption},
        ChartTab{"scaling", "Scaling", "F8", hasScaling, "a run at several numbers of threads", scalingCaption},
        ChartTab{"sizes", "Sizes", "F9", hasSizes, "a run on one corpus at several sizes", sizesCaption},
    };
    return tabs;
}

const ChartTab& tabOf(std::string_view name) {
    std::string known;
    for (const ChartKind& kind : chartKinds()) {
        if (name == kind.name || name == kind.tab) {
            return *std::ranges::find(chartTabs(), std::string_view(kind.tab), &ChartTab::name);
        }
        known += std::string(kind.name) + ", ";
    }
    throw InputError("there is no chart \"" + std::string(name) + "\": choose " + known + "memory or all");
}

ChartRow::ChartRow(const std::string& only) {
    const bool wholeTab = only == tabOf(only).name;
    for (const ChartKind& kind : chartKinds()) {
        if (only == (wholeTab ? kind.tab : kind.name)) {
            members_.push_back({&kind, kind.make()});
            members_.back().chart->setView({.logScale = kind.logAxis == LogAxis::ByDefault});
        }
    }
}

ChartRow::ChartRow(std::unique_ptr<Chart> chart) {
    static constexpr ChartKind wide{.weight = 2};
    members_.push_back({&wide, std::move(chart)});
}

ChartRow::~ChartRow() = default;

void ChartRow::setSubject(const Subject& subject, const ChartKind* alone) {
    std::ranges::move(std::exchange(unsuited_, {}), std::back_inserter(members_));
    std::ranges::sort(members_, {}, &Member::kind);
    const bool hasIt = std::ranges::count(members_, alone, &Member::kind) > 0;
    for (auto member = members_.begin(); member != members_.end() && members_.size() > 1;) {
        if (hasIt ? member->kind == alone : suits(member->kind->name, *subject.group)) {
            ++member;
        } else {
            unsuited_.push_back(std::move(*member));
            member = members_.erase(member);
        }
    }
    for (const Member& member : members_) {
        member.chart->setSubject(subject);
    }
    namesWidth_ = members_.front().chart->widthOfNames();
}

int ChartRow::leastWidth() const {
    int width = namesWidth_;
    for (const Member& member : members_) {
        width += member.chart->leastWidth();
    }
    return width;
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
    return Chart::headingHeight + members_.front().chart->heightInRows() * rowHeight + Chart::axisHeight +
           legendHeight_;
}

}  // namespace jsongauge::ui
