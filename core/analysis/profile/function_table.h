#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace jsongauge {

/// Gives each distinct name one place in Profile::functions. The names that it is given must outlive it.
class FunctionTable {
public:
    explicit FunctionTable(std::vector<std::string>& functions) : functions_(functions) {}

    std::uint32_t indexOf(std::string_view name) {
        const auto [entry, isNew] = indices_.try_emplace(name, static_cast<std::uint32_t>(functions_.size()));
        if (isNew) {
            functions_.emplace_back(name);
        }
        return entry->second;
    }

private:
    std::vector<std::string>& functions_;
    std::unordered_map<std::string_view, std::uint32_t> indices_;
};

}  // namespace jsongauge
