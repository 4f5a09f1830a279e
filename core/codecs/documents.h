#pragma once

#include <string_view>
#include <vector>

namespace jsongauge {

/// A corpus, laid out so that no library has to copy it: each document is followed by a NUL, and by at least
/// `padding` readable bytes.
class Documents {
public:
    static constexpr std::size_t padding = 128;

    /// `index` has a line "OFFSET LENGTH" for each document in `corpus`. Throws Error when it does not fit.
    Documents(std::string_view corpus, std::string_view index);
    Documents(const Documents&) = delete;
    Documents& operator=(const Documents&) = delete;

    std::size_t size() const { return views_.size(); }
    std::string_view operator[](std::size_t position) const { return views_[position]; }
    auto begin() const { return views_.begin(); }
    auto end() const { return views_.end(); }

private:
    std::vector<char> bytes_;
    std::vector<std::string_view> views_;
};

}  // namespace jsongauge
