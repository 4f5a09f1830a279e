#include "core/model/names.h"

#include <algorithm>
#include <array>

namespace jsongauge {
namespace {

// Each list is in the order of its enumeration.
template <typename Enum>
constexpr std::nullptr_t names = nullptr;
template <>
constexpr std::array names<Verdict>{"exact",       "lossy",       "wrong",   "failed",   "crashed",   "timed-out",
                                    "implausible", "unsupported", "skipped", "imported", "unverified"};
template <>
constexpr std::array names<Call>{"unresolved", "same", "faster", "slower"};
template <>
constexpr std::array names<RunKind>{"codec", "load", "behave", "import"};
template <>
constexpr std::array names<RunState>{"running", "complete", "interrupted"};
template <>
constexpr std::array names<CpuCategory>{"codec", "memory", "http", "kernel", "runtime", "other"};
template <>
constexpr std::array names<Workload>{"notes-read", "notes-write", "corpus", "request", "notes"};
template <>
constexpr std::array names<Bottleneck>{"server", "generator", "neither"};
template <>
constexpr std::array names<ProbeOutcome>{"accepted", "changed", "rejected", "crashed", "unsupported"};
template <>
constexpr std::array names<Demand>{"none", "accept", "reject", "either"};
template <>
constexpr std::array names<Sampling>{"in-turn", "together"};
template <>
constexpr std::array names<IntervalTest>{"sign", "t"};
template <>
constexpr std::array names<Claims>{"every-pair", "baseline-and-winner"};

template <typename Enum>
std::string_view lookUp(Enum value) {
    return names<Enum>.at(static_cast<std::size_t>(value));
}

}  // namespace

std::string_view nameOf(Verdict value) {
    return lookUp(value);
}

std::string_view nameOf(Call value) {
    return lookUp(value);
}

std::string_view nameOf(RunKind value) {
    return lookUp(value);
}

std::string_view nameOf(RunState value) {
    return lookUp(value);
}

std::string_view nameOf(CpuCategory value) {
    return lookUp(value);
}

std::string_view nameOf(Workload value) {
    return lookUp(value);
}

std::string_view nameOf(Bottleneck value) {
    return lookUp(value);
}

std::string_view nameOf(ProbeOutcome value) {
    return lookUp(value);
}

std::string_view nameOf(Demand value) {
    return lookUp(value);
}

std::string_view nameOf(Sampling value) {
    return lookUp(value);
}

std::string_view nameOf(IntervalTest value) {
    return lookUp(value);
}

std::string_view nameOf(Claims value) {
    return lookUp(value);
}

template <typename Enum>
std::optional<Enum> fromName(std::string_view name) {
    const auto found = std::find(names<Enum>.begin(), names<Enum>.end(), name);
    if (found == names<Enum>.end()) {
        return std::nullopt;
    }
    return static_cast<Enum>(found - names<Enum>.begin());
}

template std::optional<Sampling> fromName(std::string_view);
template std::optional<IntervalTest> fromName(std::string_view);
template std::optional<Claims> fromName(std::string_view);
template std::optional<Verdict> fromName(std::string_view);
template std::optional<Workload> fromName(std::string_view);
template std::optional<ProbeOutcome> fromName(std::string_view);
template std::optional<Demand> fromName(std::string_view);
template std::optional<RunKind> fromName(std::string_view);
template std::optional<RunState> fromName(std::string_view);
template std::optional<CpuCategory> fromName(std::string_view);

}  // namespace jsongauge
