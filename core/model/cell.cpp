#include "core/model/cell.h"

#include <algorithm>
#include <charconv>

#include "core/model/conditions.h"
#include "core/model/corpus_info.h"

namespace jsongauge {

const std::string& valueOf(const Properties& properties, std::string_view name) {
    static const std::string absent;
    const auto found = properties.find(name);
    return found == properties.end() ? absent : found->second;
}

bool Cell::matches(const Properties& wanted) const {
    return std::ranges::all_of(wanted, [&](const auto& entry) {
        return (*this)[entry.first] == entry.second || (*this)[entry.first] == standInPrefix + entry.second;
    });
}

std::optional<double> Cell::number(std::string_view name) const {
    return numberOf(parameters, name);
}

std::optional<double> numberOf(const Properties& properties, std::string_view name) {
    const std::string& text = valueOf(properties, name);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace jsongauge
