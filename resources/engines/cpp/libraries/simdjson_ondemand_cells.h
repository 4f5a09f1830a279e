#pragma once

#include "resources/engines/cpp/libraries/simdjson_ondemand_calls.h"

// [all]
namespace jsongauge::codecs::with_ondemand {

/// Content is the type of one document. Reuse an instance.
template <typename Content>
class Calls {
public:
    Content decode(std::string_view text) { return parseAs<Content>(parser_, text); }

private:
    ondemand::parser parser_;
};

}  // namespace jsongauge::codecs::with_ondemand
