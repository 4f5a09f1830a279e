#pragma once

namespace jsongauge {

/// Fixes malloc's thresholds for mmap and for trimming. glibc raises them whenever it sees a larger block freed, so in
/// a young process they depend on the accidents of start-up, and a freed result may go back to the kernel and be
/// faulted in again by every operation. They get the values at which its own adjustment stops.
void settleAllocator();

}  // namespace jsongauge
