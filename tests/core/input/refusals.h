#pragma once

#include <functional>
#include <string>

#include "core/input/load.h"
#include "core/model/error.h"

namespace jsongauge::test {

/// The message of the InputError that `load` throws, or "loaded".
inline std::string refusalBy(const std::function<void()>& load) {
    try {
        load();
    } catch (const InputError& error) {
        return error.what();
    }
    return "loaded";
}

/// The same for the content of a file called "f".
inline std::string refusalOf(const std::string& bytes) {
    return refusalBy([&] { corpusFromBytes("f", bytes); });
}

}  // namespace jsongauge::test
