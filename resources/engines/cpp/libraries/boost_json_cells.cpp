#include "resources/engines/cpp/libraries/boost_json_cells.h"

#include "resources/engines/cpp/cell_codecs.h"
#include "resources/engines/cpp/libraries/boost_json_walk.h"

namespace jsongauge::codecs {
namespace {

constexpr const char* callsSource =
#include "libraries/boost_json_calls.h.inc"
#include "libraries/boost_json_cells.h.inc"
    ;

struct BoostJsonCells {
    template <typename Content>
    using Calls = with_boost_json::Calls<Content>;

    static std::string source() { return callsSource; }
    static constexpr auto walk = visitBoostValue;
};

const TypedRegistration<BoostJsonCells> typed("boost-json");
const StreamRegistration<BoostJsonCells, boost::json::value> streams("boost-json");

}  // namespace
}  // namespace jsongauge::codecs
