#include "ui/export/illustrations.h"

#include <QRegularExpression>

#include <set>

#include "ui/export/figure.h"
#include "ui/export/image_formats.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

/// A chart is up to 200 kB, and a browser lays all of them out at once.
constexpr std::size_t mostGroupsDrawn = 40;
constexpr std::size_t mostGroupsDrawnInFull = 8;

/// From the <svg> tag on, and with its size in pixels, where Qt gives millimetres.
std::string elementOf(const QByteArray& file, QSize size) {
    const QByteArray attributes = file.mid(file.indexOf("viewBox=", file.indexOf("<svg")));
    static const QRegularExpression credits("<title>.*</title>\\s*<desc>.*</desc>");
    // A browser would show that title over every part of the chart.
    return (QString("<svg role=\"img\" width=\"%1\" height=\"%2\" ").arg(size.width()).arg(size.height()) +
            QString::fromUtf8(attributes).remove(credits))
        .toStdString();
}

bool spansGroups(std::string_view tab) {
    return tab == "overview" || tab == "sweep" || tab == "scaling" || tab == "sizes";
}

bool isWorthDrawing(std::string_view tab, const Report& report, const Group& group) {
    if (tab == "flame") {
        // It shows one cell, which says little beside figures for all of them.
        return std::ranges::none_of(group.results, [](const Result& each) { return each.throughput.has_value(); });
    }
    if (tab == "overview") {
        return report.groups.size() <= mostGroupsDrawn;
    }
    return tab == "all" || spansGroups(tab) || report.groups.size() <= mostGroupsDrawnInFull;
}

}  // namespace

Illustrator::Illustrator(const Report& report) : report_(report) {
    std::set<QString> spanning;
    for (const Group& group : std::span(report.groups).first(std::min(report.groups.size(), mostGroupsDrawn))) {
        const Subject subject = Subject::borrowing(report, group);
        for (const ChartTab& tab : chartTabs()) {
            if (!tab.applies(subject) || !isWorthDrawing(tab.name, report, group)) {
                continue;
            }
            if (!spansGroups(tab.name) || spanning.insert(tab.name + tab.caption(subject).title).second) {
                planned_.push_back({&group, tab.name});
            }
        }
    }
}

bool Illustrator::drawNext() {
    if (charts_.size() == planned_.size()) {
        return false;
    }
    const auto [group, tab] = planned_[charts_.size()];
    Figure figure(report_, *group, {.chart = tab, .bare = true});
    const Caption& caption = figure.caption();
    const bool spans = spansGroups(tab);
    // The group's own section gives its name and its answer.
    const bool ownTitle = spans || std::string_view(tab) == "flame";
    const QString headline = caption.headline == oneLine(report_.answer ? report_.answer->headline : group->headline)
                                 ? QString()
                                 : caption.headline;
    charts_.push_back({.group = spans ? "" : group->name,
                       .title = ownTitle                          ? caption.title.toStdString()
                                : tab == chartTabs().front().name ? "Summary"
                                                                  : tabOf(tab).title,
                       .caption = (headline + ' ' + caption.conditions).trimmed().toStdString(),
                       .svg = elementOf(imageFormatOf("chart.svg").draw(figure, 1)(), figure.size())});
    return true;
}

}  // namespace jsongauge::ui
