#include "core/model/profile.h"

#include <map>
#include <unordered_map>

namespace jsongauge {

std::int64_t Profile::samples() const {
    std::int64_t total = 0;
    for (const Stack& stack : stacks) {
        total += stack.samples;
    }
    return total;
}

void Profile::merge(const Profile& other) {
    const auto ours = static_cast<double>(samples());
    const auto theirs = static_cast<double>(other.samples());
    if (theirs > 0) {
        periodNs = (periodNs * ours + other.periodNs * theirs) / (ours + theirs);
    }
    operations += other.operations;

    std::unordered_map<std::string, std::uint32_t> functionByName;
    for (std::uint32_t index = 0; index < functions.size(); ++index) {
        functionByName.emplace(functions[index], index);
    }
    std::vector<std::uint32_t> renumbered;
    for (const std::string& name : other.functions) {
        const auto [entry, added] = functionByName.try_emplace(name, functions.size());
        if (added) {
            functions.push_back(name);
        }
        renumbered.push_back(entry->second);
    }

    std::map<std::vector<std::uint32_t>, std::size_t> stackByFrames;
    for (std::size_t index = 0; index < stacks.size(); ++index) {
        stackByFrames.emplace(stacks[index].frames, index);
    }
    for (Stack stack : other.stacks) {
        for (std::uint32_t& frame : stack.frames) {
            frame = renumbered.at(frame);
        }
        const auto [entry, added] = stackByFrames.try_emplace(stack.frames, stacks.size());
        if (added) {
            stacks.push_back(std::move(stack));
        } else {
            stacks[entry->second].samples += stack.samples;
        }
    }
}

}  // namespace jsongauge
