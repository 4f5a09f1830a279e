//! The timed loops.

use serde_json::{Value, json};

use crate::{Result, cell::Cell};

pub fn now_ns(clock: libc::clockid_t) -> i64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is valid for the write.
    unsafe { libc::clock_gettime(clock, &mut time) };
    time.tv_sec * 1_000_000_000 + time.tv_nsec
}

pub fn repeat(cell: &mut dyn Cell, iterations: usize) -> Result<()> {
    (0..iterations).try_for_each(|_| cell.run())
}

pub fn time_all(cell: &mut dyn Cell, iterations: usize) -> Result<Value> {
    let start = now_ns(libc::CLOCK_MONOTONIC);
    repeat(cell, iterations)?;
    let elapsed = now_ns(libc::CLOCK_MONOTONIC) - start;
    Ok(json!({"elapsed_ns": elapsed}))
}

/// The reply has each operation's duration by `clock` under `field`.
pub fn time_each(cell: &mut dyn Cell, iterations: usize, clock: libc::clockid_t, field: &str) -> Result<Value> {
    // Not zeros, whose pages would first be touched inside the loop.
    let mut durations = vec![-1; iterations];
    let start = now_ns(libc::CLOCK_MONOTONIC);
    let mut before = now_ns(clock);
    for duration in &mut durations {
        cell.run()?;
        let after = now_ns(clock);
        (*duration, before) = (after - before, after);
    }
    let elapsed = now_ns(libc::CLOCK_MONOTONIC) - start;
    let reading = (0..30).map(|_| -now_ns(clock) + now_ns(clock)).min();
    Ok(json!({"elapsed_ns": elapsed, field: durations, "clock_ns": reading}))
}
