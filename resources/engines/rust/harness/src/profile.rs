//! CPU profiles by the pprof crate, as folded stacks.

use std::{collections::BTreeMap, fs};

use serde_json::{Value, json};

use crate::sample::{now_ns, repeat};
use crate::{Result, cell::Cell, frame_name::shorten};

/// The kernel's tick, often 250 Hz, is the real limit.
const FREQUENCY_HZ: i32 = 1000;
/// Quick operations run in batches of about this long, which keeps the clock out of their profile.
const BATCH_NS: i64 = 100_000;
/// Stacks start at this function.
const ROOT: &str = "jsongauge_harness::profile::run_for";

pub fn record(cell: &mut dyn Cell, duration_ns: i64, path: &str) -> Result<Value> {
    let profiler = pprof::ProfilerGuard::new(FREQUENCY_HZ)?;
    let start = now_ns(libc::CLOCK_PROCESS_CPUTIME_ID);
    let iterations = run_for(cell, duration_ns)?;
    let spent = now_ns(libc::CLOCK_PROCESS_CPUTIME_ID) - start;
    let report = profiler.report().build_unresolved()?;
    drop(profiler);

    let mut counts = BTreeMap::<String, i64>::new();
    for (frames, count) in report.data {
        *counts.entry(fold(&frames.into())).or_default() += count as i64;
    }
    counts.remove("");
    fs::write(path, counts.iter().map(|(stack, count)| format!("{stack} {count}\n")).collect::<String>())?;
    // Signals merge between ticks, so the period is measured.
    let period = spent / counts.values().sum::<i64>().max(1);
    Ok(json!({"format": "folded", "period_ns": period, "iterations": iterations}))
}

#[inline(never)]
fn run_for(cell: &mut dyn Cell, duration_ns: i64) -> Result<usize> {
    let start = now_ns(libc::CLOCK_MONOTONIC);
    let (mut iterations, mut batch) = (0, 1);
    loop {
        repeat(cell, batch)?;
        iterations += batch;
        let elapsed = now_ns(libc::CLOCK_MONOTONIC) - start;
        if elapsed >= duration_ns {
            return Ok(iterations);
        }
        batch = 1 + iterations * BATCH_NS as usize / elapsed.max(BATCH_NS) as usize;
    }
}

/// Only whole functions are named. pprof merges the samples that have the same ones, and keeps the first's addresses,
/// so inlined frames would be those of one sample in many.
fn fold(stack: &pprof::Frames) -> String {
    let functions = stack.frames.iter().rev().filter_map(|inlined| inlined.last());
    let names = functions.map(|function| shorten(&function.name()));
    // pprof leaves out its signal handler, but not what that calls.
    let names: Vec<String> = names.take_while(|name| !name.starts_with("pprof::")).collect();
    // A very deep stack has lost its outermost frames.
    let root = names.iter().position(|name| name == ROOT).unwrap_or(0);
    names[root..].join(";")
}
