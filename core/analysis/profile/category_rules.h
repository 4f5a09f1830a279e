#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/profile.h"

namespace jsongauge {

/// What a function's name says about a sample.
struct FrameRole {
    /// Absent for a neutral function, which belongs to its caller.
    std::optional<CpuCategory> category;
    /// A weak frame decides only when no frame of the stack is strong.
    bool weak = false;
    /// Whether it is part of a garbage collector.
    bool collects = false;
};

/// `roles` are those of the profile's functions.
CpuCategory categoryOf(const Stack& stack, const std::vector<FrameRole>& roles);

/// Rules in the format that resources/cpu-categories.txt describes.
class CategoryRules {
public:
    /// Throws InputError, naming the line.
    explicit CategoryRules(std::string_view text);

    FrameRole roleOf(std::string_view function) const;
    std::vector<FrameRole> rolesOf(const Profile& profile) const;
    std::optional<CpuShare> shareOf(const Profile& profile) const;

private:
    struct Rule {
        /// The pattern, cut at each '*'.
        std::vector<std::string> pieces;
        FrameRole role;

        bool matches(std::string_view function) const;
    };

    std::vector<Rule> rules_;
};

}  // namespace jsongauge
