#pragma once

namespace jsongauge::metric {

/// Of a load cell: the time of its codec's call on the payload, with no server around it. Its rounds are its own.
inline constexpr const char* aloneNsPerOp = "alone_ns_per_op";

}  // namespace jsongauge::metric
