#include "resources/engines/cpp/libraries/nlohmann_cells.h"

#include "resources/engines/cpp/cell_codecs.h"
#include "resources/engines/cpp/libraries/nlohmann_walk.h"

namespace jsongauge::codecs {
namespace {

constexpr const char* callsSource =
#include "libraries/nlohmann_calls.h.inc"
#include "libraries/nlohmann_cells.h.inc"
    ;

struct NlohmannCells {
    template <typename Content>
    using Calls = with_nlohmann::Calls<Content>;

    static std::string source() { return callsSource; }
    static constexpr auto walk = visitNlohmannValue;
};

const TypedRegistration<NlohmannCells> typed("nlohmann");
const StreamRegistration<NlohmannCells, nlohmann::json> streams("nlohmann");

}  // namespace
}  // namespace jsongauge::codecs
