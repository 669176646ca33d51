//! Nested brackets, as JSON, Python, Java and C write them.

use std::borrow::Cow;

use super::tokens::{Token, Tokens};
use crate::read::{ReadError, quoted};
use crate::{Graph, GraphError};

const MOST_NESTED: usize = 32;
/// The endings of the functions that only wrap or add what they are given.
const WRAPPERS: [&str; 9] =
    ["edge", "edges", "edges_from", "array", "matrix", "set", "list", "graph", "view"];

pub enum Value<'a> {
    Word(usize, Cow<'a, str>),
    Group(Box<Group<'a>>),
}

/// What stands between two brackets, or in the whole text.
#[derive(Default)]
pub struct Group<'a> {
    pub line: usize,
    pub is_tuple: bool,
    pub items: Vec<Value<'a>>,
    /// `key: value` and `key = value`.
    pub entries: Vec<(Cow<'a, str>, Value<'a>)>,
}

impl<'a> Value<'a> {
    pub fn line(&self) -> usize {
        match self {
            Self::Word(line, _) => *line,
            Self::Group(group) => group.line,
        }
    }

    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Word(_, word) => Some(word),
            Self::Group(_) => None,
        }
    }

    pub fn group(&self) -> Option<&Group<'a>> {
        match self {
            Self::Word(..) => None,
            Self::Group(group) => Some(group),
        }
    }
}

impl<'a> Group<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ReadError> {
        Parser { tokens: Tokens::new(text)?, groups: 0 }.group(None, 0)
    }

    /// The value of the first of these keys that it has.
    pub fn get(&self, keys: &[&str]) -> Option<&Value<'a>> {
        let entry =
            |key: &&str| self.entries.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
        keys.iter().find_map(entry).map(|(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && self.entries.is_empty()
    }
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    groups: usize,
}

impl<'a> Parser<'a> {
    fn group(&mut self, close: Option<char>, depth: usize) -> Result<Group<'a>, ReadError> {
        let mut group =
            Group { line: self.tokens.line, is_tuple: close == Some(')'), ..Group::default() };
        let (mut has_comma, mut has_bare_space, mut follows_word) = (false, false, false);
        while *self.tokens.peek() != close.map_or(Token::End, Token::Mark) {
            let line = self.tokens.line;
            if self.tokens.take_mark(',')? || self.tokens.take_mark(';')? {
                (has_comma, follows_word) = (true, false);
            } else if self.tokens.take_mark(':')? || self.tokens.take_mark('=')? {
                // Outside brackets the name may come with a type, as in `int graph[4][4] =`.
                let on_line =
                    group.items.iter().rev().take_while(|item| item.line() == line).count();
                let start =
                    group.items.len().saturating_sub(if close.is_some() { 1 } else { on_line });
                let Some(Value::Word(_, key)) =
                    group.items.drain(start..).rfind(|item| item.word().is_some())
                else {
                    return Err(ReadError::new(line, "a key must be a name or a number"));
                };
                group.entries.push((key, self.value(depth)?));
                follows_word = false;
            } else {
                let value = self.value(depth)?;
                has_bare_space |= follows_word && value.word().is_some();
                follows_word = value.word().is_some();
                group.items.push(value);
            }
        }
        if has_comma && has_bare_space && close.is_some() {
            return Err(ReadError::new(group.line, "a comma is missing, or a name needs quotes"));
        }
        self.tokens.take()?;
        group.items.shrink_to_fit();
        Ok(group)
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>, ReadError> {
        let line = self.tokens.line;
        let close = match self.tokens.peek().clone() {
            Token::Word(word) => return self.word_or_call(word, depth),
            Token::Mark('(') if depth < MOST_NESTED => ')',
            Token::Mark('[') if depth < MOST_NESTED => ']',
            Token::Mark('{') if depth < MOST_NESTED => '}',
            _ => return Err(self.tokens.unexpected()),
        };
        self.tokens.take()?;
        self.groups += 1;
        if self.groups > 2 * Graph::MAX_EDGES + Graph::MAX_VERTICES {
            return Err(ReadError::past_limit(line, GraphError::TooManyEdges));
        }
        Ok(Value::Group(Box::new(Group { line, ..self.group(Some(close), depth + 1)? })))
    }

    fn word_or_call(&mut self, word: Cow<'a, str>, depth: usize) -> Result<Value<'a>, ReadError> {
        let line = self.tokens.line;
        self.tokens.take()?;
        if *self.tokens.peek() != Token::Mark('(') || self.tokens.is_apart {
            return Ok(Value::Word(line, word));
        }
        let name = word.to_lowercase();
        if name.contains("remove") || !WRAPPERS.iter().any(|wrapper| name.ends_with(wrapper)) {
            return Err(ReadError::new(line, format!("{} is a call, not data", quoted(&word))));
        }
        Ok(match self.value(depth)? {
            Value::Group(mut call) if matches!(call.items[..], [Value::Group(_)]) => {
                call.items.remove(0)
            }
            call => call,
        })
    }
}
