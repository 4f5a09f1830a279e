#include "resources/engines/cpp/libraries/simdjson_ondemand_cells.h"

#include "resources/engines/cpp/cell_codecs.h"

namespace jsongauge::codecs {
namespace {

constexpr const char* onDemandSource =
#include "libraries/any_variant.h.inc"
#include "libraries/simdjson_ondemand_calls.h.inc"
#include "libraries/simdjson_ondemand_cells.h.inc"
    ;

/// It does not encode: that would measure the DOM engine's formatter under a second name.
struct OnDemandCells {
    template <typename Content>
    using Calls = with_ondemand::Calls<Content>;

    static std::string source() { return onDemandSource; }
};

const TypedRegistration<OnDemandCells> onDemand("simdjson-ondemand");

}  // namespace
}  // namespace jsongauge::codecs
