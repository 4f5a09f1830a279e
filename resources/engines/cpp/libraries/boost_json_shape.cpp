#include <boost/version.hpp>

#include "resources/engines/cpp/libraries/boost_json_cells.h"
#include "resources/engines/cpp/libraries/boost_json_walk.h"
#include "resources/engines/cpp/shape_export.h"
#include "types.h"

using namespace jsongauge;

constinit const ShapeExport jsongaugeShape{
    .cells = typedCells<codecs::with_boost_json::Calls, codecs::shape::Document, codecs::visitBoostValue>(),
    .version = {BOOST_VERSION / 100000, BOOST_VERSION / 100 % 1000, BOOST_VERSION % 100}};
