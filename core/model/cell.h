#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/work.h"

namespace jsongauge {

using Properties = std::map<std::string, std::string, std::less<>>;

/// The value of `name`, or an empty string.
const std::string& valueOf(const Properties& properties, std::string_view name);

/// The usual names in Cell::parameters.
namespace parameter {
inline constexpr const char* engine = "engine";
inline constexpr const char* corpus = "corpus";
inline constexpr const char* op = "op";
inline constexpr const char* model = "model";
inline constexpr const char* io = "io";
inline constexpr const char* threads = "threads";
/// Absent without a live heap.
inline constexpr const char* heap = "heap_bytes";

// Of load cells. There, `threads` is the server's, and `engine` is absent for the user's own service.
inline constexpr const char* workload = "workload";
inline constexpr const char* url = "url";
inline constexpr const char* stack = "stack";
inline constexpr const char* connections = "connections";
/// Absent in a closed loop.
inline constexpr const char* rate = "rate";
inline constexpr const char* warmUp = "warmup_s";
inline constexpr const char* duration = "duration_s";
inline constexpr const char* timeout = "timeout_s";
inline constexpr const char* generatorThreads = "generator_threads";
inline constexpr const char* p99Limit = "p99_limit_ms";
}  // namespace parameter

template <typename Choice>
inline constexpr const char* parameterOf = std::is_same_v<Choice, Op>      ? parameter::op
                                           : std::is_same_v<Choice, Model> ? parameter::model
                                                                           : parameter::io;

/// One thing measured.
struct Cell {
    /// Unique within a run.
    std::string label;
    /// Cells of one group do the same work, share rounds and are compared with each other.
    std::string group;
    /// Its name within the group: the engine's id, or "id#2" for the same engine again. Under load, "id/io" or a URL.
    std::string series;
    Properties parameters;
    /// The preferred baseline of its group. If it gets no figure, the first cell with one stands in.
    bool baseline = false;

    const std::string& operator[](std::string_view name) const { return valueOf(parameters, name); }
    /// Whether it has all of `wanted`. A study's stand-in counts as the file that it replaces.
    bool matches(const Properties& wanted) const;
    /// Nothing when the parameter is absent or no number.
    std::optional<double> number(std::string_view name) const;

    double heapBytes() const { return number(parameter::heap).value_or(0); }

    // Its Op, Model and Io. An imported cell has none, and a request to the user's own service or a mix has no Op.
    template <Named Choice>
    std::optional<Choice> get() const {
        return fromName<Choice>((*this)[parameterOf<Choice>]);
    }
    bool is(Named auto choice) const { return get<decltype(choice)>() == choice; }
    template <Named... Choices>
    void set(Choices... choices) {
        ((parameters[parameterOf<Choices>] = nameOf(choices)), ...);
    }

    bool operator==(const Cell&) const = default;
};

}  // namespace jsongauge
