//! The measured calls. Each cell offers its part for copying.

use super::types::Document;

// [generic decode]
// Build with RUSTFLAGS="-C target-cpu=native": sonic-rs chooses its SIMD code when it is compiled.
pub fn decode_value(json: &[u8]) -> sonic_rs::Result<sonic_rs::Value> {
    sonic_rs::from_slice(json)
}

// [generic encode]
// Build with RUSTFLAGS="-C target-cpu=native": sonic-rs chooses its SIMD code when it is compiled.
pub fn encode_value(value: &sonic_rs::Value, output: &mut Vec<u8>) -> sonic_rs::Result<()> {
    sonic_rs::to_writer(output, value)
}

// [typed decode]
// Build with RUSTFLAGS="-C target-cpu=native": sonic-rs chooses its SIMD code when it is compiled.
pub fn decode(json: &[u8]) -> sonic_rs::Result<Document> {
    sonic_rs::from_slice(json)
}

// [typed encode]
// Build with RUSTFLAGS="-C target-cpu=native": sonic-rs chooses its SIMD code when it is compiled.
pub fn encode(document: &Document, output: &mut Vec<u8>) -> sonic_rs::Result<()> {
    sonic_rs::to_writer(output, document)
}
