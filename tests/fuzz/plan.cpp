// Plan files and engine manifests. Reading either starts nothing.

#include "core/engines/manifest.h"
#include "core/exchange/plan/plan_file.h"
#include "core/system/memory_file.h"
#include "tests/fuzz/target.h"

void jsongauge::fuzz::feed(std::string_view bytes) {
    const MemoryFile file(bytes);
    if (bytes.find("\"id\"") != std::string_view::npos) {
        readManifest(file.path());
    } else {
        readPlanFile(file.path());
    }
}
