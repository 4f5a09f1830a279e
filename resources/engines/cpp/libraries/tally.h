#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "core/model/corpus_info.h"

namespace jsongauge::codecs {

/// The timed walk's stand-in for ValueVisitor.
struct Tally {
    ValueCounts counts;
    /// Depends on every value, so that the compiler cannot drop the parsing of any.
    std::uint64_t sum = 0;

    void null() { ++counts.nulls; }
    void boolean(bool value) { add(counts.booleans, value ? 1 : 0); }
    void integer(std::int64_t value) { add(counts.numbers, value); }
    void unsignedInteger(std::uint64_t value) { add(counts.numbers, value); }
    void real(double value) { add(counts.numbers, std::bit_cast<std::uint64_t>(value)); }
    void string(std::string_view value) { add(counts.strings, value.size()); }
    void beginArray() { ++counts.arrays; }
    void endArray() {}
    void beginObject() { ++counts.objects; }
    void key(std::string_view name) { sum += name.size(); }
    void endObject() {}

    void add(std::uint64_t& count, std::uint64_t value) {
        ++count;
        sum += value;
    }
};

}  // namespace jsongauge::codecs
