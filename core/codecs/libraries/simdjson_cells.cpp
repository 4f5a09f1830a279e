#include "core/codecs/cell_codecs.h"
#include "core/codecs/libraries/simdjson_dom_cells.h"
#include "core/codecs/libraries/simdjson_ondemand_cells.h"

namespace jsongauge::codecs {
namespace {

constexpr const char* domSource =
#include "libraries/simdjson_dom_calls.h.inc"
#include "libraries/simdjson_struct_writer.h.inc"
// The class comes after the functions that it calls.
#include "libraries/simdjson_dom_cells.h.inc"
    ;

constexpr const char* onDemandSource =
#include "libraries/simdjson_ondemand_calls.h.inc"
#include "libraries/simdjson_ondemand_cells.h.inc"
    ;

struct DomCells {
    template <typename Content>
    using Calls = with_simdjson::Calls<Content>;

    static std::string source() { return domSource; }
    static constexpr const char* encodeNote =
        "Structs are written by the formatter behind minify, which is not public API.";
};

/// It does not encode: that would measure the DOM engine's formatter under a second name.
struct OnDemandCells {
    template <typename Content>
    using Calls = with_ondemand::Calls<Content>;

    static std::string source() { return onDemandSource; }
};

const TypedRegistration<DomCells> dom("simdjson");
const TypedRegistration<OnDemandCells> onDemand("simdjson-ondemand");

}  // namespace
}  // namespace jsongauge::codecs
