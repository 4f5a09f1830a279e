#pragma once

#include "core/analysis/profile/read.h"
#include "tests/support/invented_run.h"

namespace jsongauge::test {

/// A load run of 1,000 samples a cell. "a/stream" spends 40% in writes and 100 µs a request; "a/buffer" 10% and 50 µs.
/// "a/stream" has a second group, at 500 req/s.
inline Run profiledRun() {
    const auto profileOf = [](const char* folded, std::int64_t operations) {
        Profile profile = readFolded(folded);
        profile.periodNs = 1e6;
        profile.operations = operations;
        return profile;
    };
    const Profile streaming = profileOf(
        "net/http.(*conn).serve;encoding/json/v2.MarshalWrite;encoding/json/v2.quote<b>&amp 590\n"
        "net/http.(*conn).serve;encoding/json/v2.MarshalWrite;bufio.(*Writer).Flush;syscall.write 400\n"
        "net/http.(*conn).serve;runtime.mallocgc 10\n",
        10'000);
    Run run = inventedRun();
    addLoadCell(run, "a/stream", {.requestsPerS = 10'000}).profile = streaming;
    addLoadCell(run, "a/buffer", {.requestsPerS = 20'000}).profile = profileOf(
        "net/http.(*conn).serve;encoding/json.Marshal;encoding/json/v2.quote<b>&amp 888\n"
        "net/http.(*conn).serve;bufio.(*Writer).Flush;syscall.write 100\n"
        "net/http.(*conn).serve;runtime.mallocgc 12\n",
        20'000);
    addLoadCell(run, "a/stream", {.rate = 500, .requestsPerS = 500, .serverCpu = 0.05}).profile = streaming;
    return run;
}

}  // namespace jsongauge::test
