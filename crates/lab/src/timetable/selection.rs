//! Some columns of a table, and how options spell them.

use super::table::Table;
use crate::ReadError;
use crate::read::{counted, quoted};

/// Fields, from the left. A field is the columns that make one name, such as given and family name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection(pub Vec<Vec<usize>>);

impl Selection {
    /// A name in each column.
    pub fn each(columns: impl IntoIterator<Item = usize>) -> Self {
        let mut fields: Vec<_> = columns.into_iter().map(|column| vec![column]).collect();
        fields.sort_unstable();
        Self(fields)
    }

    /// One name in all the columns.
    pub fn joined(columns: &[usize]) -> Self {
        Self(vec![columns.to_vec()])
    }

    /// Reads what [`Self::spelled`] writes, where a title may stand for a number.
    pub fn parse(text: &str, table: &Table) -> Result<Self, ReadError> {
        let numbered = |text: &str| {
            text.trim().parse().ok().filter(|number| (1..=table.width()).contains(number))
        };
        let titled = |text: &str| {
            let title = text.trim().to_lowercase();
            Vec::from_iter((0..table.width()).filter(|&at| table.title(at).to_lowercase() == title))
        };
        let columns = |text: &str| {
            let range = text.split_once('-').and_then(|(first, last)| {
                Some(
                    numbered(first)?..=if last.is_empty() {
                        table.width()
                    } else {
                        numbered(last)?
                    },
                )
            });
            let columns = match range.or(numbered(text).map(|number| number..=number)) {
                Some(numbers) => numbers.map(|number| number - 1).collect(),
                None => titled(text),
            };
            let missing = || {
                let width = counted(table.width(), "column");
                ReadError::new(table.line, format!("no column {} among {width}", quoted(text)))
            };
            if columns.is_empty() { Err(missing()) } else { Ok(columns) }
        };
        let mut fields = Vec::new();
        for field in text.split(',') {
            if field.contains('+') && titled(field).is_empty() {
                fields.push(field.split('+').map(columns).collect::<Result<Vec<_>, _>>()?.concat());
            } else {
                fields.extend(Self::each(columns(field)?).0);
            }
        }
        fields.sort_by_key(|field| field.iter().copied().min());
        Ok(Self(fields))
    }

    /// As an option's value: `2,4`, `2-5` or `1+2`.
    pub fn spelled(&self) -> String {
        let field = |field: &Vec<usize>| {
            Vec::from_iter(field.iter().map(|column| (column + 1).to_string())).join("+")
        };
        let is_next =
            |one: &Vec<usize>, next: &Vec<usize>| one.len() == 1 && next[..] == [one[0] + 1];
        let runs = self.0.chunk_by(is_next).map(|run| match run {
            [first, .., last] => format!("{}-{}", field(first), field(last)),
            _ => field(&run[0]),
        });
        Vec::from_iter(runs).join(",")
    }

    pub fn columns(&self) -> Vec<usize> {
        self.0.concat()
    }

    /// The columns of a table that have a value, and are not among these.
    pub fn others(&self, table: &Table) -> Vec<usize> {
        let mut is_taken = vec![false; table.width()];
        self.0.iter().flatten().for_each(|&column| is_taken[column] = true);
        table.columns().filter(|&column| !is_taken[column]).collect()
    }

    pub fn and(&self, other: &Self) -> Self {
        let mut fields = [&self.0[..], &other.0].concat();
        fields.sort_by_key(|field| field.iter().copied().min());
        Self(fields)
    }

    pub fn describe(&self, table: &Table) -> String {
        let is_joined = self.0.iter().any(|field| field.len() > 1);
        table.describe(&self.columns()) + if is_joined { " together" } else { "" }
    }
}
