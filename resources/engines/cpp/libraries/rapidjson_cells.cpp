#include "resources/engines/cpp/libraries/rapidjson_cells.h"

#include "resources/engines/cpp/cell_codecs.h"
#include "resources/engines/cpp/libraries/rapidjson_flags.h"
#include "resources/engines/cpp/libraries/rapidjson_walk.h"

namespace jsongauge::codecs {
namespace {

constexpr const char* callsSource =
#include "libraries/rapidjson_calls.h.inc"
#include "libraries/rapidjson_cells.h.inc"
    ;

template <typename Flags>
struct RapidjsonCells {
    template <typename Content>
    using Calls = with_rapidjson::Calls<Flags::parseFlags, Flags::writeFlags, Content>;

    static std::string source() { return flagsComment<Flags>() + callsSource; }
    static constexpr auto walk = visitRapidjsonValue<rapidjson::Value>;
};

const TypedRegistration<RapidjsonCells<RapidjsonFlags>> typed(RapidjsonFlags::id);
const StreamRegistration<RapidjsonCells<RapidjsonFlags>, rapidjson::Value> streams(RapidjsonFlags::id);

}  // namespace
}  // namespace jsongauge::codecs
