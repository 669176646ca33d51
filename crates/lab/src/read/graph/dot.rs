//! Graphviz's DOT. Attributes only say how to draw, and are skipped.

use std::borrow::Cow;

use super::listing::{Listing, Style};
use super::tokens::{Token, Tokens};
use crate::read::{Form, ReadError};

const MOST_NESTED: usize = 32;

type Names<'a> = Vec<Cow<'a, str>>;

pub fn recognises(text: &str) -> bool {
    Tokens::new(text).is_ok_and(|mut tokens| opening(&mut tokens).is_some())
}

/// Takes `strict digraph NAME {`, and tells whether the graph is directed.
fn opening(tokens: &mut Tokens) -> Option<bool> {
    let mut words = Vec::new();
    while let (Token::Word(word), ..3) = (tokens.peek(), words.len()) {
        words.push(word.to_lowercase());
        tokens.take().ok()?;
    }
    let kind = words.iter().find(|word| *word != "strict")?;
    (kind.trim_start_matches("di") == "graph" && tokens.take_mark('{').ok()?)
        .then(|| kind != "graph")
}

pub fn read(text: &str) -> Result<Listing, ReadError> {
    let mut reader = Reader { tokens: Tokens::new(text)?, listing: Listing::new() };
    reader.listing.is_directed = opening(&mut reader.tokens) == Some(true);
    reader.listing.form = Some(Form::Edges);
    let mut seen = std::collections::HashSet::new();
    for name in reader.statements(0)? {
        let word = reader.listing.words.add(&name);
        reader.listing.vertices.extend(seen.insert(word).then_some(word));
    }
    match reader.tokens.peek() {
        Token::End => Ok(reader.listing),
        _ => Err(reader.tokens.unexpected()),
    }
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    listing: Listing,
}

impl<'a> Reader<'a> {
    /// Reads up to the closing brace, and returns the vertices that were named on the way.
    fn statements(&mut self, depth: usize) -> Result<Names<'a>, ReadError> {
        let mut all = Vec::new();
        while !self.tokens.take_mark('}')? {
            if self.tokens.take_mark(';')? {
                continue;
            }
            let mut from = self.operand(depth)?;
            while *self.tokens.peek() == Token::Link {
                let line = self.tokens.line;
                self.tokens.take()?;
                let to = self.operand(depth)?;
                for (one, other) in
                    from.iter().flat_map(|one| to.iter().map(move |other| (one, other)))
                {
                    self.listing.push(line, Style::Linked, [&**one, &**other])?;
                }
                all.append(&mut from);
                from = to;
            }
            all.append(&mut from);
            while self.tokens.take_mark('[')? {
                while !self.tokens.take_mark(']')? {
                    if self.tokens.take()? == Token::End {
                        return Err(self.tokens.unexpected());
                    }
                }
            }
        }
        Ok(all)
    }

    /// A subgraph's vertices, or those of a list, or none for a statement that sets attributes.
    fn operand(&mut self, depth: usize) -> Result<Names<'a>, ReadError> {
        if depth < MOST_NESTED && self.tokens.take_mark('{')? {
            return self.statements(depth + 1);
        }
        let mut names = vec![self.word()?];
        match &*names[0].to_lowercase() {
            "subgraph" if depth < MOST_NESTED => {
                if matches!(self.tokens.peek(), Token::Word(_)) {
                    self.word()?;
                }
                return self.operand(depth + 1);
            }
            "graph" | "node" | "edge" if *self.tokens.peek() == Token::Mark('[') => {
                return Ok(vec![]);
            }
            _ if self.tokens.take_mark('=')? => return self.word().map(|_| vec![]),
            _ => {}
        }
        loop {
            if self.tokens.take_mark(':')? {
                // A port is a place on the vertex.
                self.word()?;
            } else if self.tokens.take_mark(',')? {
                names.push(self.word()?);
            } else {
                return Ok(names);
            }
        }
    }

    fn word(&mut self) -> Result<Cow<'a, str>, ReadError> {
        let Token::Word(word) = self.tokens.peek().clone() else {
            return Err(self.tokens.unexpected());
        };
        self.tokens.take().map(|_| word)
    }
}
