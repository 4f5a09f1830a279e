#pragma once

#include <boost/json/array.hpp>

#include "resources/engines/cpp/codec.h"

namespace jsongauge {

/// The `cells` of `hello`. `heading` starts each cell's code.
boost::json::array describeCells(const CodecVariants& variants, const std::string& heading);

}  // namespace jsongauge
