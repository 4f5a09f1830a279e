#include "core/analysis/profile/function_rows.h"

#include <algorithm>

#include "core/analysis/profile/categories.h"
#include "core/analysis/profile/function_table.h"
#include "core/analysis/profile/lines.h"
#include "core/model/ascii.h"

namespace jsongauge {
namespace {

bool sameLetter(char one, char other) {
    return ascii::toLower(one) == ascii::toLower(other);
}

/// By the functions' places in `names`, which also joins those that a profile lists twice.
std::vector<FunctionSamples> countSamples(const Profile& profile, std::optional<CpuCategory> category,
                                          FunctionTable& names) {
    std::vector<std::uint32_t> places;
    places.reserve(profile.functions.size());
    for (const std::string& name : profile.functions) {
        places.push_back(names.indexOf(name));
    }
    std::vector<FunctionSamples> counts(places.empty() ? 0 : std::ranges::max(places) + 1);
    std::vector<const Stack*> lastCounted(counts.size());
    const std::vector<CpuCategory> categories = category ? categoriesOfStacks(profile) : std::vector<CpuCategory>();
    for (std::size_t index = 0; index < profile.stacks.size(); ++index) {
        const Stack& stack = profile.stacks[index];
        if (stack.frames.empty() || (category && categories[index] != category)) {
            continue;
        }
        counts[places[stack.frames.front()]].self += stack.samples;
        for (const std::uint32_t frame : stack.frames) {
            if (const std::uint32_t place = places[frame]; lastCounted[place] != &stack) {
                lastCounted[place] = &stack;
                counts[place].cumulative += stack.samples;
            }
        }
    }
    return counts;
}

}  // namespace

std::vector<FunctionRow> functionRowsOf(const std::vector<const Profile*>& profiles,
                                        std::optional<CpuCategory> category) {
    std::vector<std::string> functions;
    FunctionTable names(functions);
    std::vector<std::vector<FunctionSamples>> columns;
    columns.reserve(profiles.size());
    for (const Profile* profile : profiles) {
        columns.push_back(countSamples(*profile, category, names));
    }
    std::vector<FunctionRow> rows;
    for (std::size_t place = 0; place < functions.size(); ++place) {
        FunctionRow row{.name = std::move(functions[place])};
        for (const std::vector<FunctionSamples>& column : columns) {
            row.samples.push_back(place < column.size() ? column[place] : FunctionSamples{});
        }
        if (std::ranges::any_of(row.samples, [](const FunctionSamples& each) { return each.cumulative > 0; })) {
            rows.push_back(std::move(row));
        }
    }
    std::ranges::sort(rows, {}, &FunctionRow::name);
    return rows;
}

NameQuery::NameQuery(std::string_view text) {
    while (!text.empty()) {
        if (const std::string_view part = withoutOuterBlanks(takeUntil(text, '|')); !part.empty()) {
            alternatives_.emplace_back(part);
        }
    }
}

bool NameQuery::operator()(std::string_view name) const {
    return empty() || std::ranges::any_of(alternatives_, [&](const std::string& part) {
               return !std::ranges::search(name, part, sameLetter).empty();
           });
}

}  // namespace jsongauge
