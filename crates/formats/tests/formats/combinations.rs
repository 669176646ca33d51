//! Layouts, blanks, labels, titles and encodings in every combination.

use std::io::BufReader;

use lexidoku_formats::Reader;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{cells, items, line_of, rows, seeded};

const WRITTEN: &[&str] = &[".", "0", "_", "*", "x", "-", "·"];
const OR_SPACE: &[&str] = &[".", "0", "_", "*", "x", "-", " ", " ", " "];
const OR_EMPTY: &[&str] = &[".", "0", "x", "-", "", "", ""];

/// A row's pattern, the line between bands, the separator after a label, and the possible blanks.
type Layout = (&'static str, Option<&'static str>, &'static str, &'static [&'static str]);

const LAYOUTS: &[Layout] = &[
    ("?????????", None, " ", WRITTEN),
    ("??? ??? ???", Some(""), "  ", WRITTEN),
    ("???|???|???", Some("-----------"), " ", WRITTEN),
    ("? ? ? ? ? ? ? ? ?", None, " ", WRITTEN),
    ("? ? ?   ? ? ?   ? ? ?", Some(""), ": ", WRITTEN),
    ("? ? ? | ? ? ? | ? ? ?", Some("------+-------+------"), " | ", WRITTEN),
    ("| ? ? ? | ? ? ? | ? ? ? |", Some("+-------+-------+-------+"), " ", OR_SPACE),
    ("│ ?  ?  ? │ ?  ?  ? │ ?  ?  ? │", Some("├─────────┼─────────┼─────────┤"), " ", OR_SPACE),
    ("|???|???|???|", Some("+---+---+---+"), " ", OR_SPACE),
    (
        "║ ? │ ? │ ? ║ ? │ ? │ ? ║ ? │ ? │ ? ║",
        Some("╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣"),
        " ",
        OR_SPACE,
    ),
    (
        "|| ? | ? | ? || ? | ? | ? || ? | ? | ? ||",
        Some("++===+===+===++===+===+===++===+===+===++"),
        " ",
        OR_SPACE,
    ),
    ("?,?,?,?,?,?,?,?,?", None, ",", OR_EMPTY),
    ("?; ?; ?; ?; ?; ?; ?; ?; ?", None, ";", OR_EMPTY),
    ("?\t?\t?\t?\t?\t?\t?\t?\t?", None, "\t", OR_EMPTY),
];

const TITLES: &[&str] = &[
    "",
    "Grid 07\n",
    "Daily Sudoku No. 1482 - 17.05.2024 (level 3)\n\n",
    "2024-05-17\n",
    "Café № 3\n17.5.2024\n",
    "# rating 7.2/1.2/1.2\n",
    "12\n",
];

#[derive(Clone, Debug)]
struct Style {
    layout: Layout,
    blank: &'static str,
    row_labels: &'static str,
    column_labels: Option<&'static str>,
    framed: bool,
    title: &'static str,
}

fn styles() -> impl Strategy<Value = Style> {
    let row_labels = select(&["", "", "ABCDEFGHJ", "abcdefghi", "123456789"][..]);
    let column_labels = prop::option::of(select(&["123456789", "ABCDEFGHI"][..]));
    let layout = select(LAYOUTS).prop_flat_map(|layout| (Just(layout), select(layout.3)));
    (layout, row_labels, column_labels, any::<bool>(), select(TITLES)).prop_map(
        |((layout, blank), row_labels, column_labels, framed, title)| Style {
            layout,
            blank,
            row_labels,
            column_labels,
            framed,
            title,
        },
    )
}

impl Style {
    fn rows(&self, cells: &str) -> Vec<String> {
        rows(cells, self.blank, self.layout.0)
    }

    fn page(&self, rows: &[String]) -> String {
        let (pattern, rule, after_label, _) = self.layout;
        let labelled = |label: &str, row: &str| match self.row_labels {
            "" => format!("{row}\n"),
            _ => format!("{label}{after_label}{row}\n"),
        };
        let rule = rule.map(|rule| format!("{rule}\n")).unwrap_or_default();
        let frame = if self.framed { rule.as_str() } else { "" };
        let mut page = self.title.to_owned();
        if let Some(labels) = self.column_labels {
            page += &labelled(" ", &crate::rows(&labels.repeat(9), "", pattern)[0]);
        }
        page += frame;
        for (index, row) in rows.iter().enumerate() {
            page += if index == 3 || index == 6 { &rule } else { "" };
            page += &labelled(self.row_labels.get(index..=index).unwrap_or_default(), row);
        }
        page + frame
    }

    fn is_table(&self) -> bool {
        self.layout.0.matches([',', ';', '\t', '|', '│', '║']).count() >= 8
    }

    /// Numbers above a table whose last row is empty could be its first row, over a margin.
    fn is_in_doubt(&self, cells: &str) -> bool {
        self.column_labels == Some("123456789")
            && self.blank.is_empty()
            && cells.ends_with(".........")
    }
}

fn encode(text: &str, ending: &str, encoding: u8) -> Vec<u8> {
    let text = text.replace('\n', ending);
    let marked = format!("\u{feff}{text}");
    let full_width = |c: char| match c {
        '0'..='9' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => c,
    };
    match encoding {
        0 => marked.into(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => text.replace(' ', "\u{a0}").replace("...", "…").into(),
        4 => text.chars().map(full_width).collect::<String>().into(),
        _ => text.into(),
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn grids_read_as_written(
        grids in prop::collection::vec(cells(), 1..3),
        style in styles(),
        ending in select(&["\n", "\r\n", "\r"][..]),
        encoding in 0u8..7,
        chunk in select(&[1, 7, 8192][..]),
    ) {
        if grids.iter().any(|cells| style.is_in_doubt(cells)) {
            return Ok(());
        }
        let pages: Vec<String> = grids.iter().map(|cells| style.page(&style.rows(cells))).collect();
        let text = pages.join("\n");
        let bytes = encode(&text, ending, encoding);
        let read: Vec<String> = Reader::new(BufReader::with_capacity(chunk, &bytes[..]))
            .map(|item| item.map_or_else(|error| error.to_string(), |entry| line_of(entry.puzzle.givens())))
            .collect();
        prop_assert_eq!(read, grids, "\n{}", text);
    }

    #[test]
    fn a_damaged_grid_is_never_another_puzzle(
        cells in cells(),
        style in styles(),
        row in 0usize..9,
        damage in 0u8..4,
    ) {
        let mut rows = style.rows(&cells);
        let digit = rows[row].find(char::is_numeric);
        match (damage, digit) {
            // In a table a deleted digit leaves an honest blank.
            (0, Some(at)) if !style.is_table() => drop(rows[row].remove(at)),
            (1, Some(at)) => rows[row].insert(at, '7'),
            (2, Some(at)) => rows[row].replace_range(at..=at, "q"),
            // Column labels in digits look just like the missing ninth row.
            _ if style.column_labels == Some("123456789") => return Ok(()),
            _ => drop(rows.remove(row)),
        }
        let text = style.page(&rows);
        let is_misread = |item: &String| !item.contains(' ') && *item != cells;
        prop_assert!(!items(&text).iter().any(is_misread), "\n{}", text);
    }

    #[test]
    fn the_judges_numbers_take_any_white_space(
        cells in cells(),
        spaces in prop::collection::vec(select(&[" ", " ", " ", "  ", "\t", "\n", "\r\n", "\n\n", " \n "][..]), 81),
    ) {
        let text: String = cells.replace('.', "0").chars().zip(spaces).map(|(cell, space)| format!("{cell}{space}")).collect();
        prop_assert_eq!(items(&text), [cells], "\n{}", text);
    }

    #[test]
    fn lines_read_among_other_fields(
        grids in prop::collection::vec(cells(), 1..4),
        blank in select(WRITTEN),
        pattern in select(&["?", "  ? ", "? ED=7.2/1.2/1.2", "17,?,2.6", "\"?\";\"hard\"", "153c527c2836 ?  2.6", "#12 ? # by 0 or 1", "?:1"][..]),
        encoding in 0u8..7,
    ) {
        let line = |cells: &String| pattern.replace('?', &cells.replace('.', blank)) + "\n";
        let text: String = grids.iter().map(line).collect();
        prop_assert_eq!(items(encode(&text, "\r\n", encoding)), grids, "\n{}", text);
    }
}
