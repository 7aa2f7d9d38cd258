//! Writes JSON for the small engine, to which `serde_json` would add several kilobytes.
//!
//! Every value is written with a comma after it, and a closing bracket takes the last one back.

use serde::ser::{self, Impossible, Serialize};
use std::fmt::{self, Error, Write};

/// `None` for what no result of the small engine holds: floats, bytes, maps, and variants with data but no `tag`.
pub fn to_string(value: &impl Serialize) -> Option<String> {
    let mut writer = Writer(String::new());
    value.serialize(&mut writer).ok()?;
    writer.0.pop();
    Some(writer.0)
}

struct Writer(String);

impl Writer {
    fn add(&mut self, text: &str) -> fmt::Result {
        self.0.write_str(text)
    }

    fn open(&mut self, bracket: &str) -> Result<&mut Self, Error> {
        self.add(bracket).map(|()| self)
    }

    fn close(&mut self, bracket: &str) -> fmt::Result {
        if self.0.ends_with(',') {
            self.0.pop();
        }
        self.add(bracket)
    }

    fn string(&mut self, text: &str, after: &str) -> fmt::Result {
        self.add("\"")?;
        for sign in text.chars() {
            match sign {
                '"' | '\\' | ..' ' => write!(self.0, "\\u{:04X}", u32::from(sign))?,
                _ => self.0.push(sign),
            }
        }
        self.add(after)
    }
}

/// Each whole number is written as the widest type of its sign.
macro_rules! widened {
    ($($name:ident($narrow:ty) => $wide:ident;)*) => {$(
        fn $name(self, number: $narrow) -> fmt::Result {
            self.$wide(number.into())
        }
    )*};
}

macro_rules! refused {
    ($($name:ident($($argument:ty),*) -> $result:ty;)*) => {$(
        fn $name(self, $(_: $argument),*) -> Result<$result, Error> {
            Err(Error)
        }
    )*};
}

type Name = &'static str;
type Refused = Impossible<(), Error>;

impl ser::Serializer for &mut Writer {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Refused;
    type SerializeTupleVariant = Refused;
    type SerializeMap = Refused;
    type SerializeStructVariant = Refused;

    widened! {
        serialize_u8(u8) => serialize_u64;
        serialize_u16(u16) => serialize_u64;
        serialize_u32(u32) => serialize_u64;
        serialize_i8(i8) => serialize_i64;
        serialize_i16(i16) => serialize_i64;
        serialize_i32(i32) => serialize_i64;
    }

    refused! {
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit_struct(Name) -> ();
        serialize_tuple_struct(Name, usize) -> Refused;
        serialize_tuple_variant(Name, u32, Name, usize) -> Refused;
        serialize_map(Option<usize>) -> Refused;
        serialize_struct_variant(Name, u32, Name, usize) -> Refused;
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        _: Name,
        _: &T,
    ) -> fmt::Result {
        Err(Error)
    }

    fn serialize_bool(self, value: bool) -> fmt::Result {
        self.add(if value { "true," } else { "false," })
    }

    fn serialize_u64(self, number: u64) -> fmt::Result {
        write!(self.0, "{number},")
    }

    fn serialize_i64(self, number: i64) -> fmt::Result {
        self.add(if number < 0 { "-" } else { "" })?;
        self.serialize_u64(number.unsigned_abs())
    }

    fn serialize_char(self, sign: char) -> fmt::Result {
        self.serialize_str(sign.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> fmt::Result {
        self.string(text, "\",")
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> fmt::Result {
        self.serialize_str(variant)
    }

    fn serialize_unit(self) -> fmt::Result {
        self.add("null,")
    }

    fn serialize_none(self) -> fmt::Result {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Error> {
        self.open("[")
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Error> {
        self.open("[")
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Self, Error> {
        self.open("{")
    }
}

impl ser::SerializeSeq for &mut Writer {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> fmt::Result {
        value.serialize(&mut **self)
    }

    fn end(self) -> fmt::Result {
        self.close("],")
    }
}

impl ser::SerializeTuple for &mut Writer {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> fmt::Result {
        value.serialize(&mut **self)
    }

    fn end(self) -> fmt::Result {
        self.close("],")
    }
}

impl ser::SerializeStruct for &mut Writer {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Name, value: &T) -> fmt::Result {
        self.string(key, "\":")?;
        value.serialize(&mut **self)
    }

    fn end(self) -> fmt::Result {
        self.close("},")
    }
}

#[cfg(test)]
mod tests {
    use crate::Cell;
    use crate::compare::{Choice, Move, Played, Position};
    use crate::notation::Link;
    use serde_json::Value;

    fn check(value: &impl serde::Serialize) {
        let written: Value = serde_json::from_str(&super::to_string(value).unwrap()).unwrap();
        assert_eq!(written, serde_json::to_value(value).unwrap());
    }

    #[test]
    fn it_writes_each_result_as_serde_json_does() {
        check(&("\"\\\n\0🟠,", [(); 0], None::<u8>, i64::MIN, u64::MAX, '"'));
        for pairs in
            ["seed=5", "board=R.../RRR@&rule=puyo&well=puyo", "seed=1&rule=?&refill=\"&x=%00"]
        {
            let mut link = Link::read(pairs);
            let (mut position, diagnostics) = Position::open(&mut link, 1);
            check(&(link.0, diagnostics.faults, position.facts(), position.outcomes()));
            check(&(position.cascade(), position.lessons(None, true)));
            check(&(
                position.preview_of(Some(Cell::new(1, 1)), None),
                position.board().hints(position.rule()).unwrap(),
            ));
            for wanted in [Move::Swap(Cell::new(0, 0), Cell::new(0, 1)), Move::Resolve] {
                match position.play(wanted).unwrap() {
                    Played::Made(turn) => check(&(turn.ending, position.trial(Choice::Star))),
                    Played::Refused(refusal) => check(&refusal),
                }
            }
        }
    }
}
