//! The measured calls. Each cell offers its part for copying.

use super::types::Document;

// [generic decode]
/// The parser overwrites its input, so it gets a copy. Keep `copy` and `buffers` for the next call.
pub fn decode_value(
    json: &[u8],
    copy: &mut Vec<u8>,
    buffers: &mut simd_json::Buffers,
) -> simd_json::Result<simd_json::OwnedValue> {
    json.clone_into(copy);
    simd_json::to_owned_value_with_buffers(copy, buffers)
}

// [generic encode]
pub fn encode_value(value: &simd_json::OwnedValue, output: &mut Vec<u8>) -> std::io::Result<()> {
    simd_json::prelude::Writable::write(value, output)
}

// [typed decode]
/// The parser overwrites its input, so it gets a copy. Keep `copy` and `buffers` for the next call.
pub fn decode(json: &[u8], copy: &mut Vec<u8>, buffers: &mut simd_json::Buffers) -> simd_json::Result<Document> {
    json.clone_into(copy);
    simd_json::serde::from_slice_with_buffers(copy, buffers)
}

// [typed encode]
pub fn encode(document: &Document, output: &mut Vec<u8>) -> simd_json::Result<()> {
    simd_json::to_writer(output, document)
}
