//! What the objects of f-puzzles, SudokuPad and sudoku.coach share: cells, and words about the
//! puzzle. Each can carry many rules, so a key that is not known is refused by name.

use lexidoku_core::rules::{AntiKing, AntiKnight, NonConsecutive};
use lexidoku_core::{Layout, Rule};

use crate::error::ReadError;
use crate::read::draft::{Cell, Draft, box_of, unsupported};
use crate::read::extra::Extra;
use crate::read::value::Node;
use crate::read::{lists, values};
use crate::text::name;

/// Cells that are objects. Corner marks say where a digit may go in a box, not what a cell may
/// hold, and highlights and `candidates` are left by a player or the setter's solver.
pub(super) fn cells(grid: &Node, size: usize, has_regions: bool) -> Result<Draft, ReadError> {
    let mut draft = Draft::default();
    // f-puzzles flags its givens; SudokuPad flags only what is not one.
    let unflagged_is_entry = grid.items().iter().flat_map(Node::items).any(is_flagged_given);
    for (index, cell) in lists::cells(grid, [size; 2])?.into_iter().enumerate() {
        let value = cell.get(&["value", "v"]).unwrap_or(cell);
        let text = value.text().filter(|_| !value.is_off()).unwrap_or_default();
        let is_entry = cell.get(&["given"]).map_or(unflagged_is_entry, Node::is_off);
        draft.cells.push(
            match values::number(text, index, size).map_err(|cause| cell.fault(cause))? {
                Cell::Given(digit @ 1..) if is_entry => Cell::Entered(digit),
                given => given,
            },
        );
        for (key, member) in cell.members() {
            match key {
                "region" if has_regions || member.number() == Some(box_of(index, size)) => {}
                "region" => return Err(member.fault(unsupported("regions"))),
                _ if member.is_off() => {}
                "givenPencilMarks" | "centerPencilMarks" | "centremarks" => {
                    draft.restrict(index, lists::mask(member, size)?);
                }
                "c" | "cArray" if !is_white(member) => draft.add(Extra::drawing("the shading")),
                "value" | "v" | "given" | "cornerPencilMarks" | "pencilMarks" | "c" | "cArray"
                | "candidates" | "highlight" | "highlightArray" => {}
                // The solver of f-puzzles leaves this beside the mark that is the rule.
                "parity" if has_regions => {}
                _ => return Err(member.fault(unsupported(key))),
            }
        }
    }
    Ok(draft)
}

fn is_flagged_given(cell: &Node) -> bool {
    cell.get(&["given"]).is_some_and(|flag| !flag.is_off())
}

/// f-puzzles writes no colour as white, or as colour 0.
fn is_white(colours: &Node) -> bool {
    match colours.text() {
        Some(colour) => colour == "0" || colour.eq_ignore_ascii_case("#FFFFFF"),
        None => colours.items().iter().all(is_white),
    }
}

/// Takes a cage that is a caption, such as "title: Monday", and tells whether it is one.
pub(super) fn caption(cage: &Node, draft: &mut Draft) -> Result<bool, ReadError> {
    let text = cage.get(&["value", "v"]).and_then(Node::text);
    match text.and_then(|text| text.split_once(':')) {
        Some((key, text)) if key.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            words(key, text.trim(), draft).map(|()| true).map_err(|cause| cage.fault(cause))
        }
        _ => Ok(false),
    }
}

pub(super) fn metadata(key: &str, member: &Node, draft: &mut Draft) -> Result<(), ReadError> {
    if member.is_off() {
        return Ok(());
    }
    let lines = member.items().iter().filter_map(Node::text).collect::<Vec<_>>().join(" ");
    words(key, member.text().unwrap_or(&lines), draft).map_err(|cause| member.fault(cause))
}

pub(super) fn words(key: &str, text: &str, draft: &mut Draft) -> Result<(), String> {
    match key {
        "title" | "t" => draft.set_title(name(text)),
        "author" => draft.author = name(text),
        "rules" | "ruleset" if !text.trim().is_empty() => {
            draft.description = crate::text::description(text);
            draft.add(Extra::rules(text));
        }
        "solution" => {
            // One with gaps or other symbols checks only part of the grid, and is left aside.
            let digit = |text: &str| text.parse().ok().filter(|&digit: &u8| digit > 0);
            let digits: Option<Vec<u8>> = match text.contains(' ') {
                true => text.split(' ').map(digit).collect(),
                false => text.matches(|_| true).map(digit).collect(),
            };
            let digits = digits.filter(|digits| digits.len() == draft.cells.len());
            digits.into_iter().for_each(|digits| draft.add(Extra::StoredSolution(digits)));
        }
        "rules" | "ruleset" | "id" | "source" | "msgcorrect" | "msgincorrect" | "msgvalid"
        | "msginvalid" | "msgunknown" | "successMessage" => {}
        _ => {
            let rule: Rule = match key {
                "antiknight" => AntiKnight {}.into(),
                "antiking" => AntiKing {}.into(),
                "nonconsecutive" => NonConsecutive {}.into(),
                _ => return Err(unsupported(key)),
            };
            let size = draft.cells.len().isqrt();
            let layout = draft.layout.get_or_insert_with(|| Layout::new(size));
            if text != "false" && !layout.rules.contains(&rule) {
                layout.add(rule);
            }
        }
    }
    Ok(())
}
