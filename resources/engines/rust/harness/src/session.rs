//! Reads the host's requests and answers them.

use std::io::{BufRead, BufReader, Write};
use std::os::fd::FromRawFd;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{any::Any, env, fs, ops::Range};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::cell::{Cell, Corpus};
use crate::{Library, Result, memory, profile, sample, walk::Walk};

/// Answers requests until their end.
pub fn serve(library: Library) -> Result<()> {
    memory::settle_allocator();
    let descriptor = env::var("JSONGAUGE_FD").map_err(|_| "jsongauge starts this program, and sets JSONGAUGE_FD")?;
    // SAFETY: the host opened the descriptor for this process, and nothing else here uses it.
    let channel = unsafe { fs::File::from_raw_fd(descriptor.parse()?) };
    let mut session = Session { library, prepared: None };
    for line in BufReader::new(&channel).lines() {
        let line = line?;
        let reply = catch_unwind(AssertUnwindSafe(|| session.answer(&line)))
            .unwrap_or_else(|panic| Err(describe(&*panic).into()));
        let reply = reply.unwrap_or_else(|error| json!({"type": "error", "message": error.to_string()}));
        (&channel).write_all(format!("{reply}\n").as_bytes())?;
    }
    Ok(())
}

fn describe(panic: &(dyn Any + Send)) -> String {
    let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    format!("panic: {}", message.unwrap_or("no message"))
}

#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Model {
    Generic,
    Typed,
}

struct Request(Value);

impl Request {
    /// A field that is missing reads as null, which suits an `Option`.
    fn get<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        Ok(T::deserialize(&self.0[name]).map_err(|error| format!("{name}: {error}"))?)
    }

    fn flag(&self, name: &str) -> bool {
        self.0[name] == true
    }
}

struct Session {
    library: Library,
    prepared: Option<Model>,
}

impl Session {
    fn answer(&mut self, line: &str) -> Result<Value> {
        let request = Request(serde_json::from_str(line)?);
        let kind: String = request.get("type")?;
        let mut reply = match kind.as_str() {
            "hello" => self.library.hello(),
            "prepare" => self.prepare(&request)?,
            "sample" => self.sample(&request)?,
            "memory" => memory::measure(self.cell()?, request.get("warmup")?, request.get("iterations")?)?,
            "verify" => self.verify(&request)?,
            "profile" => profile::record(self.cell()?, request.get("duration_ns")?, &request.get::<String>("path")?)?,
            _ => return Err(format!("unknown request {kind}").into()),
        };
        reply["type"] = kind.into();
        Ok(reply)
    }

    fn cell(&mut self) -> Result<&mut dyn Cell> {
        Ok(match self.prepared.ok_or("no cell is prepared")? {
            Model::Generic => self.library.generic.as_mut(),
            Model::Typed => self.library.typed.as_deref_mut().ok_or("this program was built without a shape")?,
        })
    }

    fn prepare(&mut self, request: &Request) -> Result<Value> {
        if request.0["io"] != "buffer" || request.0["threads"] != 1 {
            return Err("only buffer cells on one thread are supported".into());
        }
        let bytes = fs::read(request.get::<String>("corpus")?)?;
        let spans = fs::read_to_string(request.get::<String>("documents")?)?;
        let documents = spans.lines().map(|line| span(line).filter(|span| span.end <= bytes.len()));
        let documents = documents.collect::<Option<_>>().ok_or("a document's span does not lie in the corpus")?;
        self.prepared = Some(request.get("model")?);
        self.cell()?.prepare(request.get("op")?, Corpus { bytes, documents })?;
        Ok(json!({}))
    }

    fn sample(&mut self, request: &Request) -> Result<Value> {
        let (cell, iterations) = (self.cell()?, request.get("iterations")?);
        if request.flag("cpu_each") {
            sample::time_each(cell, iterations, libc::CLOCK_PROCESS_CPUTIME_ID, "each_cpu_ns")
        } else if request.flag("time_each") {
            sample::time_each(cell, iterations, libc::CLOCK_MONOTONIC, "each_ns")
        } else {
            sample::time_all(cell, iterations)
        }
    }

    fn verify(&mut self, request: &Request) -> Result<Value> {
        let cell = self.cell()?;
        let values: Option<String> = request.get("values")?;
        let mut walk = Walk::new(values.is_some());
        cell.walk(&mut walk)?;
        if let Some(path) = values {
            fs::write(path, walk.text())?;
        }
        if let Some(path) = request.get::<Option<String>>("output")? {
            fs::write(path, cell.output())?;
        }
        Ok(json!({"digest": format!("{:016x}", walk.digest())}))
    }
}

fn span(line: &str) -> Option<Range<usize>> {
    let (offset, length) = line.split_once(' ')?;
    let offset: usize = offset.parse().ok()?;
    Some(offset..offset.checked_add(length.parse().ok()?)?)
}
