#include "resources/engines/cpp/worker.h"

#include <fmt/core.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "core/model/error.h"
#include "resources/engines/cpp/cell_codecs.h"
#include "resources/engines/cpp/linux/allocator.h"
#include "resources/engines/cpp/protocol/host_channel.h"
#include "resources/engines/cpp/session.h"

namespace jsongauge {
namespace {

const CodecVariants& codecsOf(std::string_view id) {
    if (const auto found = registeredCodecs().find(id); found != registeredCodecs().end()) {
        return found->second;
    }
    std::string known;
    for (const auto& [name, variants] : registeredCodecs()) {
        known += ' ' + name;
    }
    throw Error(fmt::format("no codec is named \"{}\"; the first argument must be one of:{}", id, known));
}

}  // namespace

int runWorker(std::string_view id, std::string_view shape) {
    try {
        settleAllocator();
        // A host that has gone is an end like any other.
        std::signal(SIGPIPE, SIG_IGN);
        const auto& codecs = codecsOf(id);
        if (!shape.empty()) {
            loadShape(std::string(id), std::string(shape));
        }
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
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}

}  // namespace jsongauge
