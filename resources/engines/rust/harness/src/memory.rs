//! The allocator, and the memory pass.

use std::alloc::{GlobalAlloc, Layout, System};
use std::fs;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use serde_json::{Value, json};

use crate::{Result, cell::Cell, sample::repeat};

static COUNTING: AtomicBool = AtomicBool::new(false);
static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);
static BYTES: AtomicUsize = AtomicUsize::new(0);

/// The system's allocator. Outside the memory pass, counting costs one branch that is never taken.
struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn count(size: usize) {
    if COUNTING.load(Relaxed) {
        ALLOCATIONS.fetch_add(1, Relaxed);
        BYTES.fetch_add(size, Relaxed);
    }
}

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

/// glibc raises these thresholds as a process ages. This starts where that ends, as the C++ engines do.
pub fn settle_allocator() {
    // SAFETY: neither call has a precondition.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
    }
}

fn status_bytes(label: &str) -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: u64 = status.split_once(label)?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024)
}

/// The resident bytes, from which the peak starts again. `None` where the kernel cannot reset it.
fn reset_peak() -> Option<u64> {
    // A first reading pages in the code that reads, which would otherwise count as a rise.
    status_bytes("VmHWM:")?;
    // SAFETY: the call has no precondition.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::malloc_trim(0);
    }
    fs::write("/proc/self/clear_refs", "5").ok()?;
    status_bytes("VmRSS:")
}

pub fn measure(cell: &mut dyn Cell, warmup: usize, iterations: usize) -> Result<Value> {
    let resident = reset_peak();
    repeat(cell, warmup)?;
    COUNTING.store(true, Relaxed);
    let outcome = repeat(cell, iterations);
    COUNTING.store(false, Relaxed);
    let mut reply = json!({"allocations": ALLOCATIONS.swap(0, Relaxed), "bytes": BYTES.swap(0, Relaxed)});
    if let Some((resident, peak)) = resident.zip(status_bytes("VmHWM:")) {
        reply["peak_rss_bytes"] = peak.saturating_sub(resident).into();
    }
    outcome.map(|()| reply)
}
