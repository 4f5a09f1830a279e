//! What the Rust engines share. It speaks docs/protocol.md.
//!
//! Only `cell` and the generic part of `walk` are compiled anew for a shape.

mod cell;
mod frame_name;
mod library;
mod memory;
mod profile;
mod sample;
mod session;
mod walk;

pub use cell::cell;
pub use library::Library;
pub use session::serve;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Declares the module `types`, whose `Document` comes from the file that `JSONGAUGE_TYPES` names.
///
/// That file may call the codec's generic value `Value`. Without a file, `Document` only lets the typed calls compile.
#[macro_export]
macro_rules! declare_types {
    ($value:ty) => {
        mod generic {
            #[allow(dead_code)]
            pub type Value = $value;
        }

        #[allow(unused, nonstandard_style)]
        mod types {
            // A glob gives way to the file's own `use`.
            use super::generic::*;

            #[cfg(has_types)]
            include!(env!("JSONGAUGE_TYPES"));
            #[cfg(not(has_types))]
            pub type Document = Value;
        }
    };
}
