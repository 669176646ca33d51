//! Whether a program's output is the right list of solutions, in the judge's format.

mod output;

use std::cmp::Ordering;
use std::fmt;
use std::io::{self, BufRead};
use std::ops::ControlFlow;

use lexidoku_core::{Direction, Host, Progress, Puzzle, Solver, Stopped};

use self::output::{Block, Content, Output};
use crate::board::Board;
use crate::{Format, NO_SOLUTION, SolutionWriter, Symbols, group_digits};

/// What [`check_output`] found. It displays as a message for the program's author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The output is right to the byte, and has this many solutions; 0 for a right `-1`.
    Right(u64),
    /// The output's first fault.
    Wrong(Fault),
}

/// What is wrong with an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// Text that is no full grid, or a grid that breaks a rule.
    Invalid,
    /// A grid that does not keep a given.
    ChangedGiven,
    /// A solution for the second time.
    Duplicate,
    /// A solution ahead of a smaller one.
    OutOfOrder,
    /// A solution, or the `-1`, is nowhere in the output.
    Missing,
    /// A `-1` where there are solutions.
    WrongNone,
    /// The right list, but not laid out as the judge's grids.
    Layout,
    /// The right text but for white space.
    WhiteSpace,
}

/// A fault in an output. It displays as its line, its cause and the expected text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The line of the output, from 1.
    pub line: u64,
    /// The fault in words, without its line.
    pub cause: String,
    /// The solution that belongs there; `None` where `-1` or the end of the output does.
    pub expected: Option<Vec<u8>>,
    /// That solution as it should be written.
    expected_text: Option<String>,
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The host stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The output could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Right(0) => formatter.write_str("right: the puzzle has no solution"),
            Self::Right(1) => formatter.write_str("right: the puzzle's only solution"),
            &Self::Right(count) => {
                write!(formatter, "right: all {} solutions, in order", group_digits(count.into()))
            }
            Self::Wrong(fault) => fault.fmt(formatter),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.cause)?;
        let Some(text) = &self.expected_text else { return Ok(()) };
        write!(formatter, "\nexpected:\n{}", text.trim_end())
    }
}

/// Compares `output` with the solutions of `puzzle`, in constant memory. `&()` is a host that
/// never stops the work.
///
/// A fault of layout or white space is the verdict only where the list itself is right.
pub fn check_output(
    puzzle: &Puzzle,
    output: impl BufRead,
    host: &dyn Host,
) -> Result<Verdict, CheckError> {
    check_output_in(puzzle, None, output, host)
}

/// [`check_output`] for an output in other symbols than decimal.
pub fn check_output_in(
    puzzle: &Puzzle,
    symbols: Option<Symbols>,
    output: impl BufRead,
    host: &dyn Host,
) -> Result<Verdict, CheckError> {
    let (mut writer, mut text) =
        (SolutionWriter::for_puzzle(Format::Grid, puzzle, symbols), Vec::new());
    writer.write(puzzle.givens(), &mut text);
    let output = Output::new(output, Board::new(puzzle, symbols), &text);
    let mut checker = Checker { puzzle, symbols, host, output, right: 0, cosmetic: None };
    let mut fault = Ok(None);
    Solver::new(puzzle).hosted(host).list(Direction::Forward, None, |solution| {
        text.clear();
        writer.write(solution, &mut text);
        fault = checker.expect_solution(solution, &text);
        if matches!(fault, Ok(None)) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    let mut fault = fault?;
    if fault.is_none() && checker.right == 0 {
        fault = checker.expect_none()?;
    }
    if fault.is_none() {
        fault = checker.expect_end()?;
    }
    Ok(fault.or(checker.cosmetic).map_or(Verdict::Right(checker.right), Verdict::Wrong))
}

struct Checker<'a, R> {
    puzzle: &'a Puzzle,
    symbols: Option<Symbols>,
    host: &'a dyn Host,
    output: Output<R>,
    /// How many solutions were right so far.
    right: u64,
    /// The first fault of layout or white space.
    cosmetic: Option<Fault>,
}

impl<R: BufRead> Checker<'_, R> {
    fn expect_solution(
        &mut self,
        solution: &[u8],
        text: &[u8],
    ) -> Result<Option<Fault>, CheckError> {
        if !self.output.take_exactly(text) {
            let block = self.output.next_block()?;
            if !matches!(&block.content, Content::Grid(grid) if grid == solution) {
                return self.diagnose(&block, Some(solution)).map(Some);
            }
            self.compare_text(&block, text, Some(solution));
        }
        self.right += 1;
        Ok(None)
    }

    fn expect_none(&mut self) -> Result<Option<Fault>, CheckError> {
        let block = self.output.next_block()?;
        if block.content == Content::NoSolution {
            self.compare_text(&block, NO_SOLUTION.as_bytes(), None);
            return Ok(None);
        }
        let mut fault = self.diagnose(&block, None)?;
        fault.cause += "; the puzzle has no solution, so expected -1";
        Ok(Some(fault))
    }

    fn expect_end(&mut self) -> Result<Option<Fault>, CheckError> {
        let block = self.output.next_block()?;
        if block.content == Content::End {
            self.compare_text(&block, b"", None);
            return Ok(None);
        }
        let mut fault = self.diagnose(&block, None)?;
        fault.cause += "; expected the end of the output";
        Ok(Some(fault))
    }

    fn compare_text(&mut self, block: &Block, text: &[u8], solution: Option<&[u8]>) {
        // Layout outranks white space, which is the verdict only when it stands alone.
        if self.cosmetic.as_ref().is_some_and(|fault| fault.kind == FaultKind::Layout) {
            return;
        }
        if let Some((kind, line, cause)) = block.difference(text)
            && (self.cosmetic.is_none() || kind == FaultKind::Layout)
        {
            self.cosmetic = Some(self.fault(kind, line, cause, solution));
        }
    }

    /// Names the fault of a block that is not the expected one.
    fn diagnose(&mut self, block: &Block, expected: Option<&[u8]>) -> Result<Fault, CheckError> {
        let position = group_digits(u128::from(self.right) + 1);
        let at_start = |kind, cause: &str| (kind, block.line, cause.to_owned());
        let (kind, line, cause) = match &block.content {
            Content::End if expected.is_none() => at_start(FaultKind::Missing, "missing answer"),
            Content::End => {
                let cause = format!("missing solution: the output ends before solution {position}");
                at_start(FaultKind::Missing, &cause)
            }
            Content::NoSolution if expected.is_none() && self.right == 0 => {
                at_start(FaultKind::Duplicate, "duplicate -1")
            }
            Content::NoSolution => {
                at_start(FaultKind::WrongNone, "wrong -1: the puzzle has a solution")
            }
            Content::Unreadable(cause) => at_start(FaultKind::Invalid, cause),
            Content::Grid(grid) => match self.broken_rule(grid) {
                Some((kind, cell, cause)) => (kind, block.line_of(cell), cause),
                None => {
                    let (kind, cause) = self.misplaced(grid, expected, &position)?;
                    at_start(kind, &cause)
                }
            },
        };
        Ok(self.fault(kind, line, cause, expected))
    }

    fn fault(&self, kind: FaultKind, line: u64, cause: String, expected: Option<&[u8]>) -> Fault {
        let expected_text = expected.map(|grid| {
            let mut text = Vec::new();
            SolutionWriter::for_puzzle(Format::Grid, self.puzzle, self.symbols)
                .write(grid, &mut text);
            String::from_utf8_lossy(&text).into_owned()
        });
        Fault { kind, line, cause, expected: expected.map(Vec::from), expected_text }
    }

    /// Why a grid is no solution, and the cell that shows it.
    fn broken_rule(&self, grid: &[u8]) -> Option<(FaultKind, usize, String)> {
        let size = self.puzzle.size();
        let place = |cell: usize| self.puzzle.geometry().name(cell);
        let text = |value: u8| match (value, self.symbols) {
            (1.., Some(symbols)) => symbols.at_size(size).text(value.into()),
            _ => value.to_string(),
        };
        let invalid =
            |cell, cause| Some((FaultKind::Invalid, cell, format!("invalid grid: {cause}")));
        let givens = self.puzzle.givens();
        let changed = |&cell: &usize| givens[cell] != 0 && givens[cell] != grid[cell];
        if let Some(cell) = (0..grid.len()).find(changed) {
            let (found, given) = (text(grid[cell]), text(givens[cell]));
            let cause = format!("changed given: {} is {found}, but {given} was given", place(cell));
            return Some((FaultKind::ChangedGiven, cell, cause));
        }
        if let Some(cell) =
            (0..grid.len()).find(|&cell| grid[cell] == 0 && self.puzzle.has_cell(cell))
        {
            return invalid(cell, format!("{} is blank", place(cell)));
        }
        let filled = self.puzzle.with_givens(grid).ok()?;
        if let Some(clash) = filled.clashes().into_iter().min_by_key(|clash| clash.cells[1]) {
            let cause = format!("{} has more than one {}", clash.house, text(clash.digit));
            return invalid(clash.cells[1], cause);
        }
        if let Some(broken) = self.puzzle.constraints().iter().find(|rule| !rule.holds(grid)) {
            let (cell, breach) = (broken.cells()[0], broken.breach(self.puzzle.geometry(), grid));
            return invalid(cell, format!("{broken}, at {}, {breach}", place(cell)));
        }
        let masks = self.puzzle.candidates()?;
        let unmarked = |&cell: &usize| {
            givens[cell] == 0 && grid[cell] != 0 && masks[cell] >> (grid[cell] - 1) & 1 == 0
        };
        let cell = (0..grid.len()).find(unmarked)?;
        invalid(cell, format!("{} is no pencil mark of {}", text(grid[cell]), place(cell)))
    }

    /// Why a solution does not belong here. Every smaller one than `expected` has been seen.
    fn misplaced(
        &mut self,
        grid: &[u8],
        expected: Option<&[u8]>,
        position: &str,
    ) -> Result<(FaultKind, String), CheckError> {
        let Some(skipped) = expected.filter(|&expected| grid.cmp(expected) == Ordering::Greater)
        else {
            return Ok((FaultKind::Duplicate, "duplicate: this solution came before".to_owned()));
        };
        Ok(match self.find(skipped)? {
            Some(line) => (
                FaultKind::OutOfOrder,
                format!("out of order: solution {position} belongs here, but is on line {line}"),
            ),
            None => (
                FaultKind::Missing,
                format!("missing solution: solution {position} belongs here, and is nowhere"),
            ),
        })
    }

    /// The line where `grid` stands in the rest of the output, which may be very long.
    fn find(&mut self, grid: &[u8]) -> Result<Option<u64>, CheckError> {
        loop {
            for _ in 0..500 {
                let block = self.output.next_block()?;
                match block.content {
                    Content::Grid(found) if found == grid => return Ok(Some(block.line)),
                    Content::End => return Ok(None),
                    _ => {}
                }
            }
            if !self.host.proceed(Progress::default()) {
                return Err(Stopped.into());
            }
        }
    }
}
