//! Nested lists and objects, as JSON, Python, C, JavaScript and NumPy write them.
//!
//! A JSON library would refuse most of these, which differ in their brackets, quotes, commas and
//! comments.

use super::values::MIN_SIZE;
use crate::error::ReadError;
use crate::text::{plain, quote};
use crate::{CELLS, MAX_TEXT_BYTES};

const MAX_DEPTH: usize = 64;
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

#[derive(Debug)]
pub(super) enum Value {
    /// A string, a number or a word such as `null`; empty where two commas have nothing between.
    Text(String),
    List(Vec<Node>),
    Object(Vec<(String, Node)>),
}

#[derive(Debug)]
pub(super) struct Node {
    pub value: Value,
    pub line: u64,
    /// The same for neighbours with no line break or semicolon between them.
    pub run: usize,
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// A list's items; none for anything else.
    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// An object's members; none for anything else.
    pub fn members(&self) -> impl Iterator<Item = (&str, &Node)> {
        let members = if let Value::Object(members) = &self.value { &members[..] } else { &[] };
        members.iter().map(|(key, node)| (key.as_str(), node))
    }

    /// The first member that has one of these keys.
    pub fn get(&self, keys: &[&str]) -> Option<&Node> {
        self.members().find(|(key, _)| keys.contains(key)).map(|(_, node)| node)
    }

    pub fn number(&self) -> Option<usize> {
        let text = self.text()?;
        text.strip_suffix(".0").unwrap_or(text).parse().ok()
    }

    /// Whether it is empty, null or false, as a rule that is switched off is.
    pub fn is_off(&self) -> bool {
        match &self.value {
            Value::Text(text) => {
                ["", "null", "None", "false", "False", "f"].contains(&text.as_str())
            }
            Value::List(items) => items.is_empty(),
            Value::Object(members) => members.is_empty(),
        }
    }

    /// The same as JSON, where Python's words for its constants count too.
    pub fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Object(_) => {
                // Quotes are not kept, and these are text even where they look like a number.
                let text = |key, node: &Self| {
                    node.text().filter(|_| ["regex", "label"].contains(&key)).map(Into::into)
                };
                self.members()
                    .map(|(key, node)| (key, text(key, node).unwrap_or_else(|| node.to_json())))
                    .collect()
            }
            Value::Text(text) => match text.as_str() {
                "null" | "None" => serde_json::Value::Null,
                "true" | "True" => true.into(),
                "false" | "False" => false.into(),
                text => {
                    let number = text.strip_suffix(".0").unwrap_or(text).parse::<i64>();
                    number.map_or_else(|_| text.into(), Into::into)
                }
            },
        }
    }

    pub fn fault(&self, cause: impl Into<String>) -> ReadError {
        ReadError::at(self.line, cause)
    }
}

/// Where a line opens a list or an object. Brackets round a title, a size or one row do not.
pub(super) fn start(line: &str) -> Option<usize> {
    // Looking far would take quadratic time on a line of many values.
    let line = &line[..(0..=line.len().min(500)).rfind(|&end| line.is_char_boundary(end))?];
    let mut openers = line.match_indices(OPENERS);
    let opens_data = |&(at, opener): &(usize, &str)| {
        let (before, inside) = (line[..at].trim_end(), line[at + 1..].trim_start());
        let is_value = before.is_empty() || before.ends_with(['=', ':', '(', ']', ',', '!']);
        let is_long = || inside.find(CLOSERS).is_none_or(|length| length >= CELLS);
        let starts_with_key = inside.split_once(':').is_some_and(|(key, _)| {
            !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphabetic())
        });
        match (opener, inside.chars().next()) {
            ("(", next) => next == Some('(') && is_value || next.is_none() && before.ends_with('='),
            (_, None | Some('#' | '/')) => is_value && is_long(),
            (_, Some('[' | '{' | '(')) => {
                let is_row = inside.bytes().filter(u8::is_ascii_digit).count() >= MIN_SIZE
                    && !inside.contains(char::is_alphabetic);
                is_value || is_long() || is_row || inside.len() > CELLS
            }
            ("{", Some('"' | '\'')) if inside.contains(':') => true,
            ("{", _) if starts_with_key => is_value,
            (_, Some('0'..='9' | '.' | ',' | '"' | '\'')) => is_value && is_long(),
            _ => false,
        }
    };
    openers.find(opens_data).map(|(at, _)| at)
}

/// An open bracket.
struct Frame {
    line: u64,
    closer: char,
    items: Vec<Node>,
    /// Keys, with the index of the item that each stands before.
    keys: Vec<(usize, String)>,
    awaits_item: bool,
}

/// Builds one value from its lines.
pub(super) struct Builder {
    line: u64,
    stack: Vec<Frame>,
    /// Open brackets, which are still counted after a fault so as to skip the rest of the value.
    depth: usize,
    failed: bool,
    bytes: usize,
    run: usize,
    /// Whether a comma before a closing bracket leaves an empty item, as it does for SudokuPad.
    trailing_items: bool,
}

type Outcome = Option<Result<Node, ReadError>>;

impl Builder {
    pub fn new(line: u64) -> Self {
        let stack = Vec::new();
        Self { line, stack, depth: 0, failed: false, bytes: 0, run: 0, trailing_items: false }
    }

    /// The value that a link unpacked to.
    pub fn parse(text: &str, trailing_items: bool) -> Result<Node, String> {
        let mut builder = Self { trailing_items, ..Self::new(1) };
        let text = Some(text.trim()).filter(|text| text.starts_with('{'));
        match text.and_then(|text| builder.feed(1, text).0) {
            Some(outcome) => outcome.map_err(|error| error.cause),
            None => Err("the link is damaged or cut short".to_owned()),
        }
    }

    pub fn is_closed(&self) -> bool {
        self.depth == 0
    }

    /// Whether `line` is a whole object of its own, under one that was cut short.
    pub fn is_cut_off_by(&self, line: &str) -> bool {
        let in_collection = matches!(&self.stack[..], [.., top] if top.closer == ']' && top.awaits_item
            && top.items.last().is_none_or(|last| matches!(last.value, Value::Object(_))));
        !self.failed && !in_collection && line.starts_with("{\"") && line.trim_end().ends_with('}')
    }

    pub fn unclosed(&self) -> Option<ReadError> {
        (!self.failed).then(|| ReadError::at(self.line, "a bracket opens here and never closes"))
    }

    /// Takes a line up to the end of the value. Returns the value or its first fault, once, and the
    /// rest of the line.
    pub fn feed<'a>(&mut self, line: u64, mut text: &'a str) -> (Outcome, &'a str) {
        let mut outcome = None;
        self.run += 1;
        self.bytes = self.bytes.saturating_add(1);
        loop {
            let (token, rest) = next_token(text);
            self.bytes = self.bytes.saturating_add(text.len() - rest.len());
            text = rest;
            match token {
                Some(Token::Open(_)) => self.depth += 1,
                Some(Token::Close(_)) => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            let ended = token.is_none() || self.is_closed();
            if !self.failed {
                outcome =
                    self.take(token, line).map_err(|cause| ReadError::at(line, cause)).transpose();
                self.failed = matches!(outcome, Some(Err(_)));
            }
            if ended {
                return (outcome, text);
            }
        }
    }

    fn take(&mut self, token: Option<Token>, line: u64) -> Result<Option<Node>, String> {
        if self.bytes > MAX_TEXT_BYTES {
            return Err("the list or object is over the limit of 1 MB".to_owned());
        }
        match (token, self.stack.last_mut()) {
            (Some(Token::Open(_)), _) if self.depth > MAX_DEPTH => {
                return Err(format!("nested deeper than the limit of {MAX_DEPTH} levels"));
            }
            (Some(Token::Open(closer)), _) => {
                self.stack.push(Frame {
                    line,
                    closer,
                    items: vec![],
                    keys: vec![],
                    awaits_item: true,
                });
            }
            (Some(Token::Close(closer)), Some(_)) => return self.close(closer),
            // Only a setter's words keep their line breaks.
            (Some(Token::Text(text)), Some(top))
                if text.bytes().any(|byte| byte == b'\n') && !top.awaits_prose() =>
            {
                self.add(Value::Text(text.replace('\n', " ")), line);
            }
            (Some(Token::Text(text)), _) => self.add(Value::Text(text), line),
            (Some(Token::Comma), Some(top)) if top.awaits_item => {
                top.items.push(Node { value: Value::Text(String::new()), line, run: self.run });
            }
            (Some(Token::Comma), Some(top)) => top.awaits_item = true,
            (Some(Token::Semicolon), _) => self.run += 1,
            (Some(Token::Colon), Some(top)) => match top.items.pop().map(|key| key.value) {
                Some(Value::Text(key)) => top.keys.push((top.items.len(), key)),
                _ => return Err("a colon without a key before it".to_owned()),
            },
            _ => {}
        }
        Ok(None)
    }

    fn add(&mut self, value: Value, line: u64) {
        if let Some(top) = self.stack.last_mut() {
            top.items.push(Node { value, line, run: self.run });
            top.awaits_item = false;
        }
    }

    fn close(&mut self, closer: char) -> Result<Option<Node>, String> {
        let Some(mut frame) = self.stack.pop().filter(|frame| frame.closer == closer) else {
            return Err(format!("the bracket {closer} does not match the one that it closes"));
        };
        if self.trailing_items && frame.awaits_item && !frame.items.is_empty() {
            frame.items.push(Node { value: Value::Text(String::new()), line: frame.line, run: 0 });
        }
        let line = frame.line;
        let value = frame.into_value()?;
        if self.stack.is_empty() {
            return Ok(Some(Node { value, line, run: self.run }));
        }
        self.add(value, line);
        Ok(None)
    }
}

impl Frame {
    fn awaits_prose(&self) -> bool {
        let key = self.keys.last().filter(|(item, _)| *item == self.items.len());
        key.is_some_and(|(_, key)| ["description", "rules", "ruleset"].contains(&key.as_str()))
    }

    fn into_value(self) -> Result<Value, String> {
        if self.keys.is_empty() {
            return Ok(Value::List(self.items));
        }
        let paired = self.keys.iter().enumerate().all(|(index, &(item, _))| index == item);
        if !paired || self.keys.len() != self.items.len() {
            return Err("an object needs one value for each key".to_owned());
        }
        let keys: Vec<String> = self.keys.into_iter().map(|(_, key)| key).collect();
        // No puzzle has many keys, and one that does is refused for an unknown one.
        let repeats = |&(index, key): &(usize, &String)| keys[..index].contains(key);
        if let Some((_, key)) = keys.iter().enumerate().take(100).find(repeats) {
            return Err(format!("the key {} stands twice", quote(key)));
        }
        Ok(Value::Object(keys.into_iter().zip(self.items).collect()))
    }
}

enum Token {
    /// An opening bracket, by its closing one.
    Open(char),
    Close(char),
    Comma,
    Semicolon,
    Colon,
    Text(String),
}

/// The next token of a line, and what follows it.
fn next_token(mut text: &str) -> (Option<Token>, &str) {
    text = text.trim_start();
    text = text.strip_prefix("vec!").unwrap_or(text);
    while let Some(comment) = text.strip_prefix("/*") {
        text = comment.split_once("*/").map_or("", |(_, rest)| rest).trim_start();
    }
    let mut characters = text.chars();
    let token = match characters.next() {
        None | Some('#') => return (None, ""),
        Some('/') if text.starts_with("//") => return (None, ""),
        Some('[') => Token::Open(']'),
        Some('{') => Token::Open('}'),
        Some('(') => Token::Open(')'),
        Some(closer @ (']' | '}' | ')')) => Token::Close(closer),
        Some(',') => Token::Comma,
        Some(';') => Token::Semicolon,
        Some(':') => {
            // SudokuPad writes a colour as `c:#F`, which is no comment.
            let rest = characters.as_str();
            return (Some(Token::Colon), rest.strip_prefix('#').unwrap_or(rest));
        }
        Some(quote @ ('"' | '\'')) => Token::Text(string(&mut characters, quote)),
        Some('“') => Token::Text(string(&mut characters, '”')),
        Some('‘') => Token::Text(string(&mut characters, '’')),
        Some(_) => {
            let end = text.find(|c: char| c.is_whitespace() || "[]{}(),;:".contains(c));
            let (word, rest) = text.split_at(end.unwrap_or(text.len()));
            return (Some(Token::Text(plain(word).into_owned())), rest);
        }
    };
    (Some(token), characters.as_str())
}

fn string(characters: &mut std::str::Chars, closer: char) -> String {
    let mut units = Vec::new();
    while let Some(character) = characters.next().filter(|&character| character != closer) {
        let escaped = if character == '\\' { characters.next() } else { None };
        let character = match escaped {
            Some('u') => {
                let code: String = characters.take(4).collect();
                units.push(u16::from_str_radix(&code, 16).unwrap_or(0xfffd));
                continue;
            }
            Some('n') => '\n',
            Some('r' | 't') => ' ',
            _ => escaped.unwrap_or(character),
        };
        units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
    }
    String::from_utf16_lossy(&units)
}
