//! The syntax of plain lines: `A B`, `A,B`, `A: B, C`, `A -- B` and `A-B`.

use super::listing::{Listing, Style};
use crate::read::{Form, ReadError, has_unquoted, is_digits, split_unquoted, unquoted};

/// What always joins two vertices. Where one holds another, it comes first.
const LINKS: [&str; 8] = ["<-->", "<->", "↔", "-->", "->", "=>", "→", "--"];
/// What joins them only if most lines agree, since names hold these too.
const DASHES: [&str; 5] = [" - ", " to ", "–", "—", "-"];
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// What ends a printed linked list, or stands for an empty one.
const NOTHING: [&str; 7] = ["", "-", "None", "none", "NULL", "null", "∅"];
const SAMPLE_LINES: usize = 200;

pub fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<Listing, ReadError> {
    let lines = lines.map(|(line, text)| (line, without_remarks(text)));
    let is_bulleted = lines
        .clone()
        .take(SAMPLE_LINES)
        .enumerate()
        .all(|(at, (_, text))| after_bullet(text).is_some() || at == 0)
        && lines.clone().nth(1).is_some();
    let lines = lines.map(move |(line, text)| {
        (line, if is_bulleted { after_bullet(text).unwrap_or(text) } else { text })
    });
    let sample: Vec<_> = lines.clone().take(SAMPLE_LINES).map(|(_, text)| text).collect();
    let mut reader =
        Reader { listing: Listing::new(), dash: dash_of(&sample), has_spaced_names: false };
    reader.has_spaced_names = sample.iter().skip(usize::from(sample.len() > 2)).any(|text| {
        let head =
            reader.link_in(text).and_then(|link| text.split_once(link)).or_else(|| label_of(text));
        head.is_some_and(|(head, tail)| {
            !tail.is_empty() && !is_digits(tail.trim()) && vertex_in(head).contains(' ')
        })
    });
    for (line, text) in lines {
        reader.line(line, text)?;
    }
    Ok(reader.listing)
}

/// A line without its comment, or the dictionary that networkx writes after an edge.
fn without_remarks(text: &str) -> &str {
    let is_bare = |at: usize| text[..at].matches('"').count().is_multiple_of(2);
    let comment = text.match_indices(['#', '/']).map(|(at, _)| at).find(|&at| {
        let is_mark = text[at..].starts_with('#') || text[at..].starts_with("//");
        is_mark && text[..at].ends_with([' ', '\t']) && is_bare(at)
    });
    let text = text[..comment.unwrap_or(text.len())].trim_end();
    match text.split_once('{') {
        Some((edge, data))
            if data == "}"
                || (data.ends_with('}') && data.contains(':') && !edge.contains(':')) =>
        {
            edge.trim_end().trim_end_matches('"')
        }
        _ => text,
    }
}

/// An item of a list, without its `-`, `*` or `1.`.
fn after_bullet(text: &str) -> Option<&str> {
    let (bullet, item) = text.split_once(' ')?;
    let is_bullet =
        matches!(bullet, "-" | "*" | "•") || bullet.strip_suffix(['.', ')']).is_some_and(is_digits);
    // NumPy writes a matrix as `0. 1.`.
    (is_bullet && !item.ends_with('.')).then(|| item.trim_start())
}

/// The two ends of `1 2` or `A,B`, as one of several edges on a line.
fn short_pair(cell: &str) -> Option<[&str; 2]> {
    let ends: [&str; 2] = cell.split_once([' ', ','])?.into();
    let is_end =
        |end: &&str| is_digits(end) || (end.len() == 1 && end.starts_with(char::is_alphabetic));
    (ends.iter().all(is_end) && is_digits(ends[0]) == is_digits(ends[1])).then_some(ends)
}

/// The dash that joins the vertices, if the lines are not pairs of names that hold one.
fn dash_of(sample: &[&str]) -> Option<&'static str> {
    // Such a dash is an entry of a matrix.
    if sample.iter().any(|text| text.starts_with("- ")) {
        return None;
    }
    DASHES.into_iter().find(|&dash| {
        let joins = |text: &str| {
            text.split_once(dash).is_some_and(|(one, other)| !one.is_empty() && !other.is_empty())
        };
        let is_edge = |text: &&&str| {
            let is_separator = |mark| {
                SEPARATORS.contains(&mark)
                    || (mark == ' ' && !text.contains(&format!(" {} ", dash.trim())))
            };
            let pieces: Vec<_> = split_unquoted(text, is_separator)
                .filter(|piece| !piece.trim().is_empty())
                .collect();
            let is_weight = |piece: &str| piece.trim().parse::<f64>().is_ok();
            !LINKS.iter().any(|link| text.contains(link))
                && match pieces[..] {
                    [one] => joins(one),
                    [one, other] if is_weight(other) => joins(one),
                    // The second edge of a line goes on from the first.
                    [one, other] => {
                        joins(one)
                            && one.rsplit(dash).next().map(str::trim)
                                == other.split(dash).next().map(str::trim)
                    }
                    _ => !pieces.is_empty() && pieces.iter().all(|piece| joins(piece)),
                }
        };
        let others = sample
            .iter()
            .filter(|text| !is_edge(text) && (text.contains(' ') || text.contains(SEPARATORS)));
        let edges = sample.iter().filter(is_edge).count();
        let is_label = |text: &&str| label_of(text).is_some_and(|(_, tail)| tail.contains(dash));
        edges >= others.count().max(1)
            && sample
                .iter()
                .rfind(|text| text.contains(dash))
                .is_some_and(|text| is_edge(&text) || is_label(text))
    })
}

/// The two sides of `A: B, C`.
fn label_of(text: &str) -> Option<(&str, &str)> {
    let label = split_unquoted(text, |mark| mark == ':').next()?;
    let tail = text.get(label.len() + 1..)?;
    let is_apart = tail.is_empty()
        || tail.starts_with([' ', '\t'])
        || !(tail.contains(':') || label.contains(' '));
    let is_one =
        !label.trim().contains(SEPARATORS) && !LINKS.iter().any(|link| label.contains(link));
    (is_apart && is_one).then(|| (label.trim(), tail.trim()))
}

/// The vertex of a label, where `Vertex 3` is 3.
fn vertex_in(label: &str) -> &str {
    let label = unquoted(label);
    let is_noun =
        |words: &str| ["vertex", "node"].iter().any(|noun| words.to_lowercase().ends_with(noun));
    label
        .rsplit_once(' ')
        .filter(|(words, last)| is_digits(last) && is_noun(words))
        .map_or(label, |(_, last)| last)
}

struct Reader {
    listing: Listing,
    dash: Option<&'static str>,
    /// Whether names before a colon or a link hold spaces, so that those after it may.
    has_spaced_names: bool,
}

impl Reader {
    fn link_in(&self, text: &str) -> Option<&'static str> {
        let is_bare = |link: &&str| text.split('"').step_by(2).any(|part| part.contains(link));
        (self.dash.is_some() || text.contains(['-', '>', '↔', '→']))
            .then(|| LINKS.into_iter().chain(self.dash).find(is_bare))
            .flatten()
    }

    fn line(&mut self, line: usize, text: &str) -> Result<(), ReadError> {
        // Most lines of a large file are bare numbers, and need none of the checks below.
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
            return self.listing.push(line, Style::Spaces, text.split_ascii_whitespace());
        }
        if text.trim_matches(['-', '=', '+', '|', ':', ' ']).is_empty() {
            return Ok(());
        }
        let is_setting = |(key, value): &(&str, &str)| {
            !value.starts_with('>')
                && !key.contains(SEPARATORS)
                && !key.contains('"')
                && self.link_in(key).is_none()
                && (key.ends_with(' ') || !key.contains(' '))
        };
        if let Some((key, value)) =
            text.split_once('=').filter(is_setting).filter(|(key, value)| {
                !key.is_empty() && !value.contains(SEPARATORS) && !value.trim().contains(' ')
            })
        {
            self.listing.note_setting(line, key.trim(), value.trim());
            return Ok(());
        }
        if let Some((count, noun @ ("vertices" | "nodes" | "edges"))) = text.split_once(' ')
            && is_digits(count)
        {
            self.listing.note_setting(line, noun, count);
            return Ok(());
        }
        let link = self.link_in(text);
        match (
            label_of(text).filter(|(label, _)| link.is_none_or(|link| !label.contains(link))),
            link,
        ) {
            (Some((label, tail)), _) => self.labelled(line, label, tail),
            (_, Some(link)) => self.linked(line, text, link),
            _ => self.cells(line, text),
        }
    }

    fn cells(&mut self, line: usize, text: &str) -> Result<(), ReadError> {
        // A semicolon may end a line, and a table's bars may frame it.
        let text = text.trim_end_matches(';').trim_matches('|');
        match SEPARATORS.into_iter().find(|&mark| has_unquoted(text, mark)) {
            Some(separator) => {
                let text = text.trim_end_matches([separator, ' ']);
                let cells = split_unquoted(text, |mark| mark == separator).map(unquoted);
                if text.contains([' ', ';']) && cells.clone().all(|cell| short_pair(cell).is_some())
                {
                    return cells
                        .filter_map(short_pair)
                        .try_for_each(|ends| self.listing.push(line, Style::Cells, ends));
                }
                self.listing.push(line, Style::Cells, cells)
            }
            None => {
                let cells =
                    split_unquoted(text, char::is_whitespace).filter(|cell| !cell.is_empty());
                self.listing.push(line, Style::Spaces, cells.map(unquoted))
            }
        }
    }

    fn labelled(&mut self, line: usize, label: &str, tail: &str) -> Result<(), ReadError> {
        let noun = label.rsplit(' ').next().unwrap_or(label).to_lowercase();
        match noun.as_str() {
            "vertices" | "nodes" | "edges" if is_digits(tail) => {
                self.listing.note_setting(line, label, tail)
            }
            "edges" => return self.line(line, tail),
            "vertices" | "nodes" => {
                for name in self.names(tail) {
                    let word = self.listing.words.add(name);
                    self.listing.vertices.push(word);
                }
            }
            _ => {
                let names = self.names(tail);
                return self.listing.push(
                    line,
                    Style::Labelled,
                    [vertex_in(label)].into_iter().chain(names),
                );
            }
        }
        Ok(())
    }

    fn linked(&mut self, line: usize, text: &str, link: &str) -> Result<(), ReadError> {
        self.listing.is_directed |= link.ends_with(['>', '→']) && !link.starts_with('<');
        for separators in [&[',', ';'][..], &[' ', '\t']] {
            let edges = Vec::from_iter(
                split_unquoted(text, |mark| separators.contains(&mark))
                    .map(str::trim)
                    .filter(|edge| !edge.is_empty()),
            );
            let is_edge = |edge: &&str| {
                edge.split_once(link)
                    .is_some_and(|(one, other)| !one.is_empty() && !other.is_empty())
            };
            if edges.len() > 1 && edges.iter().all(is_edge) {
                return edges.iter().try_for_each(|edge| self.linked(line, edge, link));
            }
        }
        let (head, tail) = text.split_once(link).expect("the line has this link");
        let names = if tail.contains(link) {
            self.listing.form = Some(Form::Paths);
            let names = tail.trim_end_matches(';').split(link).map(unquoted);
            names.filter(|name| !NOTHING.contains(name)).collect()
        } else {
            self.names(tail)
        };
        self.listing.push(line, Style::Linked, [vertex_in(head)].into_iter().chain(names))
    }

    /// The names after a colon or a link.
    fn names<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let text = text.trim().trim_end_matches([',', ';']);
        let inner = |[open, close]: [char; 2]| text.strip_prefix(open)?.strip_suffix(close);
        let text = [['[', ']'], ['{', '}'], ['(', ')']].into_iter().find_map(inner).unwrap_or(text);
        let is_mark = |mark| SEPARATORS.contains(&mark) || mark == ':';
        let splits_at_spaces = !self.has_spaced_names && !text.contains(is_mark);
        let names = split_unquoted(text, |mark| {
            is_mark(mark) || (splits_at_spaces && mark.is_whitespace())
        });
        names.map(unquoted).filter(|name| !NOTHING.contains(name)).collect()
    }
}
