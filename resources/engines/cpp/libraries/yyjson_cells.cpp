#include "resources/engines/cpp/libraries/yyjson_cells.h"

#include "resources/engines/cpp/cell_codecs.h"

namespace jsongauge::codecs {
namespace {

constexpr const char* callsSource =
#include "libraries/any_variant.h.inc"
#include "libraries/yyjson_calls.h.inc"
#include "libraries/yyjson_cells.h.inc"
    ;

struct YyjsonCells {
    template <typename Content>
    using Calls = with_yyjson::Calls<Content>;

    static std::string source() { return callsSource; }
};

const TypedRegistration<YyjsonCells> typed("yyjson");

}  // namespace
}  // namespace jsongauge::codecs
