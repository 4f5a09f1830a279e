#include "resources/engines/cpp/libraries/rapidjson_cells.h"
#include "resources/engines/cpp/libraries/rapidjson_flags.h"
#include "resources/engines/cpp/libraries/rapidjson_walk.h"
#include "resources/engines/cpp/shape_export.h"
#include "types.h"

using namespace jsongauge;

template <typename Content>
using Calls =
    codecs::with_rapidjson::Calls<codecs::RapidjsonFlags::parseFlags, codecs::RapidjsonFlags::writeFlags, Content>;

constinit const ShapeExport jsongaugeShape{
    .cells = typedCells<Calls, codecs::shape::Document, codecs::visitRapidjsonValue<codecs::Any>>(),
    .version = {RAPIDJSON_MAJOR_VERSION, RAPIDJSON_MINOR_VERSION, RAPIDJSON_PATCH_VERSION}};
