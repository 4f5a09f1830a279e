#include <cstddef>
#include <cstdint>

#include "core/model/error.h"
#include "tests/fuzz/target.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        jsongauge::fuzz::feed({reinterpret_cast<const char*>(data), size});
    } catch (const jsongauge::InputError&) {
        return 0;
    }
    return 0;
}
