#include "resources/engines/cpp/documents.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/model/error.h"

namespace jsongauge {
namespace {

/// Removes a number, and the blank after it, from the front of `text`.
std::optional<std::size_t> takeNumber(std::string_view& text) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc()) {
        return std::nullopt;
    }
    text.remove_prefix(std::min<std::size_t>(end - text.begin() + 1, text.size()));
    return number;
}

}  // namespace

Documents::Documents(std::string_view corpus, std::string_view index, Keep keep) {
    if (keep == Keep::WholeText) {
        wholeText_.reserve(corpus.size() + padding);
        wholeText_ += corpus;
    }
    std::size_t total = padding;
    while (!index.empty()) {
        const auto offset = takeNumber(index);
        const auto length = takeNumber(index);
        if (!offset || !length || *offset > corpus.size() || *length > corpus.size() - *offset) {
            throw Error(fmt::format("line {} of the document list is not a part of the corpus", views_.size() + 1));
        }
        views_.push_back(corpus.substr(*offset, *length));
        total += *length + 1;
    }
    bytes_.resize(total);
    char* next = bytes_.data();
    for (std::string_view& view : views_) {
        std::ranges::copy(view, next);
        view = {next, view.size()};
        next += view.size() + 1;
    }
}

}  // namespace jsongauge
