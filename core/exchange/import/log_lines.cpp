#include "core/exchange/import/log_lines.h"

#include <algorithm>
#include <array>
#include <optional>

#include "core/analysis/profile/lines.h"
#include "core/model/ascii.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view lineBlanks = " \t";
constexpr std::size_t mostPrefixes = 100;
constexpr std::size_t longestPrefix = 400;

/// Removes the characters of `set` that the text starts with, at most `most`. Returns whether there were any.
bool skipAny(std::string_view& text, std::string_view set, std::size_t most = nowhere) {
    const std::size_t count = std::min({text.find_first_not_of(set), text.size(), most});
    text.remove_prefix(count);
    return count > 0;
}

/// Whether the first word is a date, a time or a counter: "2026-01-02T03:04:05Z", "[12.5]". `gh run view --log` puts
/// a tab after the names of the job and the step, whose numbers tell jobs apart.
bool startsAsClock(std::string_view words) {
    skipAny(words, "[+");
    const bool isName = words.find('\t') != nowhere && words.find(':') > words.find_first_of(lineBlanks);
    return !words.empty() && ascii::isDigit(words.front()) && !isName;
}

/// What follows the prefix, unless the line lacks it.
std::optional<std::string_view> restAfter(std::string_view example, std::string_view line) {
    const bool endsInWord = !example.empty() && ascii::isAlphanumeric(example.back());
    bool inClock = startsAsClock(example);
    while (!example.empty()) {
        // Columns are padded, so the number of blanks varies.
        skipAny(line, lineBlanks);
        if (skipAny(example, lineBlanks)) {
            inClock = startsAsClock(example);
        } else if (constexpr std::string_view number = "0123456789."; inClock && skipAny(example, number)) {
            if (!skipAny(line, number)) {
                return std::nullopt;
            }
        } else if (line.starts_with(example.front())) {
            line.remove_prefix(1);
            example.remove_prefix(1);
        } else {
            return std::nullopt;
        }
    }
    return endsInWord && !line.empty() && ascii::isAlphanumeric(line.front()) ? std::nullopt : std::optional(line);
}

/// The name of a CI job can have "Benchmark" too, but no count of iterations after it.
std::size_t startOfGoResult(std::string_view line) {
    for (std::size_t at = line.find("Benchmark"); at <= longestPrefix; at = line.find("Benchmark", at + 1)) {
        std::string_view rest = line.substr(std::min(line.find_first_of(lineBlanks, at), line.size()));
        if (skipAny(rest, lineBlanks) && skipAny(rest, "0123456789") && skipAny(rest, lineBlanks) &&
            (at == 0 || (!ascii::isAlphanumeric(line[at - 1]) && line[at - 1] != '/'))) {
            return at;
        }
    }
    return nowhere;
}

std::size_t startOfJson(std::string_view line) {
    return line.find_first_of("{\"");
}

/// Text that a tool always writes, and where the tool's part of such a line starts.
struct Landmark {
    std::string_view text;
    std::size_t (*startIn)(std::string_view line) = nullptr;
};

constexpr std::array landmarks{
    Landmark{"goos: ", [](std::string_view line) { return line.find("goos: "); }},
    Landmark{"/op", startOfGoResult},
    Landmark{"--- FAIL: Benchmark", [](std::string_view line) { return line.find("--- FAIL: Benchmark"); }},
    Landmark{"test @ ", [](std::string_view line) { return line.rfind("Running "); }},
    Landmark{"Output\":", startOfJson},
    Landmark{"library_build_type\"", startOfJson},
    Landmark{"real_time\"", startOfJson},
    Landmark{"http_reqs\"", startOfJson},
    Landmark{"jsongauge_run\"", startOfJson},
};

void addPrefix(std::vector<LinePrefix>& prefixes, LinePrefix prefix) {
    for (LinePrefix& known : prefixes) {
        const std::optional<std::string_view> rest = restAfter(known.example, prefix.example);
        if (!rest) {
            continue;
        }
        if (rest->empty()) {
            known.blanks = std::min(known.blanks, prefix.blanks);
            known.hasJson = known.hasJson || prefix.hasJson;
        } else {
            known.longer = std::move(prefix.example);
        }
        return;
    }
    std::erase_if(prefixes, [&](const LinePrefix& known) {
        const bool isLonger = restAfter(prefix.example, known.example).has_value();
        prefix.longer = isLonger ? known.example : prefix.longer;
        return isLonger;
    });
    if (prefixes.size() == mostPrefixes) {
        throw Refusal(fmt::format("its results follow over {} different prefixes; remove those first", mostPrefixes));
    }
    prefixes.push_back(std::move(prefix));
}

}  // namespace

std::string LinePrefix::source() const {
    std::string words;
    for (std::string_view rest = example; skipAny(rest, " \t|"), !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(lineBlanks));
        if (!startsAsClock(rest)) {
            words.append(words.empty() ? "" : " ").append(word);
        }
        rest.remove_prefix(word.size());
    }
    return excerpt(words, 80);
}

std::vector<LinePrefix> prefixesIn(std::string_view log, const std::stop_token& stop) {
    std::vector<LinePrefix> prefixes;
    for (const Landmark& landmark : landmarks) {
        for (std::size_t at = log.find(landmark.text); at != nowhere;
             at = log.find(landmark.text, log.find('\n', at))) {
            throwIfStopped(stop);
            std::string_view rest = log.substr(log.rfind('\n', at) + 1);
            const std::string_view line = takeUntil(rest, '\n');
            const std::size_t start = landmark.startIn(line);
            const std::string_view before = line.substr(0, start);
            // After a quote, it is the content of a string.
            if (start > longestPrefix || before.find('"') != nowhere) {
                continue;
            }
            // The indentation of JSON means nothing, and that of Go's lines does.
            const std::size_t end = before.find_last_not_of(lineBlanks) + 1;
            const bool isJson = landmark.startIn == startOfJson;
            addPrefix(prefixes, {.example = std::string(before.substr(0, end)),
                                 .blanks = !isJson   ? start - end
                                           : end > 0 ? nowhere
                                                     : 0,
                                 .hasJson = isJson});
        }
    }
    return prefixes.empty() ? std::vector<LinePrefix>(1) : prefixes;
}

std::string linesAfter(const LinePrefix& prefix, std::string_view log, const std::stop_token& stop) {
    const bool finished = log.ends_with('\n');
    std::string lines;
    while (!log.empty()) {
        throwIfStopped(stop);
        std::string_view rest = restAfter(prefix.example, takeUntil(log, '\n')).value_or("");
        skipAny(rest, lineBlanks, prefix.blanks);
        lines.append(rest).append(finished || !log.empty() ? "\n" : "");
    }
    return lines;
}

void removeTerminalCodes(std::string& log) {
    std::size_t kept = std::min(log.find("\x1b["), log.size());
    for (std::string_view rest = std::string_view(log).substr(kept); !rest.empty();) {
        if (rest.starts_with("\x1b[")) {
            rest.remove_prefix(2);
            skipAny(rest, "0123456789;?");
            rest.remove_prefix(!rest.empty() && ascii::isLetter(rest.front()) ? 1 : 0);
        } else {
            log[kept++] = rest.front();
            rest.remove_prefix(1);
        }
    }
    log.resize(kept);
}

}  // namespace jsongauge
