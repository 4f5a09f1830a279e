#include "core/measure/verify/conventions.h"

#include <algorithm>
#include <cmath>
#include <ctime>

#include "core/measure/verify/numbers.h"

namespace jsongauge {
namespace {

using Kind = Tape::Kind;

bool isEmptyString(const Side& side) {
    return side.is(Kind::String) && side.tape.text(*side.node).empty();
}

bool isOmittable(const Side& side) {
    return side.is(Kind::Null) || side.is(Kind::False) || isEmptyString(side) || side.isEmpty(Kind::Array) ||
           side.isEmpty(Kind::Object) || (side.is(Kind::Number) && toDouble(side.tape.token(*side.node)) == 0);
}

/// The whole Unix seconds of an RFC 3339 time.
std::optional<std::int64_t> secondsOf(const Side& side) {
    const std::string text(side.is(Kind::String) ? side.tape.text(*side.node) : "");
    std::tm parts{};
    const char* rest = strptime(text.c_str(), "%Y-%m-%dT%H:%M:%S", &parts);
    if (rest == nullptr) {
        return std::nullopt;
    }
    const std::size_t zone = text.find_first_not_of(".0123456789", rest - text.c_str());
    if (zone == std::string::npos || strptime(&text[zone], "%z", &parts) == nullptr) {
        return std::nullopt;
    }
    const std::int64_t offset = parts.tm_gmtoff;
    return timegm(&parts) - offset;
}

bool isSameTime(const Side& time, const Side& other) {
    const std::optional<std::int64_t> seconds = secondsOf(time);
    if (!seconds || !other.is(Kind::Number)) {
        return seconds && seconds == secondsOf(other);
    }
    const double count = toDouble(other.tape.token(*other.node));
    return std::ranges::any_of(std::initializer_list<double>{1, 1e3, 1e6, 1e9}, [&](double perSecond) {
        return std::abs(count / perSecond - static_cast<double>(*seconds)) < 1;
    });
}

/// Whether `quoted` is a string that holds the JSON text of `plain`.
bool quotes(const Side& quoted, const Side& plain) {
    if (!quoted.is(Kind::String) || !plain.node) {
        return false;
    }
    const std::string_view text = quoted.tape.text(*quoted.node);
    return (plain.is(Kind::True) && text == "true") || (plain.is(Kind::False) && text == "false") ||
           (plain.is(Kind::Number) && text == plain.tape.token(*plain.node)) ||
           (plain.is(Kind::String) && text == '"' + std::string(plain.tape.text(*plain.node)) + '"');
}

const char* oneWay(const Side& first, const Side& second) {
    if (!first.node) {
        return isOmittable(second) ? "omitempty" : isZeroValue(second) ? "omitzero" : nullptr;
    }
    if (first.is(Kind::Null) && (second.isEmpty(Kind::Array) || isEmptyString(second))) {
        return "a nil slice";
    }
    if (first.is(Kind::Null) && second.is(Kind::String) && second.tape.text(*second.node) == "(raw null)") {
        return "a nil raw message";
    }
    if (first.is(Kind::Null) && second.isEmpty(Kind::Object)) {
        return "a nil map";
    }
    if (first.is(Kind::Array) && second.is(Kind::String) &&
        (first.tape.childCount(*first.node) + 2) / 3 * 4 == second.tape.text(*second.node).size()) {
        return "bytes as base64";
    }
    if (first.is(Kind::Number) && second.is(Kind::Number) &&
        compareNumbers(first.tape.token(*first.node), second.tape.token(*second.node)) != NumberMatch::Different) {
        return "rounding";
    }
    return isSameTime(first, second) ? "time format" : quotes(first, second) ? "the string option" : nullptr;
}

}  // namespace

bool isZeroValue(const Side& side) {
    if (side.is(Kind::String) && side.tape.text(*side.node) == "0001-01-01T00:00:00Z") {
        return true;
    }
    if (!side.is(Kind::Object)) {
        return isOmittable(side);
    }
    for (Tape::Node key = *side.node + 1; key < side.tape.after(*side.node); key = side.tape.after(key + 1)) {
        if (!isZeroValue({side.tape, key + 1})) {
            return false;
        }
    }
    return true;
}

std::string conventionBehind(const Side& first, const Side& second) {
    const char* found = oneWay(first, second);
    found = found != nullptr ? found : oneWay(second, first);
    return found != nullptr ? found : "";
}

}  // namespace jsongauge
