//! The tokens of DOT, and of the lists and dictionaries of programming languages.

use std::borrow::Cow;

use crate::read::ReadError;

const MARKS: [char; 10] = ['(', ')', '[', ']', '{', '}', ',', ';', ':', '='];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(Cow<'a, str>),
    Mark(char),
    /// `--` or `->`.
    Link,
    End,
}

pub struct Tokens<'a> {
    rest: &'a str,
    /// The line of the token that `peek` shows.
    pub line: usize,
    /// Whether a space or a comment comes before that token.
    pub is_apart: bool,
    next: Token<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Result<Self, ReadError> {
        let mut tokens = Self { rest: text, line: 1, is_apart: true, next: Token::End };
        tokens.take()?;
        Ok(tokens)
    }

    pub fn peek(&self) -> &Token<'a> {
        &self.next
    }

    pub fn take(&mut self) -> Result<Token<'a>, ReadError> {
        let before = self.rest.len();
        self.skip_space();
        self.is_apart = self.rest.len() < before;
        let next = self.scan()?;
        Ok(std::mem::replace(&mut self.next, next))
    }

    /// Takes the next token if it is this mark.
    pub fn take_mark(&mut self, mark: char) -> Result<bool, ReadError> {
        if self.next == Token::Mark(mark) { self.take().map(|_| true) } else { Ok(false) }
    }

    pub fn unexpected(&self) -> ReadError {
        let found = match &self.next {
            Token::Word(word) => crate::read::quoted(word),
            Token::Mark(mark) => format!("\"{mark}\""),
            Token::Link => "a link".into(),
            Token::End => {
                return ReadError::new(self.line, "the file ends before a bracket is closed");
            }
        };
        ReadError::new(self.line, format!("{found} is out of place"))
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        let is_break =
            |&(at, mark): &(usize, &str)| mark == "\n" || !self.rest[at + 1..].starts_with('\n');
        self.line += taken.match_indices(['\n', '\r']).filter(is_break).count();
        self.rest = rest;
        taken
    }

    fn skip_space(&mut self) {
        loop {
            let rest = self.rest.trim_start_matches(|mark: char| {
                mark.is_whitespace() || "\u{feff}\u{1a}".contains(mark)
            });
            self.advance(self.rest.len() - rest.len());
            let end = if ["#", "%", "//", "```"].iter().any(|start| rest.starts_with(start)) {
                rest.find(['\r', '\n'])
            } else if rest.starts_with("/*") {
                rest.find("*/").map(|at| at + 2)
            } else {
                return;
            };
            self.advance(end.unwrap_or(rest.len()));
        }
    }

    fn scan(&mut self) -> Result<Token<'a>, ReadError> {
        let rest = self.rest;
        let is_link = |text: &str| text.starts_with("--") || text.starts_with("->");
        let (token, bytes) = match rest.chars().next() {
            None => (Token::End, 0),
            Some(_) if is_link(rest) => (Token::Link, 2),
            Some(mark) if MARKS.contains(&mark) => (Token::Mark(mark), 1),
            Some(quote @ ('"' | '\'' | '“' | '‘')) => return self.string(quote),
            Some(_) => {
                let is_end = |&(at, mark): &(usize, char)| {
                    mark.is_whitespace() || MARKS.contains(&mark) || is_link(&rest[at..])
                };
                let end = rest.char_indices().find(is_end).map_or(rest.len(), |(at, _)| at);
                (Token::Word(rest[..end].into()), end)
            }
        };
        self.rest = &rest[bytes..];
        Ok(token)
    }

    fn string(&mut self, open: char) -> Result<Token<'a>, ReadError> {
        let close = match open {
            '“' => '”',
            '‘' => '’',
            quote => quote,
        };
        let (inside, mut is_escaped) = (&self.rest[open.len_utf8()..], false);
        let end = inside.find(|mark| {
            let is_end = mark == close && !is_escaped;
            is_escaped = mark == '\\' && !is_escaped;
            is_end
        });
        let text =
            &inside[..end.ok_or_else(|| ReadError::new(self.line, "a quote is not closed"))?];
        let whole = self.advance(open.len_utf8() + text.len() + close.len_utf8());
        let unescaped =
            text.contains('\\').then(|| serde_json::from_str::<String>(whole).ok()).flatten();
        Ok(Token::Word(unescaped.map_or(text.into(), Cow::from)))
    }
}
