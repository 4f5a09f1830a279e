#include "resources/engines/cpp/libraries/any_variant.h"
#include "resources/engines/cpp/libraries/simdjson_dom_cells.h"
#include "resources/engines/cpp/shape_export.h"
#include "types.h"

using namespace jsongauge;

constinit const ShapeExport jsongaugeShape{
    .cells = typedCells<codecs::with_simdjson::Calls, codecs::shape::Document>(),
    .version = {simdjson::SIMDJSON_VERSION_MAJOR, simdjson::SIMDJSON_VERSION_MINOR,
                simdjson::SIMDJSON_VERSION_REVISION}};
