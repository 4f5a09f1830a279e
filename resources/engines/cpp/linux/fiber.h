#pragma once

#include <ucontext.h>

#include <functional>

namespace jsongauge {

/// A function with a stack of its own, which it can leave at any depth and come back to. RapidJSON and nlohmann/json
/// pull their input, so nothing less lets them wait for one client while their thread serves the others.
///
/// The exceptions being handled belong to the thread, so a fiber must not suspend inside a `catch` block.
class Fiber {
public:
    /// `body` must not throw. Throws std::bad_alloc.
    explicit Fiber(std::function<void()> body);
    /// Does not unwind a body that has not finished.
    ~Fiber();
    Fiber(const Fiber&) = delete;
    Fiber& operator=(const Fiber&) = delete;

    /// Runs the body until it suspends or returns. Always from the same thread.
    void resume();
    /// From the body: returns to the caller of `resume`.
    void suspend();

private:
    static void enter() noexcept;

    std::function<void()> body_;
    void* stack_;
    ucontext_t inside_{};
    ucontext_t outside_{};
};

}  // namespace jsongauge
