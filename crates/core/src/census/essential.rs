//! Counts essentially different sudoku grids by Burnside's lemma, after Russell and Jarvis: they are
//! as many as the grids that a move keeps, on average over all moves.
//!
//! With the names of its digits forgotten, a grid is a set of templates, the cells of one digit each.
//! A move keeps it if it turns each template into another of the set. So the grids that a move keeps
//! are the exact covers of the cells by its orbits of templates.

use std::collections::BTreeMap;

use super::covers::{Piece, count_covers};
use super::factorial;
use super::moves::{Cells, Group, Move, STRIDE};
use crate::host::{Host, Progress, Stopped, Within, check_in};
use crate::{Blocks, Puzzle, Solver};

pub(super) fn count(empty: &Puzzle, host: &dyn Host) -> Result<u128, Stopped> {
    let Blocks::Boxes { rows, columns } = empty.layout().blocks else {
        unreachable!("a sudoku has boxes")
    };
    let (group, templates) = (Group::new(rows, columns), templates(rows, columns));
    let board = templates.iter().fold(0, |cells, template| cells | template);
    let classes = group.classes();
    let mut kept_in_all = 0;
    for (index, class) in classes.iter().enumerate() {
        let progress = Progress::at(index as f64 / classes.len() as f64);
        check_in(host, progress)?;
        let (host, kept) = (Within(host, progress), &class.representative);
        let grids = if kept.is_identity() {
            Solver::new(empty).hosted(&host).count()? / factorial(empty.size())
        } else {
            let pieces = orbits(kept, &templates);
            let reached = pieces.iter().fold(0, |cells, piece| cells | piece.cells);
            match reached == board {
                true => count_covers(board, &pieces, &group.symmetries_of(kept), &host)?.into(),
                false => 0,
            }
        };
        kept_in_all += grids * class.size as u128;
    }
    Ok(kept_in_all / group.order() as u128)
}

/// Every way to put one digit once in each row, column and box.
fn templates(box_rows: usize, box_columns: usize) -> Vec<Cells> {
    let size = box_rows * box_columns;
    let mut templates = vec![0];
    for row in 0..size {
        let with_peers = |column: usize| {
            let is_peer = |cell: &usize| {
                let is_in_band = cell / STRIDE / box_rows == row / box_rows;
                let is_in_stack = cell % STRIDE / box_columns == column / box_columns;
                cell % STRIDE == column || (is_in_band && is_in_stack)
            };
            let peers = (0..row * STRIDE).filter(is_peer).fold(0, |peers, cell| peers | 1 << cell);
            (1 << (row * STRIDE + column), peers)
        };
        let cells: &Vec<(Cells, Cells)> = &(0..size).map(with_peers).collect();
        let extend = |above: Cells| {
            cells
                .iter()
                .filter(move |(_, peers)| above & peers == 0)
                .map(move |(cell, _)| above | cell)
        };
        templates = templates.into_iter().flat_map(extend).collect();
    }
    templates
}

/// The orbits of templates under a move whose members do not overlap, by the cells that they cover.
fn orbits(kept: &Move, templates: &[Cells]) -> Vec<Piece> {
    // Only from an orbit's lowest template, so that each is met once.
    let covered_from = |&lowest: &Cells| {
        let (mut covered, mut next) = (lowest, kept.apply(lowest));
        while next > lowest && next & covered == 0 {
            (covered, next) = (covered | next, kept.apply(next));
        }
        (next == lowest).then_some(covered)
    };
    let mut ways = BTreeMap::new();
    templates
        .iter()
        .filter_map(covered_from)
        .for_each(|cells| *ways.entry(cells).or_default() += 1);
    ways.into_iter().map(|(cells, ways)| Piece { cells, ways }).collect()
}
