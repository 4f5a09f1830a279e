#include "core/measure/generator/fetch.h"

#include <vector>

#include "core/measure/generator/connection.h"
#include "core/measure/generator/tally.h"
#include "core/model/error.h"

namespace jsongauge {

Fetched fetch(const Address& address, std::string_view request, std::chrono::nanoseconds timeout,
              const std::stop_token& stop) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    Poller poller;
    const std::stop_callback wake(stop, [&] { poller.wake(); });
    std::vector<char> buffer(65'536);
    Connection connection(address, poller, nullptr);
    Connection::Step step = connection.send(request, true);
    while (step == Connection::Step::Waiting) {
        throwIfStopped(stop);
        if (std::chrono::steady_clock::now() >= deadline) {
            return {.error = error_kind::timeout};
        }
        for (const Poller::Event& event : poller.wait(deadline)) {
            step = connection.handle(event, buffer);
        }
    }
    if (step != Connection::Step::Replied) {
        return {.error = errorKindOf(step)};
    }
    ReplyBody& body = connection.reply().body();
    Outcome decoding = body.decode();
    return {.status = connection.reply().status(), .body = std::move(body.bytes), .decoding = std::move(decoding)};
}

}  // namespace jsongauge
