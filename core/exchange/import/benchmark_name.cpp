#include "core/exchange/import/benchmark_name.h"

#include <algorithm>
#include <array>

#include "core/analysis/profile/lines.h"
#include "core/exchange/import/result_file.h"

namespace jsongauge {
namespace {

constexpr std::string_view digits = "0123456789";

constexpr std::array<std::pair<std::string_view, double>, 7> sizeUnits{
    {{"b", 1}, {"kb", 1e3}, {"mb", 1e6}, {"gb", 1e9}, {"kib", 1 << 10}, {"mib", 1 << 20}, {"gib", 1 << 30}}};

}  // namespace

BenchmarkName benchmarkNameOf(const Cell& cell) {
    std::string_view text = cell[imported::name];
    BenchmarkName name;
    if (constexpr std::string_view prefix = "Benchmark"; cell[imported::tool] == imported::goTest) {
        const std::size_t mark = text.find_last_not_of(digits);
        if (mark != std::string_view::npos && mark + 1 < text.size() && text[mark] == '-') {
            name.procs = text.substr(mark + 1);
            text = text.substr(0, mark);
        }
        const std::size_t start = text.find_first_not_of("_/", prefix.size());
        text.remove_prefix(text.starts_with(prefix) && start != std::string_view::npos ? start : 0);
    }
    do {
        name.parts.emplace_back(takeUntil(text, '/'));
    } while (!text.empty());
    return name;
}

std::string_view keyOfPart(std::string_view part) {
    const std::size_t mark = part.find_first_of("=:");
    // "std::vector" has none.
    return mark == std::string_view::npos || part.substr(mark).starts_with("::") ? "" : part.substr(0, mark);
}

std::optional<NamedSize> sizeInName(std::string_view name) {
    for (std::size_t start = name.find_first_of(digits); start < name.size();) {
        const std::size_t end = std::min(name.find_first_not_of("0123456789.", start), name.size());
        const std::optional<double> number = numberIn(name.substr(start, end - start));
        for (const auto& [unit, factor] : sizeUnits) {
            const std::size_t after = end + unit.size();
            const bool spelled = std::ranges::equal(name.substr(end, unit.size()), unit, {},
                                                    [](char each) { return static_cast<char>(each | 0x20); });
            if (number && spelled && (after == name.size() || name[after] < 'a' || name[after] > 'z')) {
                return NamedSize{.bytes = *number * factor, .offset = start, .length = after - start};
            }
        }
        start = name.find_first_of(digits, end);
    }
    return std::nullopt;
}

}  // namespace jsongauge
