#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/analysis/profile/function_table.h"
#include "core/analysis/profile/lines.h"
#include "core/analysis/profile/read.h"
#include "core/model/error.h"

namespace jsongauge {

Profile readFolded(std::string_view text) {
    Profile profile;
    FunctionTable functions(profile.functions);
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = withoutOuterBlanks(takeUntil(text, '\n'));
        if (line.empty()) {
            continue;
        }
        // Names may hold blanks, as "operator new" does, so the count is what follows the last one.
        const std::size_t blank = line.rfind(' ');
        const std::string_view digits = blank == std::string_view::npos ? "" : line.substr(blank + 1);
        Stack stack;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), stack.samples);
        if (error != std::errc() || end != digits.end() || stack.samples < 0) {
            throw InputError(fmt::format("line {} of the folded stacks does not end with a count", number));
        }
        if (stack.samples == 0) {
            continue;
        }
        for (std::string_view names = withoutOuterBlanks(line.substr(0, blank)); !names.empty();) {
            stack.frames.push_back(functions.indexOf(takeUntil(names, ';')));
        }
        std::ranges::reverse(stack.frames);
        profile.stacks.push_back(std::move(stack));
    }
    return profile;
}

}  // namespace jsongauge
