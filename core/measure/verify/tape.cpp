#include "core/measure/verify/tape.h"

#include <algorithm>
#include <functional>

namespace jsongauge {

Tape::Tape(std::string_view json, const std::stop_token& stop) : json_(json) {
    open(Kind::Array);
    fault_ = walkDocuments(json, *this, stop);
    close();
}

std::size_t Tape::childCount(Node container) const {
    std::size_t count = 0;
    for (Node child = container + 1; child != after(container); child = after(child)) {
        ++count;
    }
    return count;
}

std::string_view Tape::token(Node number) const {
    const std::string_view rest = json_.substr(payload(number));
    const auto endsNumber = [](char byte) { return byte <= ' ' || byte == ',' || byte == ']' || byte == '}'; };
    return {rest.begin(), std::ranges::find_if(rest, endsNumber)};
}

std::string_view Tape::text(Node string) const {
    const std::size_t at = payload(string);
    if ((words_[string] & unescapedFlag) != 0) {
        return {unescaped_.data() + unescapedBounds_[at], unescaped_.data() + unescapedBounds_[at + 1]};
    }
    return json_.substr(at, json_.find('"', at) - at);
}

void Tape::add(Kind kind, std::size_t payload) {
    words_.push_back(payload << payloadShift | static_cast<std::uint64_t>(kind));
}

void Tape::open(Kind kind) {
    open_.push_back(words_.size());
    add(kind);
}

void Tape::close() {
    words_[open_.back()] |= words_.size() << payloadShift;
    open_.pop_back();
}

void Tape::string(std::string_view text) {
    const std::less<> before;
    if (!before(text.data(), json_.data()) && before(text.data(), json_.data() + json_.size())) {
        add(Kind::String, text.data() - json_.data());
        return;
    }
    add(Kind::String, unescapedBounds_.size() - 1);
    words_.back() |= unescapedFlag;
    unescaped_ += text;
    unescapedBounds_.push_back(unescaped_.size());
}

}  // namespace jsongauge
