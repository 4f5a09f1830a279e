//! One model's two calls, with their inputs and results.

use std::{error::Error, hint::black_box, ops::Range};

use serde::{Deserialize, Serialize};

use crate::{Result, walk::Walk};

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Op {
    #[default]
    Decode,
    Encode,
}

#[derive(Default)]
pub struct Corpus {
    pub bytes: Vec<u8>,
    pub documents: Vec<Range<usize>>,
}

pub trait Cell {
    fn prepare(&mut self, op: Op, corpus: Corpus) -> Result<()>;
    /// One operation.
    fn run(&mut self) -> Result<()>;
    /// Walks what was last decoded, which is also what the encoder is given.
    fn walk(&self, walk: &mut Walk) -> Result<()>;
    /// What was last encoded, with a newline after each document.
    fn output(&self) -> &[u8];
}

/// `encode` appends to the buffer that it is given.
pub fn cell<T: Serialize + 'static, DecodeError: Error + 'static, EncodeError: Error + 'static>(
    mut decode: impl FnMut(&[u8]) -> std::result::Result<T, DecodeError> + 'static,
    encode: impl Fn(&T, &mut Vec<u8>) -> std::result::Result<(), EncodeError> + 'static,
) -> Box<dyn Cell> {
    Box::new(Calls {
        decode: move |json: &[u8]| Ok(decode(json)?),
        encode: move |value: &T, output: &mut Vec<u8>| Ok(encode(value, output)?),
        op: Op::default(),
        corpus: Corpus::default(),
        values: Vec::new(),
        output: Vec::new(),
    })
}

struct Calls<T, Decode, Encode> {
    decode: Decode,
    encode: Encode,
    op: Op,
    corpus: Corpus,
    values: Vec<T>,
    output: Vec<u8>,
}

// Each step stays a frame of its own, so that a profile tells apart the code that is inlined into them.
impl<T, Decode, Encode> Calls<T, Decode, Encode>
where
    Decode: FnMut(&[u8]) -> Result<T>,
    Encode: Fn(&T, &mut Vec<u8>) -> Result<()>,
{
    #[inline(never)]
    fn free(&mut self) {
        self.values.clear();
        black_box(&self.values);
    }

    #[inline(never)]
    fn decode(&mut self) -> Result<()> {
        for document in &self.corpus.documents {
            self.values.push((self.decode)(&self.corpus.bytes[document.clone()])?);
        }
        Ok(())
    }

    #[inline(never)]
    fn encode(&mut self) -> Result<()> {
        self.output.clear();
        for value in &self.values {
            (self.encode)(value, &mut self.output)?;
            self.output.push(b'\n');
        }
        Ok(())
    }
}

impl<T: Serialize, Decode, Encode> Cell for Calls<T, Decode, Encode>
where
    Decode: FnMut(&[u8]) -> Result<T>,
    Encode: Fn(&T, &mut Vec<u8>) -> Result<()>,
{
    fn prepare(&mut self, op: Op, corpus: Corpus) -> Result<()> {
        self.values = Vec::with_capacity(corpus.documents.len());
        (self.op, self.corpus, self.output) = (op, corpus, Vec::new());
        if op == Op::Encode { self.decode() } else { Ok(()) }
    }

    fn run(&mut self) -> Result<()> {
        if self.op == Op::Encode {
            return self.encode();
        }
        self.free();
        self.decode()
    }

    fn walk(&self, walk: &mut Walk) -> Result<()> {
        self.values.iter().try_for_each(|value| walk.document(value))
    }

    fn output(&self) -> &[u8] {
        &self.output
    }
}
