//! Each engine's own `calls.rs`, beside the types that it needs.

macro_rules! engine {
    ($name:ident, $value:ty, $calls:literal) => {
        #[path = "../../../../../resources/engines/rust"]
        pub mod $name {
            #[path = $calls]
            pub mod calls;

            #[allow(unused, nonstandard_style)]
            mod types {
                type Value = $value;

                #[cfg(has_types)]
                include!(env!("JSONGAUGE_TYPES"));
                #[cfg(not(has_types))]
                pub type Document = Value;
            }
        }
    };
}

engine!(serde_json, serde_json::Value, "serde-json/src/calls.rs");
engine!(simd_json, simd_json::OwnedValue, "simd-json/src/calls.rs");
engine!(sonic_rs, sonic_rs::Value, "sonic-rs/src/calls.rs");
