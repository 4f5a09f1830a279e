#include <fmt/format.h>

#include <set>

#include "app/cli/stored_runs.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "app/commands/export_profile.h"
#include "core/analysis/profile/write.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/run_comparison.h"
#include "core/exchange/export/text_table.h"
#include "core/workspace/exporting.h"
#include "ui/charts/chart_list.h"
#include "ui/export/illustrations.h"
#include "ui/export/image_export.h"
#include "ui/export/offscreen.h"

namespace jsongauge::cli {
namespace {

constexpr const char* extensions = ".html, .md, .csv, .txt, .json, .js, .png, .svg, .pdf, .pprof, .pb.gz or .folded";

Suggestions suggestCharts(const Typed& /*typed*/) {
    Suggestions charts;
    for (const ui::ChartKind& kind : ui::chartKinds()) {
        charts.words.insert(charts.words.end(), {{kind.name, kind.title}, {kind.tab}});
    }
    return charts;
}

Suggestions suggestImagePresets(const Typed& /*typed*/) {
    Suggestions presets;
    std::ranges::transform(ui::imagePresets, std::back_inserter(presets.words),
                           [](const ui::ImagePreset& each) { return Term{each.name, each.title}; });
    return presets;
}

std::vector<Option> imageOptions() {
    return withProfileOptions(
        {{"chart", "NAME",
          "throughput, latency, cpu, all (those three; default), time, timeline, percentiles, "
          "sweep, peak-rss, bytes, allocations, memory (those three), tradeoff, scaling, sizes, "
          "overview, change or flame",
          suggestCharts},
         {"p99-limit", "MS", "the limit in a sweep (default: as measured)"},
         {"corpus", "NAME", "the group on this corpus (default: the first)"},
         {"op", "OP", "the group of this operation (default: the first)", suggestNames<Op>},
         {"group", "N", "the Nth group of the run"},
         {"preset", "NAME", "slide or pull-request: large type, and by default the throughput chart",
          suggestImagePresets},
         {"footnotes", nullptr, "add every engine's version and every note"},
         {"size", "WxH", "the size before scaling (default: fits the content)"},
         {"scale", "X", "a PNG's pixels per unit of size"},
         {"dark", nullptr, "use the dark theme"},
         {"log", nullptr, "use logarithmic axes"}});
}

ui::ImageOptions imageOptionsOf(const Arguments& arguments) {
    ui::ImageOptions options;
    if (const std::optional<std::string> name = arguments.text("preset")) {
        const auto* preset = std::ranges::find(ui::imagePresets, *name, &ui::ImagePreset::name);
        if (preset == ui::imagePresets.end()) {
            throw UsageError(fmt::format("--preset needs slide or pull-request, not '{}'", *name));
        }
        options = {.chart = "throughput", .width = preset->width, .height = preset->height, .largeType = true};
    }
    options.footnotes = arguments.has("footnotes");
    options.chart = arguments.text("chart").value_or(options.chart);
    options.scale = arguments.number("scale", 0.25, 8).value_or(options.scale);
    options.dark = arguments.has("dark");
    options.logScale = arguments.has("log");
    if (const std::optional<double> limitMs = arguments.number("p99-limit", 0.001, 3.6e6)) {
        options.p99LimitNs = *limitMs * 1e6;
    }
    if (const std::optional<std::string> size = arguments.text("size")) {
        const std::size_t cross = size->find('x');
        if (cross == std::string::npos) {
            throw UsageError(fmt::format("--size needs WIDTHxHEIGHT, such as 1600x900, not '{}'", *size));
        }
        options.width = static_cast<int>(parseInteger("the width", size->substr(0, cross), 1, 100'000));
        options.height = static_cast<int>(parseInteger("the height", size->substr(cross + 1), 1, 100'000));
    }
    return options;
}

/// The groups whose parameters match the options. An image holds one.
std::vector<const Group*> matchingGroups(const Report& report, const Arguments& arguments) {
    std::vector<const Group*> matching;
    std::vector<std::string> names;
    for (const Group& group : report.groups) {
        names.push_back(fmt::format("{} ({})", names.size() + 1, group.name));
        const auto matches = [&](const char* name) {
            return !arguments.has(name) || arguments.text(name) == valueOf(group.parameters, name);
        };
        if (matches(parameter::corpus) && matches(parameter::op) &&
            arguments.integer("group", 1, std::ssize(report.groups)).value_or(std::ssize(names)) == std::ssize(names)) {
            matching.push_back(&group);
        }
    }
    if (matching.empty()) {
        throw InputError(fmt::format("run {} has no such group; it has {}", report.summary.id, fmt::join(names, ", ")));
    }
    if (const auto leading = std::ranges::find(matching, &report.groups[leadingGroupOf(report)]);
        leading != matching.end()) {
        std::rotate(matching.begin(), leading, leading + 1);
    }
    return matching;
}

/// One group for each different image of that chart. Where none has the chart, the export says why.
std::vector<const Group*> withChart(const Report& report, const std::vector<const Group*>& groups,
                                    const std::string& chart) {
    std::vector<const Group*> distinct;
    std::set<std::string> titles;
    for (const Group* group : groups) {
        if (const auto title = ui::imageTitle(report, *group, chart); title && titles.insert(*title).second) {
            distinct.push_back(group);
        }
    }
    return distinct.empty() ? groups : distinct;
}

/// The one run that is named, or the comparison of the two.
Report reportToExport(const Invocation& invocation) {
    const std::vector<std::string>& runs = invocation.arguments.operands();
    Report first = reportNamed(invocation.workspace, runs.front());
    if (runs.size() == 1) {
        return first;
    }
    return compareRuns(first, reportNamed(invocation.workspace, runs.back()));
}

Reply exportDocument(const Invocation& invocation, const Writer& writer, const std::string& file) {
    const Arguments& arguments = invocation.arguments;
    for (const Option& option : imageOptions()) {
        if (arguments.has(option.name)) {
            throw UsageError(fmt::format("--{} is for an image or a profile; a {} file holds the whole run",
                                         option.name, writer.extension));
        }
    }
    const Report report = reportToExport(invocation);
    ExportRequest request{.file = file, .withCorpora = arguments.has("with-corpora")};
    if (writer.needs == Writer::Needs::Charts) {
        ui::drawOffscreen([&] {
            ui::Illustrator illustrator(report);
            while (!invocation.stop.stop_requested() && illustrator.drawNext()) {
            }
            request.charts = illustrator.take();
        });
    }
    for (const std::string& notice : exportReport(invocation.workspace, report, std::move(request), invocation.stop)) {
        notify(notice);
    }
    return {.text = printable("Wrote " + file) + '\n', .json = {{"run", report.summary.id}, {"file", file}}};
}

Reply exportRun(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    const std::optional<std::string> file = arguments.text("output");
    if (!file) {
        throw UsageError("export needs -o FILE");
    }
    if (const Writer* writer = writerFor(*file)) {
        return exportDocument(invocation, *writer, *file);
    }
    if (profileWriterFor(*file) == nullptr && !ui::isImageName(*file)) {
        throw UsageError(fmt::format("{}: the name must end in {}", *file, extensions));
    }
    if (arguments.has("with-corpora")) {
        throw UsageError("--with-corpora is for a .json file");
    }
    const ui::ImageOptions options = imageOptionsOf(arguments);
    const Report report = reportToExport(invocation);
    if (report.behaviour()) {
        throw InputError(
            fmt::format("run {} is a behaviour run, which has no charts; export it as .html, .md, .csv or .json",
                        report.summary.id));
    }
    if (exportsProfile(arguments)) {
        return exportProfile(arguments, report, matchingGroups(report, arguments), options);
    }
    const std::vector<const Group*> groups = withChart(report, matchingGroups(report, arguments), options.chart);
    const Group& group = *groups.front();
    ui::exportImageHeadless(report, group, options, *file);
    if (groups.size() > 1) {
        notify(fmt::format("this is the first of {} groups; choose another with --op, --corpus or --group",
                           groups.size()));
    }
    const std::string title = ui::imageTitle(report, group, options.chart).value_or(group.name);
    return {.text = printable(fmt::format("Wrote {} ({})", *file, title)) + '\n',
            .json = {{"run", report.summary.id}, {"file", *file}, {"group", group.name}, {"chart", options.chart}}};
}

}  // namespace

Command exportCommand() {
    std::vector<Option> options{{"output", "FILE", extensions, suggestFiles, 'o'},
                                {"with-corpora", nullptr, "put the corpora's content in a .json file"}};
    std::ranges::copy(imageOptions(), std::back_inserter(options));
    return {.name = "export",
            .operands = "RUN [RUN]",
            .leastOperands = 1,
            .mostOperands = 2,
            .suggest = suggestRuns,
            .summary = "write a run, or the comparison of two, as a report, table, image, profile or k6 script",
            .options = std::move(options),
            .perform = exportRun};
}

}  // namespace jsongauge::cli
