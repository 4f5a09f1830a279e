#include "resources/engines/cpp/protocol/value_visitor.h"

#include <fmt/core.h>

#include <cmath>
#include <iterator>

#include "core/model/error.h"

namespace jsongauge {
namespace {

std::string spell(double value) {
    if (std::isinf(value)) {
        return value < 0 ? "-1e999" : "1e999";
    }
    std::string digits = fmt::format("{}", value);
    if (digits.find_first_of(".e") == std::string::npos) {
        digits += ".0";
    }
    return digits;
}

}  // namespace

template <typename Scalar>
void ValueVisitor::writeScalar(Scalar value) {
    if (keepsText_) {
        fmt::format_to(std::back_inserter(text_), "{}", value);
        endValue();
    }
}

void ValueVisitor::null() {
    digest_.null();
    writeScalar("null");
}

void ValueVisitor::boolean(bool value) {
    digest_.boolean(value);
    writeScalar(value);
}

void ValueVisitor::integer(std::int64_t value) {
    digest_.integer(value);
    writeScalar(value);
}

void ValueVisitor::unsignedInteger(std::uint64_t value) {
    digest_.unsignedInteger(value);
    writeScalar(value);
}

void ValueVisitor::real(double value) {
    digest_.real(value);
    if (keepsText_) {
        writeScalar(spell(value));
    }
}

void ValueVisitor::string(std::string_view value) {
    digest_.string(value);
    if (keepsText_) {
        writeQuoted(value);
        endValue();
    }
}

void ValueVisitor::beginArray() {
    digest_.beginArray();
    writeOpening('[');
}

void ValueVisitor::endArray() {
    digest_.endArray();
    writeClosing(']');
}

void ValueVisitor::beginObject() {
    digest_.beginObject();
    writeOpening('{');
}

void ValueVisitor::key(std::string_view name) {
    digest_.key(name);
    if (keepsText_) {
        writeQuoted(name);
        text_ += ':';
    }
}

void ValueVisitor::endObject() {
    digest_.endObject();
    writeClosing('}');
}

void ValueVisitor::writeQuoted(std::string_view bytes) {
    text_ += '"';
    for (const char byte : bytes) {
        if (static_cast<unsigned char>(byte) < ' ') {
            text_ += fmt::format("\\u{:04x}", static_cast<int>(byte));
            continue;
        }
        if (byte == '"' || byte == '\\') {
            text_ += '\\';
        }
        text_ += byte;
    }
    text_ += '"';
}

void ValueVisitor::writeOpening(char bracket) {
    if (++depth_ > maxDepth) {
        throw Error(fmt::format("the value is nested more than {} deep", maxDepth));
    }
    if (keepsText_) {
        text_ += bracket;
    }
}

void ValueVisitor::writeClosing(char bracket) {
    --depth_;
    if (keepsText_) {
        if (text_.back() == ',') {
            text_.pop_back();
        }
        text_ += bracket;
        endValue();
    }
}

void ValueVisitor::endValue() {
    text_ += depth_ == 0 ? '\n' : ',';
}

}  // namespace jsongauge
