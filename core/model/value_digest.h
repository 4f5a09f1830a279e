#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace jsongauge {

/// The digest of docs/protocol.md, fed with the events of a walk. It ignores key order and how a number is spelled.
class ValueDigest {
public:
    void null() { add(Null); }
    void boolean(bool value) { add(value ? True : False); }
    void string(std::string_view text) { add(hashBytes(String, text)); }
    void unsignedInteger(std::uint64_t value) { add(mix(Natural, value)); }

    void integer(std::int64_t value) {
        const auto bits = static_cast<std::uint64_t>(value);
        add(mix(value < 0 ? Negative : Natural, bits));
    }

    void real(double value) {
        if (value != std::trunc(value) || value < -0x1p63 || value >= 0x1p64) {
            add(mix(Real, std::bit_cast<std::uint64_t>(value)));
        } else if (value < 0) {
            integer(static_cast<std::int64_t>(value));
        } else {
            unsignedInteger(static_cast<std::uint64_t>(value));
        }
    }

    /// An integer that 64 bits cannot hold, as its decimal text.
    void bigInteger(std::string_view digits) { add(hashBytes(BigInteger, digits)); }

    void beginArray() { open_.push_back({.state = Array}); }
    void endArray() { add(close()); }
    void beginObject() { open_.push_back({.isObject = true}); }
    void key(std::string_view text) { open_.back().key = hashBytes(String, text); }
    void endObject() { add(mix(Object, close())); }

    /// Of all the documents so far, as 16 hexadecimal digits.
    std::string hex() const {
        std::string digits;
        for (int shift = 60; shift >= 0; shift -= 4) {
            digits += "0123456789abcdef"[(open_.front().state >> shift) & 15];
        }
        return digits;
    }

private:
    enum Tag : std::uint64_t { Null = 1, False, True, Natural, Negative, Real, BigInteger, String, Array, Object };

    struct Container {
        std::uint64_t state = 0;
        std::uint64_t key = 0;
        bool isObject = false;
    };

    static std::uint64_t mix(std::uint64_t state, std::uint64_t value) {
        std::uint64_t bits = state * 0x9e3779b97f4a7c15 + value;
        bits = (bits ^ (bits >> 32)) * 0xd6e8feb86659fd93;
        bits = (bits ^ (bits >> 32)) * 0xd6e8feb86659fd93;
        return bits ^ (bits >> 32);
    }

    static std::uint64_t hashBytes(Tag tag, std::string_view bytes) {
        std::uint64_t fnv = 0xcbf29ce484222325;
        for (const char byte : bytes) {
            fnv = (fnv ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
        }
        return mix(tag, fnv);
    }

    void add(std::uint64_t value) {
        Container& parent = open_.back();
        parent.state = parent.isObject ? parent.state + mix(parent.key, value) : mix(parent.state, value);
    }

    std::uint64_t close() {
        const std::uint64_t state = open_.back().state;
        open_.pop_back();
        return state;
    }

    std::vector<Container> open_{{.state = Array}};
};

}  // namespace jsongauge
