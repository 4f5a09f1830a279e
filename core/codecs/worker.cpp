#include "core/codecs/worker.h"

#include <fmt/core.h>
#include <malloc.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "core/codecs/session.h"
#include "core/model/error.h"
#include "core/protocol/host_channel.h"

namespace jsongauge {
namespace {

/// glibc raises these two thresholds whenever it sees a larger block freed, so in a young process they depend on the
/// accidents of start-up, and a freed result may go back to the kernel and be faulted in again by every operation.
/// These are the values at which its own adjustment stops, as it does in a long-running program.
void settleAllocator() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

const CodecVariants& codecsOf(std::string_view id) {
    if (const auto found = registeredCodecs().find(id); found != registeredCodecs().end()) {
        return found->second;
    }
    std::string known;
    for (const auto& [name, variants] : registeredCodecs()) {
        known += ' ' + name;
    }
    throw Error(fmt::format("no codec is named \"{}\"; the one argument must be one of:{}", id, known));
}

}  // namespace

int runWorker(std::string_view id) {
    try {
        settleAllocator();
        // A host that has gone is an end like any other.
        std::signal(SIGPIPE, SIG_IGN);
        const auto& codecs = codecsOf(id);
        HostChannel host = HostChannel::fromEnvironment();
        Session session(codecs, registeredBodyCodecs()[std::string(id)], host);
        while (const auto request = host.receive()) {
            if (!host.send(session.answer(*request))) {
                break;
            }
        }
        // The host waits for this process, and freeing a large result or closing connections would only delay it.
        std::fflush(nullptr);
        std::_Exit(EXIT_SUCCESS);
    } catch (const Error& error) {
        fmt::print(stderr, "jsongauge-worker: {}\n", error.what());
        return 2;
    }
}

}  // namespace jsongauge
