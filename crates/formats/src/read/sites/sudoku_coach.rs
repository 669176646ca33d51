//! The object in sudoku.coach's codes.

use super::members;
use crate::error::ReadError;
use crate::read::draft::{Cell, Draft, EVERY_DIGIT, are_boxes, unsupported};
use crate::read::extra::Extra;
use crate::read::fields;
use crate::read::value::Node;
use crate::{CELLS, SIZE};

pub(super) fn read(node: &Node) -> Result<Draft, ReadError> {
    if let Some(size) = node.get(&["gridSize"]).and_then(Node::number).filter(|&size| size != SIZE)
    {
        return Err(node.fault(format!("a {size}x{size} grid from sudoku.coach is not supported")));
    }
    let digits = |key| match node.get(&[key]).filter(|digits| !digits.is_off()) {
        Some(digits) => {
            fields::run(digits.text().unwrap_or_default()).map_err(|cause| digits.fault(cause))
        }
        None => Ok(Draft::new(vec![Cell::BLANK; CELLS])),
    };
    let mut draft = digits("givenDigits")?;
    for (cell, entered) in draft.cells.iter_mut().zip(digits("userDigits")?.cells) {
        if let (Cell::BLANK, Cell::Given(digit @ 1..)) = (*cell, entered) {
            *cell = Cell::Entered(digit);
        }
    }
    for (key, member) in node.members() {
        match key {
            "gridSize" | "givenDigits" | "userDigits" | "userBoxCandidates" | "colours" => {}
            "givenColours" if is_shaded(member) => draft.add(Extra::drawing("the shading")),
            _ if key.ends_with("Colours") => {}
            "userCellCandidates" if !member.is_off() => marks(member, &mut draft)?,
            "regions" if are_boxes(member.items().iter().map(Node::text), SIZE) => {}
            "regions" => return Err(member.fault(unsupported(key))),
            "givenConstraints" if !member.is_off() => {
                let name = member.items().first().and_then(|rule| rule.get(&["type"])?.text());
                return Err(member.fault(unsupported(name.unwrap_or(key))));
            }
            _ => members::metadata(key, member, &mut draft)?,
        }
    }
    Ok(draft)
}

/// 81 masks between hyphens, where bit 1 stands for the digit 1 and 0 for no marks.
fn marks(member: &Node, draft: &mut Draft) -> Result<(), ReadError> {
    let mask = |text: &str| text.parse().ok().filter(|mask: &u32| mask & !(EVERY_DIGIT << 1) == 0);
    let masks: Option<Vec<u32>> = member.text().unwrap_or_default().split('-').map(mask).collect();
    let masks = masks.filter(|masks| masks.len() == CELLS);
    let masks = masks.ok_or_else(|| member.fault("\"userCellCandidates\" is not 81 masks"))?;
    for (index, mask) in masks.into_iter().enumerate().filter(|&(_, mask)| mask != 0) {
        draft.restrict(index, mask >> 1);
    }
    Ok(())
}

/// Whether a list of colours, or a text of them between hyphens, has any.
fn is_shaded(colours: &Node) -> bool {
    let has_colour = |text: &str| text.contains(|c: char| c.is_alphanumeric() && c != '0');
    !colours.is_off()
        && colours.text().map_or_else(|| colours.items().iter().any(is_shaded), has_colour)
}
