#pragma once

#include "core/model/names.h"

namespace jsongauge {

enum class Op { Decode, Encode };
constexpr auto namesOf(Op) {
    return std::array{"decode", "encode"};
}

/// Maps and lists or a DOM, or else structs.
enum class Model { Generic, Typed };
constexpr auto namesOf(Model) {
    return std::array{"generic", "typed"};
}

/// The whole text in memory, or else a reader or a writer.
enum class Io { Buffer, Stream };
constexpr auto namesOf(Io) {
    return std::array{"buffer", "stream"};
}

}  // namespace jsongauge
