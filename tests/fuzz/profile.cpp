// pprof files and folded stacks.

#include "core/analysis/profile/categories.h"
#include "core/analysis/profile/read.h"
#include "core/analysis/profile/write.h"
#include "core/input/decompress.h"
#include "tests/fuzz/target.h"

void jsongauge::fuzz::feed(std::string_view bytes) {
    const bool folded = !bytes.empty() && bytes.front() >= 'a';
    const Profile profile = folded ? readFolded(bytes) : readPprof(decompressed(std::string(bytes), 100'000'000));
    require(profile.samples() >= 0, "no count overflows");
    cpuShareOf(profile);
    writeFolded(profile);
    writePprof(profile);
}
