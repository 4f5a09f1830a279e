#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/cell.h"
#include "core/model/remark.h"

namespace jsongauge {

/// Begins the source of a built-in sample.
inline constexpr std::string_view samplePrefix = "sample:";
/// Begins the name of a corpus that was generated in place of a study's file.
inline constexpr const char* standInPrefix = "stand-in for ";

/// Counts of values. Keys are not strings.
struct ValueCounts {
    std::uint64_t objects = 0;
    std::uint64_t arrays = 0;
    std::uint64_t strings = 0;
    std::uint64_t numbers = 0;
    std::uint64_t booleans = 0;
    std::uint64_t nulls = 0;

    bool operator==(const ValueCounts&) const = default;
};

/// Of a corpus that holds what one route of a HAR file was sent, or what it replied.
struct RouteInfo {
    /// Such as "GET /orders/{id}".
    std::string name;
    std::string method;
    std::string path;
    /// A server decodes what it is sent, and encodes its replies.
    Op op = Op::Encode;
    std::uint64_t requests = 0;

    bool operator==(const RouteInfo&) const = default;
};

/// All that a run keeps about a corpus. It holds none of the values.
struct CorpusInfo {
    /// For display, and valid UTF-8. Unique within a run.
    std::string name;
    /// An absolute path, "sample:NAME" for a built-in sample, or empty for pasted text.
    std::string source;
    /// "xxh3-128:HEX" of the text that is measured.
    std::string digest;
    std::uint64_t bytes = 0;
    /// The bytes less the whitespace between tokens: the denominator of encoding.
    std::uint64_t minifiedBytes = 0;
    std::uint64_t documents = 0;
    /// The deepest nesting of containers; 0 for a scalar.
    std::uint64_t depth = 0;
    ValueCounts counts;
    /// Sentences on what was undone or is unusual, such as an encoding or a duplicate key.
    std::vector<Remark> notices;
    /// The size that the source was scaled to, and the source's name. 0 and empty for a corpus as it is.
    std::uint64_t scaledTo = 0;
    std::string scaledFrom;
    /// Once a shape has been inferred for typed cells: its Go declarations, and the share of values left as `any`.
    std::string goTypes;
    std::optional<double> anyShare;
    /// The declarations of the engines in other languages, by their ids.
    Properties engineTypes;
    /// Where those had to be cut for a compiler: how many levels of structs they have.
    std::optional<std::size_t> compiledLevels;
    /// The share of its members that the user's own type has fields for.
    std::optional<double> typeCoverage;
    std::optional<RouteInfo> route;

    /// Its source, and which part of that it is. The same at any size.
    std::string origin() const {
        return route ? source + '#' + route->name + ' ' + std::string(nameOf(route->op)) : source;
    }

    /// The same at any size.
    const std::string& fileName() const { return scaledTo != 0 ? scaledFrom : name; }

    /// Empty unless it is a built-in sample, at any size.
    std::string_view sampleName() const {
        return source.starts_with(samplePrefix) ? std::string_view(source).substr(samplePrefix.size()) : "";
    }

    bool operator==(const CorpusInfo&) const = default;
};

}  // namespace jsongauge
