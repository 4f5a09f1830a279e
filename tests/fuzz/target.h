#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace jsongauge::fuzz {

/// Each target defines this. It may refuse its input with an InputError; any other exception is a fault.
void feed(std::string_view bytes);

inline void require(bool holds, const char* property) {
    if (!holds) {
        std::fprintf(stderr, "does not hold: %s\n", property);
        std::abort();
    }
}

}  // namespace jsongauge::fuzz
