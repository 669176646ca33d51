//! Rules as bits. Each is written as its object in the puzzle file, names and keys included, so a
//! new kind of rule needs nothing here.

use lexidoku_core::Rule;
use serde::Deserialize;
use serde_json::Value;

use super::bits::{Bits, DAMAGED, width_of};
use crate::text::quote;

const TAG_BITS: u32 = 3;
const NULL: usize = 0;
const FLAG: usize = 1;
const INTEGER: usize = 2;
const TEXT: usize = 3;
const LIST: usize = 4;
const OBJECT: usize = 5;
/// A list of `[row, column]` on the board, which is most of what rules hold.
const CELLS: usize = 6;
/// A table or an automaton that an earlier rule had too, by its number.
const AGAIN: usize = 7;

/// The keys whose values many rules may share, and how much text a link may repeat in all.
const SHARED: [&str; 2] = ["allowed", "automaton"];
const MOST_REPEATED: usize = 4_000_000;

/// Texts up to this length are spelt once, and after that named by their number.
const LONGEST_NAME: usize = 32;
const MAX_DEPTH: usize = 32;

pub(super) fn put(rules: &[Rule], extent: [usize; 2], bits: &mut Bits) {
    let rules = serde_json::to_value(rules).expect("rules are plain data");
    Coder { bits, extent, names: Vec::new(), shared: Vec::new(), repeated: 0 }.put(&rules);
}

pub(super) fn take(extent: [usize; 2], bits: &mut Bits) -> Result<Vec<Rule>, String> {
    let rules = Coder { bits, extent, names: Vec::new(), shared: Vec::new(), repeated: 0 }.take(0);
    let rule = |rule: &Value| {
        Rule::deserialize(rule).map_err(|_| match rule["rule"].as_str() {
            Some(kind) => format!("the link's rule {} is from a newer release", quote(kind)),
            None => DAMAGED.to_owned(),
        })
    };
    rules.as_ref().and_then(Value::as_array).ok_or(DAMAGED)?.iter().map(rule).collect()
}

struct Coder<'a> {
    bits: &'a mut Bits,
    extent: [usize; 2],
    names: Vec<String>,
    /// The values of the shared keys so far, each with its length as text.
    shared: Vec<(Value, usize)>,
    repeated: usize,
}

impl Coder<'_> {
    fn cell_bits(&self) -> u32 {
        width_of(self.extent[0] * self.extent[1] - 1).max(1)
    }

    fn cell_of(&self, place: &Value) -> Option<usize> {
        let [row, column] = <[usize; 2]>::deserialize(place).ok()?;
        (row < self.extent[0] && column < self.extent[1]).then(|| row * self.extent[1] + column)
    }

    fn put(&mut self, value: &Value) {
        let cells: Option<Vec<usize>> =
            value.as_array().and_then(|items| items.iter().map(|at| self.cell_of(at)).collect());
        let mut start = |tag, count: Option<usize>| {
            self.bits.put(tag, TAG_BITS);
            count.into_iter().for_each(|count| self.bits.put_number(count as u64));
        };
        match (value, cells) {
            (_, Some(cells)) => {
                start(CELLS, Some(cells.len()));
                let width = self.cell_bits();
                cells.into_iter().for_each(|cell| self.bits.put(cell, width));
            }
            (Value::Null, _) => start(NULL, None),
            (&Value::Bool(flag), _) => {
                start(FLAG, None);
                self.bits.put_flag(flag);
            }
            (Value::Number(number), _) => {
                start(INTEGER, None);
                let number = number.as_i64().expect("rules hold no fractions");
                self.bits.put_flag(number < 0);
                self.bits.put_number(number.unsigned_abs());
            }
            (Value::String(text), _) => {
                start(TEXT, None);
                self.put_text(text);
            }
            (Value::Array(items), _) => {
                start(LIST, Some(items.len()));
                items.iter().for_each(|item| self.put(item));
            }
            (Value::Object(members), _) => {
                start(OBJECT, Some(members.len()));
                for (key, member) in members {
                    self.put_text(key);
                    match self
                        .shared
                        .iter()
                        .position(|known| SHARED.contains(&&**key) && known.0 == *member)
                    {
                        Some(number) => {
                            self.bits.put(AGAIN, TAG_BITS);
                            self.bits.put_number(number as u64);
                        }
                        None => {
                            self.put(member);
                            self.share(key, member);
                        }
                    }
                }
            }
        }
    }

    fn take(&mut self, depth: usize) -> Option<Value> {
        let depth = (depth < MAX_DEPTH).then_some(depth + 1)?;
        let tag = self.bits.take(TAG_BITS)?;
        let count =
            if matches!(tag, LIST | OBJECT | CELLS) { self.bits.take_number()? } else { 0 };
        match tag {
            NULL => Some(Value::Null),
            FLAG => self.bits.take_flag().map(Value::from),
            INTEGER => {
                let sign = if self.bits.take_flag()? { -1 } else { 1 };
                Some((sign * i64::try_from(self.bits.take_number()?).ok()?).into())
            }
            TEXT => self.take_text().map(Value::from),
            LIST => (0..count).map(|_| self.take(depth)).collect(),
            OBJECT => (0..count).map(|_| self.take_member(depth)).collect(),
            AGAIN => {
                let (value, length) =
                    self.shared.get(usize::try_from(self.bits.take_number()?).ok()?)?;
                self.repeated += length;
                (self.repeated <= MOST_REPEATED).then(|| value.clone())
            }
            CELLS => {
                let (width, columns) = (self.cell_bits(), self.extent[1]);
                let place = |cell: usize| [cell / columns, cell % columns];
                (0..count).map(|_| self.bits.take(width).map(place)).collect()
            }
            _ => None,
        }
    }

    fn share(&mut self, key: &str, value: &Value) {
        if SHARED.contains(&key) {
            self.shared.push((value.clone(), value.to_string().len()));
        }
    }

    fn take_member(&mut self, depth: usize) -> Option<(String, Value)> {
        let (key, repeated) = (self.take_text()?, self.repeated);
        let value = self.take(depth)?;
        if self.repeated == repeated {
            self.share(&key, &value);
        }
        Some((key, value))
    }

    fn put_text(&mut self, text: &str) {
        let known = self.names.iter().position(|name| name == text);
        self.bits.put_flag(known.is_some());
        self.bits.put_number(known.unwrap_or(text.len()) as u64);
        if known.is_none() {
            text.bytes().for_each(|byte| self.bits.put(byte.into(), u8::BITS));
            self.names.extend((text.len() <= LONGEST_NAME).then(|| text.to_owned()));
        }
    }

    fn take_text(&mut self) -> Option<String> {
        let (is_known, number) = (self.bits.take_flag()?, self.bits.take_number()?);
        if is_known {
            return self.names.get(usize::try_from(number).ok()?).cloned();
        }
        let bytes = (0..number).map(|_| Some(self.bits.take(u8::BITS)? as u8));
        let text = String::from_utf8(bytes.collect::<Option<_>>()?).ok()?;
        self.names.extend((text.len() <= LONGEST_NAME).then(|| text.clone()));
        Some(text)
    }
}
