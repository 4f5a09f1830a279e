#!/bin/sh
# Times the Rust engines' calls with criterion, and prints ENGINE OP MODEL NS_PER_OP LOW HIGH: the median and its 95%
# interval. FILE is one document.
#
#   run.sh FILE          the generic cells
#   run.sh FILE TYPES    the typed cells too. TYPES declares Document, and calls the generic value Value
#
# CARGO_TARGET_DIR keeps the build for the next run.
set -eu

file=${1:?usage: run.sh FILE [TYPES]}
types=${2:+$(realpath "$2")}
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
target=${CARGO_TARGET_DIR:-$work/target}

codecs() {
    grep -A 1 -E '^name = "(serde|serde_json|simd-json|sonic-rs)"' "$1/Cargo.lock"
}

if [ "$(codecs "$here")" != "$(codecs "$here/../../../../resources/engines/rust")" ]; then
    echo "$here/Cargo.lock has other versions of the codecs than the engines have" >&2
    exit 1
fi

RUSTFLAGS="-C target-cpu=native" JSONGAUGE_TYPES=$types \
    cargo build --release --locked --manifest-path "$here/Cargo.toml" --target-dir "$target"
# The thresholds of malloc that the engines start with.
GLIBC_TUNABLES=glibc.malloc.mmap_threshold=$((32 << 20)):glibc.malloc.trim_threshold=$((64 << 20)) \
    "$target/release/jsongauge-peer" "$file" "$work" >&2
cat "$work/summary"
