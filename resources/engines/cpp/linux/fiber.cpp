#include "resources/engines/cpp/linux/fiber.h"

#include <sys/mman.h>

#include <new>

namespace jsongauge {
namespace {

/// As much as a thread has, for the libraries that recurse. Only the pages that are touched take memory.
constexpr std::size_t stackBytes = 8 << 20;
constexpr std::size_t guardBytes = 64 << 10;

/// makecontext cannot pass a pointer.
thread_local Fiber* resumed = nullptr;

}  // namespace

Fiber::Fiber(std::function<void()> body)
    : body_(std::move(body)),
      stack_(mmap(nullptr, stackBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK,
                  -1, 0)) {
    if (stack_ == MAP_FAILED) {
        throw std::bad_alloc();
    }
    madvise(stack_, stackBytes, MADV_NOHUGEPAGE);
    mprotect(stack_, guardBytes, PROT_NONE);
    getcontext(&inside_);
    inside_.uc_stack.ss_sp = stack_;
    inside_.uc_stack.ss_size = stackBytes;
    inside_.uc_link = &outside_;
    makecontext(&inside_, &Fiber::enter, 0);
}

Fiber::~Fiber() {
    munmap(stack_, stackBytes);
}

void Fiber::resume() {
    resumed = this;
    swapcontext(&outside_, &inside_);
}

void Fiber::suspend() {
    swapcontext(&inside_, &outside_);
}

void Fiber::enter() noexcept {
    resumed->body_();
}

}  // namespace jsongauge
