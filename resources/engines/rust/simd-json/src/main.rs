//! The engine for simd-json.

use jsongauge_harness::{Library, cell, declare_types, serve};

mod calls;
declare_types!(simd_json::OwnedValue);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    serve(Library {
        name: "simd-json",
        kernel: Some(simd_json::Deserializer::algorithm().to_string()),
        settings: "default features; owned values; copying the input is timed; all buffers are reused",
        calls: include_str!("calls.rs"),
        generic: cell(with_buffers(calls::decode_value), calls::encode_value),
        typed: cfg!(has_types).then(|| cell(with_buffers(calls::decode), calls::encode)),
    })
}

fn with_buffers<T>(decode: impl Fn(&[u8], &mut Vec<u8>, &mut simd_json::Buffers) -> T) -> impl FnMut(&[u8]) -> T {
    let (mut copy, mut buffers) = Default::default();
    move |json| decode(json, &mut copy, &mut buffers)
}
