//! Times the Rust engines' calls with criterion, and writes a line for each to FOLDER/summary.

use std::{env, error::Error, fmt::Debug, fs, hint::black_box, io::Write, path::PathBuf, time::Duration};

use criterion::{Bencher, Criterion};

mod engines;

type Outcome = Result<(), Box<dyn Error>>;

struct Peer {
    criterion: Criterion,
    json: Vec<u8>,
    folder: PathBuf,
    summary: fs::File,
}

impl Peer {
    fn compare<T, DecodeError: Debug, EncodeError: Debug>(
        &mut self,
        engine: &str,
        model: &str,
        mut decode: impl FnMut(&[u8]) -> Result<T, DecodeError>,
        encode: impl Fn(&T, &mut Vec<u8>) -> Result<(), EncodeError>,
    ) -> Outcome {
        let json = self.json.clone();
        self.measure(&format!("{engine} decode {model}"), |bencher| {
            bencher.iter(|| decode(black_box(&json)).expect("the file decodes"))
        })?;
        let (value, mut output) = (decode(&json).expect("the file decodes"), Vec::new());
        self.measure(&format!("{engine} encode {model}"), |bencher| {
            bencher.iter(|| {
                output.clear();
                encode(black_box(&value), black_box(&mut output)).expect("the value encodes")
            })
        })
    }

    fn measure(&mut self, name: &str, routine: impl FnMut(&mut Bencher)) -> Outcome {
        self.criterion.bench_function(name, routine);
        let estimates = fs::read(self.folder.join(name).join("new/estimates.json"))?;
        let median = &serde_json::from_slice::<serde_json::Value>(&estimates)?["median"];
        let interval = &median["confidence_interval"];
        let figures = [&median["point_estimate"], &interval["lower_bound"], &interval["upper_bound"]];
        let [Some(ns), Some(low), Some(high)] = figures.map(serde_json::Value::as_f64) else {
            return Err(format!("criterion gave no median for {name}").into());
        };
        Ok(writeln!(self.summary, "{name} {ns:.1} {low:.1} {high:.1}")?)
    }
}

fn with_buffers<T>(decode: impl Fn(&[u8], &mut Vec<u8>, &mut simd_json::Buffers) -> T) -> impl FnMut(&[u8]) -> T {
    let (mut copy, mut buffers) = Default::default();
    move |json| decode(json, &mut copy, &mut buffers)
}

fn main() -> Outcome {
    use engines::{serde_json::calls as serde, simd_json::calls as simd, sonic_rs::calls as sonic};

    let [_, file, folder] = &env::args_os().map(PathBuf::from).collect::<Vec<_>>()[..] else {
        return Err("usage: jsongauge-peer FILE FOLDER".into());
    };
    let mut peer = Peer {
        criterion: Criterion::default()
            .output_directory(folder)
            .warm_up_time(Duration::from_secs(1))
            .measurement_time(Duration::from_secs(3)),
        json: fs::read(file)?,
        folder: folder.clone(),
        summary: fs::File::create(folder.join("summary"))?,
    };
    peer.compare("serde-json", "generic", serde::decode_value, serde::encode_value)?;
    peer.compare("simd-json", "generic", with_buffers(simd::decode_value), simd::encode_value)?;
    peer.compare("sonic-rs", "generic", sonic::decode_value, sonic::encode_value)?;
    if cfg!(has_types) {
        peer.compare("serde-json", "typed", serde::decode, serde::encode)?;
        peer.compare("simd-json", "typed", with_buffers(simd::decode), simd::encode)?;
        peer.compare("sonic-rs", "typed", sonic::decode, sonic::encode)?;
    }
    Ok(())
}
