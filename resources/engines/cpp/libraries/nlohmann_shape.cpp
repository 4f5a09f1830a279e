#include "resources/engines/cpp/libraries/nlohmann_cells.h"
#include "resources/engines/cpp/libraries/nlohmann_walk.h"
#include "resources/engines/cpp/shape_export.h"
#include "types.h"

using namespace jsongauge;

constinit const ShapeExport jsongaugeShape{
    .cells = typedCells<codecs::with_nlohmann::Calls, codecs::shape::Document, codecs::visitNlohmannValue>(),
    .version = {NLOHMANN_JSON_VERSION_MAJOR, NLOHMANN_JSON_VERSION_MINOR, NLOHMANN_JSON_VERSION_PATCH}};
