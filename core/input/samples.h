#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace jsongauge {

/// A kind of document that the product generates. loadCorpus takes "sample:" + name.
struct BuiltInSample {
    std::string_view name;
    std::string_view description;
    std::size_t defaultBytes = 0;
};

std::span<const BuiltInSample> builtInSamples();

/// Throws InputError for an unknown name, listing the known ones.
const BuiltInSample& builtInSample(std::string_view name);

/// One document of about `bytes`. The same arguments give the same text on every machine.
/// Throws InputError for an unknown name.
std::string generateSample(std::string_view name, std::size_t bytes, std::uint64_t seed = 1);

}  // namespace jsongauge
