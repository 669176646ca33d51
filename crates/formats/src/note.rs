//! What a person should know about how a puzzle was read or written.

use std::fmt;

/// Something to tell the person whose puzzle this is. It displays as a sentence without a stop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The text had pencil marks, and they restrict the solutions.
    Candidates,
    /// This many cells hold a player's entry, and were read as givens.
    Entries(usize),
    /// The format written has no place for the puzzle's pencil marks.
    CandidatesLeftOut,
    /// The format written has no place for these parts of the puzzle, such as "the cages".
    RulesLeftOut(Vec<&'static str>),
    /// The format written has no place for the rules in the setter's words.
    DescriptionLeftOut,
    /// So many rules are only drawn and stated in words, since the format has no data for them.
    OnlyInWords(usize),
    /// The text did not show which way its oblong boxes lie, and these were taken.
    Boxes {
        /// The height of a box.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// The grid, of this size, has no boxes, so it was read as a Latin square.
    NoBoxes(usize),
    /// A second grid was read as the map of a jigsaw's regions.
    Regions,
    /// The solution that a setter's program stored does not solve the puzzle as it was read.
    WrongSolution,
    /// Something came with the puzzle that may state a rule.
    Unread(Unread),
}

/// A part of the input that was not read, and may state a rule that the puzzle lacks. It holds a
/// stranger's text, and displays as a noun phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unread {
    /// The rules in words.
    Rules(String),
    /// A title or a remark that names a variant.
    Title(String),
    /// Something drawn on the grid, such as "the shading".
    Drawing(&'static str),
    /// A line, a field or a key, such as `the key "mode"`.
    Data(String),
}

impl fmt::Display for Unread {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(text) => write!(formatter, "the rules text \"{text}\""),
            Self::Title(text) => write!(formatter, "\"{text}\", which names a variant"),
            Self::Drawing(name) => formatter.write_str(name),
            Self::Data(name) => formatter.write_str(name),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Candidates => formatter.write_str("pencil marks restrict the solutions"),
            Self::Entries(1) => formatter.write_str("1 player's entry counts as a given"),
            Self::Entries(cells) => write!(formatter, "{cells} player's entries count as givens"),
            Self::CandidatesLeftOut => {
                formatter.write_str("this format leaves out the pencil marks; json keeps them")
            }
            Self::RulesLeftOut(parts) => {
                write!(formatter, "this format leaves out {}; json keeps all", parts.join(" and "))
            }
            Self::DescriptionLeftOut => {
                formatter.write_str("this format leaves out the rules text; json keeps it")
            }
            Self::OnlyInWords(rules) => {
                write!(formatter, "this format has {rules} of the clues only as drawings and words")
            }
            Self::Boxes { rows, columns } => {
                write!(formatter, "the boxes are taken to be {rows} rows by {columns} columns")
            }
            Self::NoBoxes(size) => {
                write!(formatter, "this {size}x{size} grid has no boxes, so it is a Latin square")
            }
            Self::Regions => formatter.write_str("the second grid is read as jigsaw regions"),
            Self::WrongSolution => {
                formatter.write_str("the stored solution does not solve the puzzle as it was read")
            }
            Self::Unread(unread) => write!(formatter, "not read as a rule: {unread}"),
        }
    }
}
