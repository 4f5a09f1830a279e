#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace jsongauge {

/// What a CI service or a container runtime puts before each line of one program, such as "web-1 | 12:00:07.5 ".
struct LinePrefix {
    /// As one line has it, without its last blanks. In other lines, the words that start with a digit have other
    /// numbers.
    std::string example;
    /// How many of the blanks that follow belong to it.
    std::size_t blanks = 0;
    /// Whether some of its lines look like JSON results.
    bool hasJson = false;
    /// A longer prefix that starts with this one, and that results follow too, as when a benchmark logs a result.
    std::string longer;

    bool isNone() const { return example.empty() && blanks == 0; }
    /// Its words that stay the same, such as "web-1".
    std::string source() const;
};

/// The different prefixes of the lines that look like results, or else the empty one. Throws Refusal or Cancelled.
std::vector<LinePrefix> prefixesIn(std::string_view log, const std::stop_token& stop);

/// Each line without the prefix. Those that lack it become empty, so all keep their numbers. Throws Cancelled.
std::string linesAfter(const LinePrefix& prefix, std::string_view log, const std::stop_token& stop);

/// Removes a terminal's colour and cursor codes.
void removeTerminalCodes(std::string& log);

}  // namespace jsongauge
