#include "resources/engines/cpp/libraries/simdjson_dom_cells.h"

#include "resources/engines/cpp/cell_codecs.h"

namespace jsongauge::codecs {
namespace {

constexpr const char* domSource =
#include "libraries/any_variant.h.inc"
#include "libraries/simdjson_dom_calls.h.inc"
#include "libraries/simdjson_struct_writer.h.inc"
// The class comes after the functions that it calls.
#include "libraries/simdjson_dom_cells.h.inc"
    ;

struct DomCells {
    template <typename Content>
    using Calls = with_simdjson::Calls<Content>;

    static std::string source() { return domSource; }
    static constexpr const char* encodeNote =
        "Structs are written by the formatter behind minify, which is not public API.";
};

const TypedRegistration<DomCells> dom("simdjson");

}  // namespace
}  // namespace jsongauge::codecs
