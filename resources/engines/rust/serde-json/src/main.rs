//! The engine for serde_json.

use jsongauge_harness::{Library, cell, declare_types, serve};

mod calls;
declare_types!(serde_json::Value);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    serve(Library {
        name: "serde_json",
        kernel: None,
        settings: "default features, so floats are approximate; the output buffer is reused",
        calls: include_str!("calls.rs"),
        generic: cell(calls::decode_value, calls::encode_value),
        typed: cfg!(has_types).then(|| cell(calls::decode, calls::encode)),
    })
}
