#include "resources/engines/cpp/libraries/any_variant.h"
#include "resources/engines/cpp/libraries/yyjson_cells.h"
#include "resources/engines/cpp/shape_export.h"
#include "types.h"

using namespace jsongauge;

constinit const ShapeExport jsongaugeShape{
    .cells = typedCells<codecs::with_yyjson::Calls, codecs::shape::Document>(),
    .version = {YYJSON_VERSION_MAJOR, YYJSON_VERSION_MINOR, YYJSON_VERSION_PATCH}};
