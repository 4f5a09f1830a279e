#include "app/commands/export_profile.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/profile_choice.h"
#include "app/cli/terminal.h"
#include "core/analysis/profile/write.h"
#include "core/exchange/export/text_table.h"
#include "core/system/files.h"
#include "ui/charts/flame.h"

namespace jsongauge::cli {
namespace {

const std::vector<Option> flameOptions{
    {"against", "SERIES", "makes the flame graph differential; a label names a cell of another group", suggestEngines},
    {"bottom-up", nullptr, "start the flame graph from the innermost functions"},
    {"per-op", nullptr, "CPU time per operation or request in the flame graph, in place of shares"},
    {"category", "NAME", "only this category's samples in the flame graph", suggestNames<CpuCategory>},
    {"match", "TEXT", "mark the functions with this text in the flame graph; | separates alternatives"}};

const Result* againstOf(const Arguments& arguments, const Report& report, const Result& result) {
    if (!arguments.has("against")) {
        return nullptr;
    }
    std::vector<const Result*> named = profilesNamed(report, allGroups(report), *arguments.text("against"));
    std::erase(named, &result);
    if (named.empty()) {
        throw UsageError(
            fmt::format("--against names {}, the profile on show; choose that one with --engine", result.cell.series));
    }
    const auto near =
        std::ranges::find_if(named, [&](const Result* each) { return each->cell.group == result.cell.group; });
    return near != named.end() ? *near : named.front();
}

/// Without --engine, the first that is not the other side of the comparison.
const Result& resultOf(const Arguments& arguments, const std::vector<const Result*>& named) {
    const auto first = std::ranges::find_if(named, [&](const Result* each) {
        return arguments.has("engine") ||
               (each->cell.series != arguments.text("against") && each->cell.label != arguments.text("against"));
    });
    return first != named.end() ? **first : *named.front();
}

}  // namespace

std::vector<Option> withProfileOptions(std::vector<Option> options) {
    options.push_back({"engine", "SERIES",
                       "the cell of a .pprof, .pb.gz or .folded file or a flame graph (default: the fastest)",
                       suggestEngines});
    options.insert(options.end(), flameOptions.begin(), flameOptions.end());
    return options;
}

bool exportsProfile(const Arguments& arguments) {
    const bool stacks = profileWriterFor(arguments.text("output").value_or("")) != nullptr;
    const bool flame = !stacks && arguments.text("chart") == "flame";
    for (const Option& option : flameOptions) {
        if (!flame && arguments.has(option.name)) {
            throw UsageError(fmt::format("--{} is for an image with --chart flame", option.name));
        }
    }
    if (!stacks && !flame && arguments.has("engine")) {
        throw UsageError("--engine is for a .pprof, .pb.gz or .folded file, or --chart flame");
    }
    return stacks || flame;
}

Reply exportProfile(const Arguments& arguments, const Report& report, const std::vector<const Group*>& groups,
                    ui::ImageOptions options) {
    const std::string file = *arguments.text("output");
    const std::vector<const Result*> named = profilesNamed(report, groups, arguments.text("engine").value_or(""));
    const Result& result = resultOf(arguments, named);
    const Result* against = againstOf(arguments, report, result);
    Json json{{"run", report.summary.id}, {"file", file}, {"group", result.cell.group}, {"label", result.cell.label}};
    if (const ProfileWriter write = profileWriterFor(file)) {
        writeFileAtomically(file, write(*result.profile));
    } else {
        auto flame = std::make_shared<ui::Flame>(
            ui::FlameRequest{.report = {std::shared_ptr<void>(), &report},
                             .result = &result,
                             .against = against,
                             .options = {.bottomUp = arguments.has("bottom-up"),
                                         .category = categoryOf(arguments),
                                         .fromCodec = ui::startsAtCodec(report)},
                             .perOperation = wantsPerOperation(arguments, {&result, against})});
        flame->search(ui::toQt(arguments.text("match").value_or("")));
        options.flame = flame;
        ui::exportImageHeadless(report, *std::ranges::find(report.groups, result.cell.group, &Group::name), options,
                                file);
        json["chart"] = options.chart;
    }
    if (against != nullptr) {
        json["against"] = against->cell.label;
    }
    if (const auto others = std::ssize(named) - 1 - std::ranges::count(named, against); others > 0) {
        notify(fmt::format("this is the first of {} profiles; choose another with --engine, --op, --corpus or --group",
                           others + 1));
    }
    const std::string what = result.cell.label + (against != nullptr ? " against " + against->cell.label : "");
    return {.text = printable(fmt::format("Wrote {} ({})", file, what)) + '\n', .json = std::move(json)};
}

}  // namespace jsongauge::cli
