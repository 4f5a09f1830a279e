// pprof files and folded stacks.

#include "core/profile/categories.h"
#include "core/profile/read.h"
#include "core/profile/write.h"
#include "tests/fuzz/target.h"

void jsongauge::fuzz::feed(std::string_view bytes) {
    const bool folded = !bytes.empty() && bytes.front() >= 'a';
    const Profile profile = folded ? readFolded(bytes) : readPprof(bytes);
    require(profile.samples() >= 0, "no count overflows");
    cpuShareOf(profile);
    writeFolded(profile);
    writePprof(profile);
}
