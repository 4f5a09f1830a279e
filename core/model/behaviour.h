#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "core/model/work.h"

namespace jsongauge {

struct BehavePlan {
    /// Engine ids; the first is the one that the others are compared with. Empty means every available engine.
    std::vector<std::string> engines;
    /// A folder of y_, n_ and i_ files to score. Empty means the built-in probes.
    std::filesystem::path folder;

    bool operator==(const BehavePlan&) const = default;
};

/// `Unsupported` means that the engine lacks the probe's cell. A hang counts as `Crashed`.
enum class ProbeOutcome { Accepted, Changed, Rejected, Crashed, Unsupported };
constexpr auto namesOf(ProbeOutcome) {
    return std::array{"accepted", "changed", "rejected", "crashed", "unsupported"};
}

/// What a conformance file's name asks of a parser. The built-in probes have no right answer.
enum class Demand { None, Accept, Reject, Either };
constexpr auto namesOf(Demand) {
    return std::array{"none", "accept", "reject", "either"};
}

/// All that a run keeps about a probe. Its texts are clipped and fit to show.
struct ProbeInfo {
    /// Such as "invalid-utf8", or a file's name.
    std::string id;
    std::string title;
    /// An encode follows a decode.
    Op op = Op::Decode;
    std::string input;
    /// For a typed probe, the Go type that it decodes into. Empty for a generic one.
    std::string goType;
    /// What counts as unchanged, where that is not simply the input.
    std::string unchanged;
    Demand demand = Demand::None;

    bool operator==(const ProbeInfo&) const = default;
};

/// What one engine made of one probe.
struct ProbeResult {
    /// An index into Run::probes.
    std::size_t probe = 0;
    ProbeOutcome outcome = ProbeOutcome::Accepted;
    /// The values, the output or the error message: clipped and fit to show.
    std::string returned;
    /// What changed, or why the probe was not run. Often empty.
    std::string reason;
    /// Equal for two results that mean the same, however they are spelled. Empty where no value came back.
    std::string fingerprint;

    bool operator==(const ProbeResult&) const = default;
};

}  // namespace jsongauge
