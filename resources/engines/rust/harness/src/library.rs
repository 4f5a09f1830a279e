//! A codec, and what `hello` says of it.

use serde_json::{Value, json};

use crate::cell::Cell;

pub struct Library {
    /// The crate's name in Cargo.lock.
    pub name: &'static str,
    /// The instruction set that it uses, where it has a choice.
    pub kernel: Option<String>,
    pub settings: &'static str,
    /// The source of the measured calls. A line such as `// [typed encode]` starts the part for that cell.
    pub calls: &'static str,
    pub generic: Box<dyn Cell>,
    /// `None` in a build without a shape.
    pub typed: Option<Box<dyn Cell>>,
}

impl Library {
    pub(crate) fn hello(&self) -> Value {
        let version = self.version();
        let cells = self.calls.split("// [").skip(1).filter_map(|part| {
            let (cell, call) = part.split_once("]\n")?;
            let (model, op) = cell.split_once(' ')?;
            let code = format!("// {} {version} on {}\n{}\n", self.name, env!("TOOLCHAIN"), call.trim());
            Some(json!({"op": op, "model": model, "io": "buffer", "code": code}))
        });
        json!({
            "protocol": 1,
            "language": "Rust",
            "library": self.name,
            "version": self.kernel.as_ref().map_or(version.into(), |kernel| format!("{version} ({kernel})")),
            "standard_library": false,
            "collects": false,
            "toolchain": env!("TOOLCHAIN"),
            "build_flags": env!("BUILD_FLAGS").trim(),
            "settings": self.settings,
            "cells": cells.collect::<Vec<_>>(),
        })
    }

    fn version(&self) -> &'static str {
        let entry = format!("name = \"{}\"\nversion = \"", self.name);
        let rest = include_str!("../../Cargo.lock").split_once(&entry).map(|(_, rest)| rest);
        rest.and_then(|rest| rest.split('"').next()).unwrap_or("unknown")
    }
}
