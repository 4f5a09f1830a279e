//! Records the compiler and its flags, for `hello`.

use std::{env, error::Error, process::Command};

fn main() -> Result<(), Box<dyn Error>> {
    let version = String::from_utf8(Command::new(env::var("RUSTC")?).arg("--version").output()?.stdout)?;
    let toolchain = version.split(" (").next().unwrap_or_default();
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS")?.replace('\x1f', " ");
    println!("cargo::rustc-env=TOOLCHAIN={}", toolchain.trim());
    println!("cargo::rustc-env=BUILD_FLAGS=-C opt-level={} {flags}", env::var("OPT_LEVEL")?);
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
