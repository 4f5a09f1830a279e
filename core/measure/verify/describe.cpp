#include "core/measure/verify/describe.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/text.h"

namespace jsongauge {

std::string pointerStep(std::string_view key) {
    std::string step = "/";
    for (const char byte : key) {
        step += byte == '~' ? "~0" : (byte == '/' ? "~1" : std::string(1, byte));
    }
    return step;
}

std::string describe(const Tape& tape, Tape::Node node, std::size_t from) {
    switch (tape.kind(node)) {
        case Tape::Kind::Null:
            return "null";
        case Tape::Kind::False:
            return "false";
        case Tape::Kind::True:
            return "true";
        case Tape::Kind::Number:
            return excerpt(tape.token(node));
        case Tape::Kind::String:
            return fmt::format("\"{}{}\"", from > 0 ? "…" : "", excerpt(tape.text(node).substr(from)));
        case Tape::Kind::Array:
            return "an array";
        case Tape::Kind::Object:
            break;
    }
    return "an object";
}

std::size_t nearFirstDifference(std::string_view wanted, std::string_view got) {
    constexpr std::size_t leadBytes = 20;
    const std::size_t common = std::ranges::mismatch(wanted, got).in1 - wanted.begin();
    std::size_t from = common - std::min(common, leadBytes);
    while (from > 0 && firstCharacter(wanted.substr(from)).length == 0) {
        --from;
    }
    return from;
}

}  // namespace jsongauge
