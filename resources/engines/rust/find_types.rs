//! Each engine's build script. `JSONGAUGE_TYPES` is the absolute path of the file that declares `Document`.

fn main() {
    println!("cargo::rerun-if-env-changed=JSONGAUGE_TYPES");
    println!("cargo::rustc-check-cfg=cfg(has_types)");
    if std::env::var_os("JSONGAUGE_TYPES").is_some_and(|path| !path.is_empty()) {
        println!("cargo::rustc-cfg=has_types");
    }
}
