#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/profile.h"

namespace jsongauge {

struct FunctionSamples {
    /// Those in which it is the innermost frame.
    std::int64_t self = 0;
    /// Those with it anywhere in their stack, each counted once however often it recurs.
    std::int64_t cumulative = 0;

    bool operator==(const FunctionSamples&) const = default;
};

struct FunctionRow {
    std::string name;
    /// One for each profile.
    std::vector<FunctionSamples> samples;
};

/// Every function that has a sample in any of the profiles, by name. With a category, only its samples count.
std::vector<FunctionRow> functionRowsOf(const std::vector<const Profile*>& profiles,
                                        std::optional<CpuCategory> category = {});

/// Text to look for in names, in either case. "|" separates alternatives. An empty one matches every name.
class NameQuery {
public:
    explicit NameQuery(std::string_view text);

    bool empty() const { return alternatives_.empty(); }
    bool operator()(std::string_view name) const;

private:
    std::vector<std::string> alternatives_;
};

}  // namespace jsongauge
