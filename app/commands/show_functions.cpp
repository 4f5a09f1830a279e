#include "app/commands/show_functions.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/profile_choice.h"
#include "core/exchange/export/function_report.h"
#include "core/exchange/export/report_json.h"
#include "core/exchange/export/text_table.h"
#include "core/model/names.h"

namespace jsongauge::cli {

std::vector<Option> functionOptions() {
    return {{"functions", "[N]", "print the N functions with the most CPU time of their own (default: 20)"},
            {"engine", "SERIES", "only the functions of this cell; repeatable", suggestEngines},
            {"match", "TEXT", "only the functions with this text, by cumulative time; | separates alternatives"},
            {"category", "NAME", "only the samples of codec, memory, http, kernel, runtime or other",
             suggestNames<CpuCategory>},
            {"per-op", nullptr, "CPU time per operation or request, in place of shares"}};
}

bool showsFunctions(const Arguments& arguments) {
    for (const Option& option : functionOptions()) {
        if (arguments.has(option.name) && !arguments.has("functions")) {
            throw UsageError(fmt::format("--{} needs --functions", option.name));
        }
    }
    return arguments.has("functions");
}

Reply replyWithFunctions(const Arguments& arguments, const Report& report) {
    std::vector<const Result*> results;
    for (const std::string& name : arguments.has("engine") ? arguments.all("engine") : std::vector<std::string>{""}) {
        std::ranges::copy(profilesNamed(report, allGroups(report), name), std::back_inserter(results));
    }
    FunctionListing listing{.match = arguments.text("match").value_or(""),
                            .category = categoryOf(arguments),
                            .perOperation = wantsPerOperation(arguments, results)};
    if (arguments.text("functions") != "") {
        listing.count = static_cast<std::size_t>(*arguments.integer("functions", 1, 1'000'000));
    }
    Reply reply{.json = toJson(report)};
    for (const Group& group : report.groups) {
        std::vector<const Result*> members;
        std::ranges::copy_if(results, std::back_inserter(members),
                             [&](const Result* each) { return each->cell.group == group.name; });
        if (!members.empty()) {
            reply.text +=
                fmt::format("{}{}{}{}\n{}", reply.text.empty() ? "" : "\n", printable(group.name),
                            listing.category ? ": only " : "", listing.category ? nameOf(*listing.category) : "",
                            functionsText(members, listing));
        }
        for (const Result* member : members) {
            reply.json["profiles"].push_back(functionsJson(*member, listing));
        }
    }
    return reply;
}

}  // namespace jsongauge::cli
