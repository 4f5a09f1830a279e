#include "app/cli/interrupt.h"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace jsongauge::cli {

std::stop_token stopOnInterrupt() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    const std::stop_source source;
    std::thread([signals, source] {
        int received = 0;
        sigwait(&signals, &received);
        source.request_stop();
        // All that was measured is committed already, so nothing is lost by leaving a step that cannot be cancelled.
        std::this_thread::sleep_for(std::chrono::seconds(3));
        std::_Exit(130);
    }).detach();
    return source.get_token();
}

}  // namespace jsongauge::cli
