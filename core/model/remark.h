#pragma once

#include <algorithm>
#include <string>
#include <utility>

namespace jsongauge {

/// A reason or a notice. What it quotes, from the user's data or from an engine, is private, and is kept apart from our
/// own words so that an export can leave it out.
struct Remark {
    /// Where the quotation lies in the text: its offset and its length. That is how a remark is stored.
    using Quote = std::pair<std::size_t, std::size_t>;

    Remark(const char* ours = "") : before(ours) {}
    Remark(std::string ours, std::string theirs = {}, std::string rest = {})
        : before(std::move(ours)), quoted(std::move(theirs)), after(std::move(rest)) {}

    std::string before;
    std::string quoted;
    std::string after;

    static Remark quoting(std::string text) { return {"", std::move(text)}; }
    static Remark stored(const std::string& text, Quote quote) {
        const std::size_t start = std::min(quote.first, text.size());
        const std::string inner = text.substr(start, quote.second);
        return {text.substr(0, start), inner, text.substr(start + inner.size())};
    }

    std::string text() const { return before + quoted + after; }
    Quote quote() const { return {before.size(), quoted.size()}; }
    /// As a part of a longer sentence.
    Remark within(const std::string& lead, const std::string& tail = {}) const {
        return {lead + before, quoted, after + tail};
    }

    bool operator==(const Remark& other) const { return text() == other.text() && quoted == other.quoted; }
};

}  // namespace jsongauge
