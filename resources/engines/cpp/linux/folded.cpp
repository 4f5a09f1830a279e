#include "resources/engines/cpp/linux/folded.h"

#include <fmt/core.h>

#include "resources/engines/cpp/linux/symbols.h"

namespace jsongauge {

std::string foldedText(const SampledStacks& sampled) {
    std::set<std::uintptr_t> addresses;
    for (const auto& [stack, count] : sampled.counts) {
        addresses.insert(stack.begin(), stack.end());
    }
    const FunctionsByAddress functions = functionsAt(addresses);

    std::map<std::string, std::int64_t> countsByLine;
    for (const auto& [stack, count] : sampled.counts) {
        std::string line;
        for (auto address = stack.rbegin(); address != stack.rend(); ++address) {
            for (const std::string& function : functions.at(*address)) {
                line += line.empty() ? "" : ";";
                line += function;
            }
        }
        countsByLine[line] += count;
    }

    std::string text;
    for (const auto& [line, count] : countsByLine) {
        text += fmt::format("{} {}\n", line, count);
    }
    return text;
}

}  // namespace jsongauge
