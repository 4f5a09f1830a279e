#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/model/names.h"

namespace jsongauge {

struct Stack {
    /// Indices into Profile::functions, innermost first, inlined frames included.
    std::vector<std::uint32_t> frames;
    std::int64_t samples = 0;

    bool operator==(const Stack&) const = default;
};

struct Profile {
    std::vector<std::string> functions;
    std::vector<Stack> stacks;
    /// The CPU time that one sample stands for.
    double periodNs = 0;
    /// How many operations or requests ran while it was taken; 0 when unknown.
    std::int64_t operations = 0;

    std::int64_t samples() const;
    /// Adds another profile of the same cell.
    void merge(const Profile& other);

    bool operator==(const Profile&) const = default;
};

enum class CpuCategory { Codec, Memory, Http, Kernel, Runtime, Other };
constexpr auto namesOf(CpuCategory) {
    return std::array{"codec", "memory", "http", "kernel", "runtime", "other"};
}

inline constexpr std::array cpuCategories{CpuCategory::Codec,  CpuCategory::Memory,  CpuCategory::Http,
                                          CpuCategory::Kernel, CpuCategory::Runtime, CpuCategory::Other};

/// Each of a profile's samples, counted in exactly one category.
struct CpuShare {
    std::array<std::int64_t, cpuCategories.size()> samplesByCategory{};
    /// Their sum, and above zero.
    std::int64_t samples = 0;
    /// Those of the memory category that are garbage collection.
    std::int64_t collectorSamples = 0;
    /// Those beneath a call of the codec, whatever their category, and those of background collection.
    std::int64_t owedToCodecSamples = 0;

    double fraction(CpuCategory category) const {
        return static_cast<double>(samplesByCategory[static_cast<std::size_t>(category)]) /
               static_cast<double>(samples);
    }
};

}  // namespace jsongauge
