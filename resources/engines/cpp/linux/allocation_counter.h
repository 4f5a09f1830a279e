#pragma once

#include <cstdint>

#include "resources/engines/cpp/linux/import_patch.h"

namespace jsongauge {

struct Allocations {
    std::int64_t calls = 0;
    /// As requested. A realloc counts its whole new size.
    std::int64_t bytes = 0;
};

/// While it lives, counts the calls to malloc, its relatives and operator new, in the program and in its libraries.
///
/// It redirects their imports instead of defining malloc or preloading a library. So a timed sample runs no extra
/// instruction, no second file has to be installed, and the calls still reach whichever allocator the process has:
/// glibc's, a preloaded one or AddressSanitizer's.
class AllocationCounter {
public:
    AllocationCounter();

    /// False where the calls bypass the import tables, as with an allocator that is linked statically.
    bool works() const { return works_; }
    /// A running total.
    static Allocations ofThisThread();

private:
    ImportPatch patch_;
    bool works_ = false;
};

}  // namespace jsongauge
