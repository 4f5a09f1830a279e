#pragma once

#include "core/model/cell.h"

namespace jsongauge {

/// Nothing when the property is absent or no number.
std::optional<double> numberOf(const Properties& properties, std::string_view name);

}  // namespace jsongauge

/// The names in Run::machine of what can disturb a measurement. What a machine does not tell is left out.
namespace jsongauge::condition {

/// The frequency governors of the CPUs in use, separated by commas.
inline constexpr const char* governor = "condition_governor";
/// "on" or "off".
inline constexpr const char* turbo = "condition_turbo";
/// "battery" or "mains".
inline constexpr const char* power = "condition_power";
/// The cores' worth of time that the control group allows, or "none".
inline constexpr const char* quota = "condition_quota_cores";

// These hold for the whole run, so they are added when it ends.

/// The fraction of our CPUs' time that a hypervisor gave to others.
inline constexpr const char* steal = "condition_steal";
/// The cores that other programs kept busy, on average.
inline constexpr const char* otherLoad = "condition_other_load_cores";
/// The fraction of the time for which the quota held us back.
inline constexpr const char* throttled = "condition_throttled";

}  // namespace jsongauge::condition
