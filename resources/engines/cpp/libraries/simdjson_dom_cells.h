#pragma once

#include "resources/engines/cpp/libraries/simdjson_dom_calls.h"
#include "resources/engines/cpp/libraries/simdjson_struct_writer.h"

// [all]
namespace jsongauge::codecs::with_simdjson {

/// Content is the type of one document. Reuse an instance.
template <typename Content>
class Calls {
public:
    // [decode]
    Content decode(std::string_view text) { return convert<Content>(parse(parser_, text)); }
    // [encode]
    std::string_view encode(const Content& content) { return write(formatter_, content); }
    // [all]

private:
    // [decode]
    simdjson::dom::parser parser_;
    // [encode]
    Formatter formatter_;
    // [all]
};

}  // namespace jsongauge::codecs::with_simdjson
