//! Times one of the Rust engines' calls with criterion, which writes its estimates to FOLDER/CELL.

use std::{env, error::Error, fmt::Debug, fs, hint::black_box, path::Path, time::Duration};

use criterion::Criterion;

mod engines;

struct Peer<'a> {
    criterion: Criterion,
    json: Vec<u8>,
    cell: &'a str,
}

impl Peer<'_> {
    fn offer<T, DecodeError: Debug, EncodeError: Debug>(
        &mut self,
        engine: &str,
        model: &str,
        mut decode: impl FnMut(&[u8]) -> Result<T, DecodeError>,
        encode: impl Fn(&T, &mut Vec<u8>) -> Result<(), EncodeError>,
    ) {
        if self.cell == format!("{engine} decode {model}") {
            self.criterion.bench_function(self.cell, |bencher| {
                bencher.iter(|| decode(black_box(&self.json)).expect("the file decodes"))
            });
        } else if self.cell == format!("{engine} encode {model}") {
            let (value, mut output) = (decode(&self.json).expect("the file decodes"), Vec::new());
            self.criterion.bench_function(self.cell, |bencher| {
                bencher.iter(|| {
                    output.clear();
                    encode(black_box(&value), black_box(&mut output)).expect("the value encodes")
                })
            });
        }
    }
}

fn with_buffers<T>(decode: impl Fn(&[u8], &mut Vec<u8>, &mut simd_json::Buffers) -> T) -> impl FnMut(&[u8]) -> T {
    let (mut copy, mut buffers) = Default::default();
    move |json| decode(json, &mut copy, &mut buffers)
}

fn main() -> Result<(), Box<dyn Error>> {
    use engines::{serde_json::calls as serde, simd_json::calls as simd, sonic_rs::calls as sonic};

    let [_, file, folder, cell] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: jsongauge-peer FILE FOLDER 'ENGINE OP MODEL'".into());
    };
    // A turn is short, to lie close in time to the round that it is compared with.
    let criterion = Criterion::default()
        .output_directory(Path::new(folder))
        .warm_up_time(Duration::from_millis(20))
        .measurement_time(Duration::from_millis(50))
        .sample_size(10)
        .nresamples(1001);
    let mut peer = Peer { criterion, json: fs::read(file)?, cell };
    peer.offer("serde-json", "generic", serde::decode_value, serde::encode_value);
    peer.offer("simd-json", "generic", with_buffers(simd::decode_value), simd::encode_value);
    peer.offer("sonic-rs", "generic", sonic::decode_value, sonic::encode_value);
    peer.offer("serde-json", "typed", serde::decode, serde::encode);
    peer.offer("simd-json", "typed", with_buffers(simd::decode), simd::encode);
    peer.offer("sonic-rs", "typed", sonic::decode, sonic::encode);
    Ok(())
}
