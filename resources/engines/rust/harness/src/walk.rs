//! The neutral walk: a serde `Serializer` that owes nothing to any codec. It gives the protocol's digest and values.

use std::fmt::{Display, Write};

use serde::de::value::Error;
use serde::ser::{self, Impossible, Serialize};

type Hash = Result<u64, Error>;

fn mix(seed: u64, value: u64) -> u64 {
    let mut x = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(value);
    for _ in 0..2 {
        x = (x ^ (x >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93);
    }
    x ^ (x >> 32)
}

fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// `None` beyond 64 bits.
fn hash_whole(number: i128) -> Option<u64> {
    let unsigned = u64::try_from(number).map(|number| mix(4, number));
    unsigned.or_else(|_| i64::try_from(number).map(|number| mix(5, number as u64))).ok()
}

pub struct Walk {
    /// `None` when only the digest is wanted.
    text: Option<String>,
    digest: u64,
}

impl Walk {
    pub fn new(with_text: bool) -> Self {
        Self { text: with_text.then(String::new), digest: 9 }
    }

    pub fn document(&mut self, value: &impl Serialize) -> crate::Result<()> {
        let hash = value.serialize(&mut *self)?;
        self.digest = mix(self.digest, hash);
        self.write('\n');
        Ok(())
    }

    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    pub fn digest(&self) -> u64 {
        self.digest
    }

    fn write(&mut self, piece: impl Display) {
        if let Some(text) = &mut self.text {
            write!(text, "{piece}").expect("a String takes any text");
        }
    }

    fn integer(&mut self, number: i128) -> Hash {
        self.write(number);
        Ok(hash_whole(number).unwrap_or_else(|| mix(7, fnv1a(number.to_string().as_bytes()))))
    }

    fn open(&mut self, bracket: char, hash: u64) -> Result<Container<'_>, Error> {
        self.write(bracket);
        Ok(Container { walk: self, hash, key: 0, is_empty: true })
    }
}

macro_rules! integers {
    ($($method:ident($kind:ty))*) => {$(
        fn $method(self, number: $kind) -> Hash {
            self.integer(number.into())
        }
    )*};
}

/// The parts of serde's data model that no shape and no codec's value has.
macro_rules! refused {
    ($($method:ident $(<$value:ident>)? ($($parameter:ty),*) -> $made:ty;)*) => {$(
        fn $method $(<$value: Serialize + ?Sized>)? (self, $(_: $parameter),*) -> Result<$made, Error> {
            Err(ser::Error::custom(concat!("the walk has no ", stringify!($method))))
        }
    )*};
}

impl<'a> ser::Serializer for &'a mut Walk {
    type Ok = u64;
    type Error = Error;
    type SerializeSeq = Container<'a>;
    type SerializeMap = Container<'a>;
    type SerializeStruct = Container<'a>;
    type SerializeTuple = Impossible<u64, Error>;
    type SerializeTupleStruct = Impossible<u64, Error>;
    type SerializeTupleVariant = Impossible<u64, Error>;
    type SerializeStructVariant = Impossible<u64, Error>;

    integers! {
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_i128(i128)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
    }

    refused! {
        serialize_f32(f32) -> u64;
        serialize_char(char) -> u64;
        serialize_bytes(&[u8]) -> u64;
        serialize_unit_struct(&str) -> u64;
        serialize_unit_variant(&str, u32, &str) -> u64;
        serialize_newtype_struct<T>(&str, &T) -> u64;
        serialize_newtype_variant<T>(&str, u32, &str, &T) -> u64;
        serialize_tuple(usize) -> Self::SerializeTuple;
        serialize_tuple_struct(&str, usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(&str, u32, &str, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(&str, u32, &str, usize) -> Self::SerializeStructVariant;
    }

    fn serialize_unit(self) -> Hash {
        self.write("null");
        Ok(1)
    }

    fn serialize_none(self) -> Hash {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Hash {
        value.serialize(self)
    }

    fn serialize_bool(self, value: bool) -> Hash {
        self.write(value);
        Ok(2 + u64::from(value))
    }

    fn serialize_f64(self, number: f64) -> Hash {
        if number.is_infinite() {
            self.write(if number > 0.0 { "1e999" } else { "-1e999" });
        } else {
            self.write(format_args!("{number:?}"));
        }
        let whole = if number.fract() == 0.0 { hash_whole(number as i128) } else { None };
        Ok(whole.unwrap_or_else(|| mix(6, number.to_bits())))
    }

    fn serialize_str(self, string: &str) -> Hash {
        if let Some(text) = &mut self.text {
            text.push('"');
            for character in string.chars() {
                match character {
                    '"' | '\\' | '\0'..' ' => *text += &format!("\\u{:04x}", u32::from(character)),
                    _ => text.push(character),
                }
            }
            text.push('"');
        }
        Ok(mix(8, fnv1a(string.as_bytes())))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Container<'a>, Error> {
        self.open('[', 9)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Container<'a>, Error> {
        self.open('{', 0)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Container<'a>, Error> {
        self.open('{', 0)
    }
}

/// An array or an object that is being walked.
pub struct Container<'a> {
    walk: &'a mut Walk,
    hash: u64,
    /// The hash of the key whose value comes next.
    key: u64,
    is_empty: bool,
}

impl Container<'_> {
    fn next(&mut self, item: &(impl Serialize + ?Sized)) -> Hash {
        if !std::mem::take(&mut self.is_empty) {
            self.walk.write(',');
        }
        item.serialize(&mut *self.walk)
    }
}

impl ser::SerializeSeq for Container<'_> {
    type Ok = u64;
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, element: &T) -> Result<(), Error> {
        self.hash = mix(self.hash, self.next(element)?);
        Ok(())
    }

    fn end(self) -> Hash {
        self.walk.write(']');
        Ok(self.hash)
    }
}

impl ser::SerializeMap for Container<'_> {
    type Ok = u64;
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        self.key = self.next(key)?;
        self.walk.write(':');
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        self.hash = self.hash.wrapping_add(mix(self.key, value.serialize(&mut *self.walk)?));
        Ok(())
    }

    fn end(self) -> Hash {
        self.walk.write('}');
        Ok(mix(10, self.hash))
    }
}

impl ser::SerializeStruct for Container<'_> {
    type Ok = u64;
    type Error = Error;

    // A copy for each field would only slow a shape's build.
    #[inline(never)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> Result<(), Error> {
        ser::SerializeMap::serialize_entry(self, key, value)
    }

    fn end(self) -> Hash {
        ser::SerializeMap::end(self)
    }
}
