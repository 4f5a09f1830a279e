#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jsongauge {

/// A corpus, laid out so that no library has to copy it: each document is followed by a NUL, and by at least
/// `padding` readable bytes.
class Documents {
public:
    static constexpr std::size_t padding = 128;

    /// Streams read the corpus as it is, which takes a second copy.
    enum class Keep { OnlyDocuments, WholeText };

    /// `index` has a line "OFFSET LENGTH" for each document in `corpus`. Throws Error when it does not fit.
    Documents(std::string_view corpus, std::string_view index, Keep keep = Keep::OnlyDocuments);
    Documents(const Documents&) = delete;
    Documents& operator=(const Documents&) = delete;

    std::size_t size() const { return views_.size(); }
    std::string_view operator[](std::size_t position) const { return views_[position]; }
    auto begin() const { return views_.begin(); }
    auto end() const { return views_.end(); }
    /// Empty without Keep::WholeText. It is padded too.
    std::string_view wholeText() const { return wholeText_; }

private:
    std::string wholeText_;
    std::vector<char> bytes_;
    std::vector<std::string_view> views_;
};

}  // namespace jsongauge
