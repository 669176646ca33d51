//! Decides, by solving it, whether a draft may be answered although something about it is in doubt.

use lexidoku_core::{Blocks, Host, Puzzle, Solutions, Stopped, survey};

use crate::entry::Entry;
use crate::error::{Doubt, ReadError, UNREAD_FOLLOWS};
use crate::read::draft::Draft;
use crate::read::extra::{Extra, TEXT_LENGTH};
use crate::read::words::{names_variant_beyond, says_only_normal_rules};
use crate::text::excerpt;
use crate::{Note, Unread, rules_text};

pub(in crate::read) struct Judge {
    pub ignores_unread: bool,
    /// The rows and columns of a box, for the grids that do not show theirs.
    pub boxes: Option<[usize; 2]>,
    pub host: Box<dyn Host + Send>,
}

impl Default for Judge {
    fn default() -> Self {
        Self { ignores_unread: false, boxes: None, host: Box::new(()) }
    }
}

impl Judge {
    pub fn settle(&self, mut draft: Draft) -> Result<Entry, ReadError> {
        if let Some(Note::Boxes { rows, columns }) = draft.note {
            self.choose_boxes(&mut draft, [rows, columns])?;
        }
        let entry = entry_of(&draft)?;
        let unread: Vec<String> = entry.unread().map(ToString::to_string).collect();
        if unread.is_empty() || self.ignores_unread {
            return Ok(entry);
        }
        let finding = match self.solutions(&entry.puzzle) {
            Ok(Solutions::Unique(_)) if is_solved_as_stated(&draft, &entry.puzzle) => {
                return Ok(entry);
            }
            Ok(Solutions::Unique(_)) => "has another solution than the one that came with it",
            Ok(Solutions::None) => "has no solution",
            Ok(Solutions::Several) => "has several solutions",
            Err(Stopped) => "was not shown to have one solution in the time allowed",
        };
        let cause = format!(
            "a rule may be missing: as it was read, the puzzle {finding}{UNREAD_FOLLOWS}{}",
            unread.join("; ")
        );
        Err(ReadError::at(entry.line, cause).in_doubt(Doubt::Unread(entry)))
    }

    /// Text without a ruling does not show which way oblong boxes lie. The usual way stands,
    /// unless it has no solution and the other has.
    fn choose_boxes(&self, draft: &mut Draft, usual: [usize; 2]) -> Result<(), ReadError> {
        let [rows, columns] = usual;
        if let Some(chosen) = self.boxes.filter(|[height, width]| height * width == rows * columns)
        {
            *draft = Draft { note: None, ..with_boxes(draft, chosen) };
            return Ok(());
        }
        let turned = with_boxes(draft, [columns, rows]);
        let (lying, upright) = (entry_of(draft)?, entry_of(&turned)?);
        let is_turned = !is_solved_as_stated(draft, &lying.puzzle)
            && is_solved_as_stated(&turned, &upright.puzzle);
        if is_turned {
            *draft = turned;
            return Ok(());
        }
        // Most grids clash at once with the wrong boxes, which spares the search.
        if !upright.puzzle.clashes().is_empty()
            || self.solutions(&lying.puzzle) != Ok(Solutions::None)
        {
            return Ok(());
        }
        match self.solutions(&upright.puzzle) {
            Ok(Solutions::None) => {}
            Ok(Solutions::Unique(_)) => *draft = turned,
            Ok(Solutions::Several) | Err(Stopped) => {
                let cause = format!(
                    "the boxes may stand upright: the usual ones, of {rows} rows by {columns} \
                     columns, leave no solution"
                );
                let doubt = Doubt::Boxes(vec![lying, upright]);
                return Err(ReadError::at(draft.line, cause).in_doubt(doubt));
            }
        }
        Ok(())
    }

    fn solutions(&self, puzzle: &Puzzle) -> Result<Solutions, Stopped> {
        Ok(survey(std::slice::from_ref(puzzle), &*self.host)?.remove(0))
    }
}

fn with_boxes(draft: &Draft, [rows, columns]: [usize; 2]) -> Draft {
    let mut draft = Draft { note: Some(Note::Boxes { rows, columns }), ..draft.clone() };
    draft.layout.iter_mut().for_each(|layout| layout.blocks = Blocks::Boxes { rows, columns });
    draft
}

/// Whether each solution that came with the puzzle solves it.
fn is_solved_as_stated(draft: &Draft, puzzle: &Puzzle) -> bool {
    draft.extras.iter().all(|extra| match extra {
        Extra::Solution(grid) | Extra::StoredSolution(grid) => puzzle.is_solution(grid),
        _ => true,
    })
}

/// The draft's puzzle, with a note for each extra that is not harmless.
fn entry_of(draft: &Draft) -> Result<Entry, ReadError> {
    let mut entry = draft.entry()?;
    let (puzzle, layout) = (&entry.puzzle, entry.puzzle.layout());
    let note = |extra: &Extra| {
        Some(Note::Unread(match extra {
            Extra::Rules(text) if !says_only_what_was_read(text, puzzle) => {
                Unread::Rules(excerpt(text, TEXT_LENGTH))
            }
            Extra::Title(text) if names_variant_beyond(text, layout) => Unread::Title(text.clone()),
            Extra::Solution(grid) if !puzzle.is_solution(grid) => {
                Unread::Data("a full grid beside the puzzle, which does not solve it".to_owned())
            }
            Extra::StoredSolution(grid) if !puzzle.is_solution(grid) => {
                return Some(Note::WrongSolution);
            }
            Extra::Unread(unread) => unread.clone(),
            _ => return None,
        }))
    };
    let notes: Vec<Note> = draft.extras.iter().filter_map(note).collect();
    entry.notes.extend(notes);
    // The page words the rules itself, and would show them twice.
    entry.description.take_if(|text| *text == rules_text(&entry.puzzle).join("\n"));
    Ok(entry)
}

/// Whether a rules text has no more than "Normal sudoku rules apply" and this project's own
/// sentences about the puzzle, as an exported puzzle has.
fn says_only_what_was_read(text: &str, puzzle: &Puzzle) -> bool {
    let rest =
        rules_text(puzzle).iter().fold(text.to_owned(), |rest, known| rest.replace(known, ""));
    // Normal rules have boxes, which a puzzle without any may have as a drawing.
    rest.trim().is_empty()
        || puzzle.layout().blocks != Blocks::None && says_only_normal_rules(text, puzzle.size())
}
