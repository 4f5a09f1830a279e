#include "core/analysis/profile/category_rules.h"

#include <fmt/core.h>

#include "core/analysis/profile/lines.h"
#include "core/model/error.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

std::optional<FrameRole> roleNamed(std::string_view heading) {
    if (heading == "neutral") {
        return FrameRole{};
    }
    if (heading == "collector") {
        return FrameRole{.category = CpuCategory::Memory, .collects = true};
    }
    constexpr std::string_view weakPrefix = "weak ";
    const bool weak = heading.starts_with(weakPrefix);
    const auto category = fromName<CpuCategory>(heading.substr(weak ? weakPrefix.size() : 0));
    return category ? std::optional(FrameRole{.category = category, .weak = weak}) : std::nullopt;
}

}  // namespace

CpuCategory categoryOf(const Stack& stack, const std::vector<FrameRole>& roles) {
    std::optional<CpuCategory> innermostWeak;
    for (const std::uint32_t frame : stack.frames) {
        const FrameRole& role = roles.at(frame);
        if (role.category && !role.weak) {
            return *role.category;
        }
        if (!innermostWeak) {
            innermostWeak = role.category;
        }
    }
    return innermostWeak.value_or(CpuCategory::Other);
}

CategoryRules::CategoryRules(std::string_view text) {
    std::optional<FrameRole> role;
    for (std::size_t number = 1; !text.empty(); ++number) {
        std::string_view line = withoutOuterBlanks(takeUntil(text, '\n'));
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const bool isHeading = line.starts_with("= ");
        if (isHeading) {
            role = roleNamed(line.substr(2));
        }
        if (!role) {
            throw InputError(
                fmt::format("line {} of the CPU category rules: expected a heading such as \"= codec\"", number));
        }
        if (!isHeading) {
            Rule& rule = rules_.emplace_back(Rule{.role = *role});
            const bool endsOpen = line.ends_with('*');
            while (!line.empty()) {
                rule.pieces.emplace_back(takeUntil(line, '*'));
            }
            if (endsOpen) {
                rule.pieces.emplace_back();
            }
        }
    }
}

bool CategoryRules::Rule::matches(std::string_view function) const {
    if (pieces.size() == 1) {
        return function == pieces.front();
    }
    if (!function.starts_with(pieces.front())) {
        return false;
    }
    function.remove_prefix(pieces.front().size());
    for (std::size_t index = 1; index + 1 < pieces.size(); ++index) {
        const std::size_t found = function.find(pieces[index]);
        if (found == std::string_view::npos) {
            return false;
        }
        function.remove_prefix(found + pieces[index].size());
    }
    return function.ends_with(pieces.back());
}

FrameRole CategoryRules::roleOf(std::string_view function) const {
    const auto rule = std::ranges::find_if(rules_, [&](const Rule& each) { return each.matches(function); });
    return rule == rules_.end() ? FrameRole{} : rule->role;
}

std::vector<FrameRole> CategoryRules::rolesOf(const Profile& profile) const {
    std::vector<FrameRole> roles;
    roles.reserve(profile.functions.size());
    for (const std::string& function : profile.functions) {
        roles.push_back(roleOf(function));
    }
    return roles;
}

std::optional<CpuShare> CategoryRules::shareOf(const Profile& profile) const {
    const std::vector<FrameRole> roles = rolesOf(profile);
    CpuShare share;
    for (const Stack& stack : profile.stacks) {
        bool collects = false;
        bool beneathCodec = false;
        bool beneathHttp = false;
        for (const std::uint32_t frame : stack.frames) {
            collects |= roles.at(frame).collects;
            beneathCodec |= roles[frame].category == CpuCategory::Codec;
            beneathHttp |= roles[frame].category == CpuCategory::Http;
        }
        const CpuCategory category = categoryOf(stack, roles);
        share.samplesByCategory[static_cast<std::size_t>(category)] += stack.samples;
        share.samples += stack.samples;
        share.collectorSamples += collects && category == CpuCategory::Memory ? stack.samples : 0;
        share.owedToCodecSamples += beneathCodec || (collects && !beneathHttp) ? stack.samples : 0;
    }
    return share.samples > 0 ? std::optional(share) : std::nullopt;
}

}  // namespace jsongauge
