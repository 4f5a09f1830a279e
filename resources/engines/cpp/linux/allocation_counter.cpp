#include "resources/engines/cpp/linux/allocation_counter.h"

#include <dlfcn.h>

#include <cstdlib>
#include <new>

namespace jsongauge {
namespace {

// The compiler assumes that malloc touches none of the program's variables.
thread_local volatile std::int64_t callCount = 0;
thread_local volatile std::int64_t byteCount = 0;
thread_local int callDepth = 0;

/// Counts only the outermost call, because operator new calls malloc in some allocators and not in others.
struct CountedCall {
    explicit CountedCall(std::size_t bytes) {
        if (callDepth++ == 0) {
            callCount = callCount + 1;
            byteCount = byteCount + static_cast<std::int64_t>(bytes);
        }
    }
    ~CountedCall() { --callDepth; }
    CountedCall(const CountedCall&) = delete;
    CountedCall& operator=(const CountedCall&) = delete;
};

/// `bytesOf` finds the size among the arguments. Each lambda has its own type, so each function gets its own
/// `original`.
template <typename Result, typename... Arguments, typename BytesOf>
void count(ImportPatch::Replacements& replacements, const char* name, BytesOf /*bytesOf*/) {
    using Function = Result (*)(Arguments...);
    static const auto original = reinterpret_cast<Function>(dlsym(RTLD_DEFAULT, name));
    const Function counting = [](Arguments... arguments) {
        const CountedCall call(BytesOf()(arguments...));
        return original(arguments...);
    };
    if (original != nullptr) {
        replacements[name] = reinterpret_cast<void*>(counting);
    }
}

ImportPatch::Replacements countingFunctions() {
    using Size = std::size_t;
    using Alignment = std::align_val_t;
    using NoThrow = const std::nothrow_t&;
    ImportPatch::Replacements all;
    count<void*, Size>(all, "malloc", [](Size size) { return size; });
    count<void*, Size, Size>(all, "calloc", [](Size elements, Size size) { return elements * size; });
    count<void*, void*, Size>(all, "realloc", [](void*, Size size) { return size; });
    count<void*, Size, Size>(all, "aligned_alloc", [](Size, Size size) { return size; });
    count<void*, Size, Size>(all, "memalign", [](Size, Size size) { return size; });
    count<int, void**, Size, Size>(all, "posix_memalign", [](void**, Size, Size size) { return size; });
    // The forms of operator new (nw) and operator new[] (na).
    count<void*, Size>(all, "_Znwm", [](Size size) { return size; });
    count<void*, Size>(all, "_Znam", [](Size size) { return size; });
    count<void*, Size, NoThrow>(all, "_ZnwmRKSt9nothrow_t", [](Size size, NoThrow) { return size; });
    count<void*, Size, NoThrow>(all, "_ZnamRKSt9nothrow_t", [](Size size, NoThrow) { return size; });
    count<void*, Size, Alignment>(all, "_ZnwmSt11align_val_t", [](Size size, Alignment) { return size; });
    count<void*, Size, Alignment>(all, "_ZnamSt11align_val_t", [](Size size, Alignment) { return size; });
    return all;
}

}  // namespace

AllocationCounter::AllocationCounter() : patch_(countingFunctions()) {
    const std::int64_t before = callCount;
    void* volatile block = std::malloc(1);
    std::free(block);
    works_ = callCount == before + 1;
}

Allocations AllocationCounter::ofThisThread() {
    return {.calls = callCount, .bytes = byteCount};
}

}  // namespace jsongauge
