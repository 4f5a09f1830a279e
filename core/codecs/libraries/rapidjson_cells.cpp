#include "core/codecs/libraries/rapidjson_cells.h"

#include "core/codecs/cell_codecs.h"
#include "core/codecs/libraries/rapidjson_flags.h"
#include "core/codecs/libraries/rapidjson_walk.h"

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
    static constexpr auto walk = visitRapidjsonValue;
};

const TypedRegistration<RapidjsonCells<RapidjsonDefault>> typed("rapidjson");
const StreamRegistration<RapidjsonCells<RapidjsonDefault>, rapidjson::Value> streams("rapidjson");
const TypedRegistration<RapidjsonCells<RapidjsonStrict>> strictTyped("rapidjson-strict");
const StreamRegistration<RapidjsonCells<RapidjsonStrict>, rapidjson::Value> strictStreams("rapidjson-strict");

}  // namespace
}  // namespace jsongauge::codecs
