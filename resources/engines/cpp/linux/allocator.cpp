#include "resources/engines/cpp/linux/allocator.h"

#include <malloc.h>

namespace jsongauge {

void settleAllocator() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

}  // namespace jsongauge
