//! The measured calls. Each cell offers its part for copying.

use super::types::Document;

// [generic decode]
pub fn decode_value(json: &[u8]) -> serde_json::Result<serde_json::Value> {
    serde_json::from_slice(json)
}

// [generic encode]
pub fn encode_value(value: &serde_json::Value, output: &mut Vec<u8>) -> serde_json::Result<()> {
    serde_json::to_writer(output, value)
}

// [typed decode]
pub fn decode(json: &[u8]) -> serde_json::Result<Document> {
    serde_json::from_slice(json)
}

// [typed encode]
pub fn encode(document: &Document, output: &mut Vec<u8>) -> serde_json::Result<()> {
    serde_json::to_writer(output, document)
}
