//! What words beside a puzzle may mean. They are never read as a rule, only noticed.

use lexidoku_core::{Blocks, Layout};

/// What a layout must have to hold the rule that a name stands for.
#[derive(Clone, Copy)]
enum Needs {
    /// A rule of one of these kinds.
    Rule(&'static str),
    Diagonals,
    Regions,
    NoBlocks,
    Grids,
    /// No layout holds it.
    More,
}

/// The names of variants and of their clues. A hyphen stands for any break, or none.
const VARIANTS: &[(Needs, &str)] = &[
    (Needs::Rule("cage"), "killer cage sumdoku samunamupure"),
    (Needs::Rule("thermometer"), "thermo thermometer thermo-sudoku"),
    (Needs::Rule("anti-knight"), "knight anti-knight"),
    (Needs::Rule("anti-king"), "anti-king kings-move touchless"),
    (Needs::Rule("arrow"), "arrow"),
    (Needs::Rule("sandwich"), "sandwich"),
    (Needs::Rule("difference ratio"), "kropki consecutive"),
    (Needs::Rule("non-consecutive negative-kropki"), "non-consecutive"),
    (Needs::Rule("xv"), "xv"),
    (Needs::Rule("renban"), "renban"),
    (Needs::Rule("whisper"), "whisper"),
    (Needs::Rule("palindrome"), "palindrome"),
    (Needs::Rule("contains"), "quadruple"),
    (Needs::Rule("little-killer"), "little-killer"),
    (Needs::Rule("x-sum"), "x-sum"),
    (Needs::Rule("skyscraper"), "skyscraper-sudoku"),
    (Needs::Rule("minimum maximum"), "fortress"),
    (Needs::Rule("odd even"), "odd-even even-odd are-odd are-even"),
    (Needs::Rule("greater-than"), "greater-than inequality comparison futoshiki"),
    (Needs::Rule("entropic"), "entropic"),
    (Needs::Rule("between"), "between-line"),
    (Needs::Diagonals, "sudoku-x x-sudoku diagonal diagonale diagonaal"),
    (
        Needs::Rule("house"),
        "windoku window-sudoku hyper hyper-sudoku nrc disjoint offset-sudoku extra-region asterisk \
         girandola center-dot centre-dot argyle colour-sudoku color-sudoku percent-sudoku",
    ),
    (Needs::Regions, "jigsaw irregular squiggly nonomino chaos toroidal region"),
    (Needs::NoBlocks, "latin-square"),
    (Needs::Grids, "samurai gattai twodoku"),
    (Needs::More, "anti-queen miracle kenken kendoku calcudoku str8ts shaded magic-square variant"),
];

/// What a table or a program writes for a value that it does not have.
const MISSING: [&str; 10] =
    ["null", "none", "nil", "na", "n/a", "nan", "undefined", "error", "#n/a", "#ref!"];

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// What the variants named in `text` need. A longer name hides those within it.
fn variants(text: &str) -> Vec<Needs> {
    // Ids and ratings, which fill large tables, need no closer look.
    if !text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic)) {
        return Vec::new();
    }
    // Names run together in addresses and in German: KillerSudoku.aspx.
    let words = words(&text.to_lowercase().replace("sudoku", " sudoku "));
    let named = |words: &[String]| {
        let joined = words.concat();
        let spells = |name: &str, word: &str| name.bytes().filter(|&b| b != b'-').eq(word.bytes());
        let fits = |name: &str| {
            spells(name, &joined) || joined.strip_suffix('s').is_some_and(|one| spells(name, one))
        };
        VARIANTS.iter().find(|(_, names)| names.split_ascii_whitespace().any(fits))
    };
    let (mut found, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let longest = (1..=rest.len().min(3))
            .rev()
            .find_map(|length| Some((length, named(&rest[..length])?)));
        found.extend(longest.map(|(_, &(needs, _))| needs));
        rest = &rest[longest.map_or(1, |(length, _)| length)..];
    }
    found
}

pub(super) fn names_variant(text: &str) -> bool {
    !variants(text).is_empty()
}

/// Whether `text` names a variant whose rule `layout` does not have.
pub(super) fn names_variant_beyond(text: &str, layout: &Layout) -> bool {
    variants(text).into_iter().any(|needs| match needs {
        Needs::Rule(kinds) => {
            layout.every_rule().all(|rule| kinds.split(' ').all(|kind| rule.kind() != kind))
        }
        Needs::Diagonals => !layout.diagonals,
        Needs::Regions => !matches!(layout.blocks, Blocks::Regions(_)),
        Needs::NoBlocks => layout.blocks != Blocks::None,
        Needs::Grids => layout.grids.len() == 1,
        Needs::More => true,
    })
}

/// Whether a line starts a statement of the rules.
pub(super) fn opens_rules(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric()).to_ascii_lowercase();
    let has = |any: &str| {
        text.split(|c: char| !c.is_alphabetic()).any(|word| any.split(' ').any(|one| one == word))
    };
    text.starts_with("rules")
        || ["rule:", "rules:", "rules apply"].iter().any(|start| text.contains(start))
        || has("cells digits numbers") && has("must may cannot differ repeat sum add")
}

/// Whether a statement of the rules says "Normal sudoku rules apply" and no more.
pub(super) fn says_only_normal_rules(text: &str, size: usize) -> bool {
    const NORMAL: [&str; 7] =
        ["normal", "standard", "classic", "regular", "usual", "ordinary", "traditional"];
    let square = format!("{size}x{size}");
    let words = words(&text.replace('×', "x"));
    let words: Vec<&str> = words.iter().map(String::as_str).filter(|&w| w != square).collect();
    let mut words = &words[..];
    for optional in ["rules", "the"] {
        words = words.strip_prefix(&[optional]).unwrap_or(words);
    }
    words = words.strip_suffix(&["apply"]).unwrap_or(words);
    match words {
        [kind, "sudoku"] | [kind, "rules"] | [kind, "sudoku", "rules"] => NORMAL.contains(kind),
        _ => false,
    }
}

/// Whether a line holds more than words would: cells by name, a series of numbers, or a map.
pub(super) fn is_data(text: &str) -> bool {
    let pieces = text.split_whitespace().filter(|piece| !piece.contains("://"));
    let tokens: Vec<&str> = pieces
        .flat_map(|piece| piece.split(|c: char| !c.is_ascii_alphanumeric()))
        .filter(|token| !token.is_empty())
        .collect();
    let count = |test: fn(&[u8]) -> bool| tokens.iter().filter(|t| test(t.as_bytes())).count();
    // The parts of a date or a rating are no series.
    let whole = text.split(|c: char| !c.is_ascii_alphanumeric() && !"./-:".contains(c));
    let numbers = whole.filter(|token| token.len() < 3 && token.parse::<u8>().is_ok()).count();
    let cells = count(|token| match token {
        [b'r' | b'R', b'0'..=b'9', rest @ ..] => rest.iter().any(|b| b"cC".contains(b)),
        _ => matches!(token, [b'A'..=b'I' | b'a'..=b'i', b'1'..=b'9']),
    });
    let single_letters = count(|token| matches!(token, [letter] if letter.is_ascii_alphabetic()));
    let map_rows = count(|token| {
        let repeats = token.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let is_hash = token.len() <= 64 && token.iter().all(u8::is_ascii_hexdigit);
        token.len() > 40 && !is_hash || repeats > 2 && token.iter().all(u8::is_ascii_alphabetic)
    });
    let is_mostly = |count: usize| count >= 4 && count * 4 > tokens.len() * 3;
    let are_labels = tokens.len() > 3 && tokens.windows(2).all(|pair| follows(pair[0], pair[1]));
    !are_labels
        && (has_many_numbers(text)
            || cells > 1
            || map_rows > 0
            || is_mostly(single_letters)
            || numbers > 5 && is_mostly(numbers))
}

/// Ratings and statistics are a few numbers. The clues round a grid, or its cages, are more.
pub(super) fn has_many_numbers(text: &str) -> bool {
    let numbers = |piece: &str| {
        piece.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count()
    };
    let is_id = |piece: &str| {
        piece.contains("://") || piece.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-')
    };
    text.split_whitespace()
        .map(|piece| if is_id(piece) { numbers(piece).min(1) } else { numbers(piece) })
        .sum::<usize>()
        >= 18
}

/// Whether one label comes next after another, as V2 does after V1, or J after H.
fn follows(label: &str, next: &str) -> bool {
    match (label.as_bytes().split_last(), next.as_bytes().split_last()) {
        (Some((last, stem)), Some((next, other))) => {
            stem == other && matches!(next.wrapping_sub(*last), 1 | 2)
        }
        _ => false,
    }
}

/// Whether a label or a key says that a solution follows.
pub(super) fn names_solution(label: &str) -> bool {
    let label = label.to_lowercase();
    ["solution", "solved", "answer", "output", "result", "lösung"]
        .iter()
        .any(|name| label.contains(name))
        && !label.contains("unsolved")
}

pub(super) fn is_missing_value(word: &str) -> bool {
    MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(word))
}

/// Whether a line is a table's row whose values are missing, but for an id.
pub(super) fn is_missing_row(line: &str) -> bool {
    let fields = || line.split([',', ';', '\t']).map(|field| field.trim().trim_matches('"'));
    fields().any(is_missing_value)
        && fields().all(|field| is_missing_value(field) || !field.contains(char::is_alphabetic))
}

/// Whether a line is a table's header, by a column that could hold the puzzles.
pub(super) fn names_columns(line: &str) -> bool {
    const NAMES: [&str; 9] =
        ["puzzle", "quiz", "sudoku", "grid", "board", "question", "given", "problem", "input"];
    let columns: Vec<String> =
        line.split([',', ';', '\t']).map(|name| name.trim().to_ascii_lowercase()).collect();
    let is_name = |column: &String| !column.contains(' ') || columns.len() > 1;
    columns.iter().any(|column| is_name(column) && NAMES.iter().any(|name| column.contains(name)))
}

/// Whether a line is what programming judges put after the last puzzle.
pub(super) fn is_end_marker(line: &str) -> bool {
    ["end", "eof"].iter().any(|marker| marker.eq_ignore_ascii_case(line.trim()))
}
