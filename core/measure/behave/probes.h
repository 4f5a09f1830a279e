#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/behaviour.h"

namespace jsongauge {

struct Probe {
    ProbeInfo info;
    /// Any bytes.
    std::string input;
    /// The protocol's shape file. Empty for a generic probe.
    std::string shape;
    /// The values of an unchanged decode, or the text of an unchanged encode.
    std::string unchanged;
    /// A piece of text that an unchanged result holds, for what a comparison by value or by whole text cannot tell.
    std::string keeps;
    /// The work that an engine skips if its outcome is `skipsWhen`, such as "unsorted keys". Usually empty.
    std::string skips;
    ProbeOutcome skipsWhen = ProbeOutcome::Accepted;
};

/// Those of resources/probes.txt.
const std::vector<Probe>& builtInProbes();

/// One for each y_, n_ and i_ file in the folder, by name. Throws InputError or Cancelled.
std::vector<Probe> probesInFolder(const std::filesystem::path& folder, const std::stop_token& stop);

/// Any bytes as one clipped line of valid UTF-8, in which nothing is invisible.
std::string displayable(std::string_view bytes);

}  // namespace jsongauge
