//! The engine for sonic-rs.

use jsongauge_harness::{Library, cell, declare_types, serve};

mod calls;
declare_types!(sonic_rs::Value);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    serve(Library {
        name: "sonic-rs",
        kernel: cfg!(target_feature = "avx2").then(|| "AVX2".into()),
        settings: "needs -C target-cpu=native for its SIMD code; default features; the output buffer is reused",
        calls: include_str!("calls.rs"),
        generic: cell(calls::decode_value, calls::encode_value),
        typed: cfg!(has_types).then(|| cell(calls::decode, calls::encode)),
    })
}
