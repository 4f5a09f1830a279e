#include "resources/engines/cpp/cell_code.h"

#include <algorithm>

namespace jsongauge {
namespace {

constexpr std::string_view fieldsSource =
#include "fields.h.inc"
    ;
constexpr std::string_view builtinSource =
#include "note.h.inc"
#include "record.h.inc"
    ;

std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

bool allAmong(std::string_view words, const std::set<std::string_view>& tags) {
    while (!words.empty()) {
        if (const std::string_view word = takeUntil(words, ' '); word != "all" && !tags.contains(word)) {
            return false;
        }
    }
    return true;
}

std::string sectionsOf(std::string_view source, const std::set<std::string_view>& tags) {
    constexpr std::string_view opening = "// [";
    std::string code;
    bool keeps = false;
    while (!source.empty()) {
        const std::string_view line = takeUntil(source, '\n');
        const std::string_view bare = line.substr(std::min(line.find_first_not_of(' '), line.size()));
        if (bare.starts_with(opening) && bare.ends_with(']')) {
            keeps = allAmong(bare.substr(opening.size(), bare.size() - opening.size() - 1), tags);
        } else if (line == "#pragma once") {
            keeps = false;  // Another header follows.
        } else if (keeps) {
            code.append(line).push_back('\n');
        }
    }
    return code;
}

}  // namespace

std::string codeOfCell(std::string_view source, const std::set<std::string_view>& tags) {
    return sectionsOf(fieldsSource, tags) + sectionsOf(tags.contains("shape") ? "" : builtinSource, tags) +
           sectionsOf(source, tags);
}

}  // namespace jsongauge
