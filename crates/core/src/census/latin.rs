//! Counts Latin squares a digit at a time, after Sade, and McKay and Wanless.
//!
//! The open cells are a regular bipartite graph on the rows and the columns, and a digit takes one of
//! its perfect matchings. A graph has as many completions with its rows and columns in another
//! order, so each is put in a normal order, and those that then agree go on as one. At order 9 no
//! step has more than a few thousand.

use std::array::from_fn;
use std::collections::HashMap;

use super::factorial;
use crate::digits::bits;
use crate::host::{Host, Progress, Stopped, check_in};

/// Order 10 would take about a thousand times as long.
pub(super) const LARGEST: usize = 9;

/// For each row, its open columns as bits; or the same for each column. Lines past the order are 0.
type Lines = [u16; LARGEST];

/// What tells a row from the others, whatever their order.
type Colours = [u32; LARGEST];

/// The number of ways to split the complete graph into perfect matchings: the Latin squares of this
/// order whose first row is in order.
pub(super) fn factorisations(order: usize, host: &dyn Host) -> Result<u128, Stopped> {
    // The first digit's cells leave the same graph wherever they lie, so they take the diagonal.
    let off_diagonal = |row: usize| if row < order { ((1 << order) - 1) ^ (1 << row) } else { 0 };
    let mut graphs = HashMap::from([(from_fn(off_diagonal), factorial(order - 1))]);
    let whole_work: f64 = (2..order).map(|degree| likely_work(order, degree)).sum();
    let mut work_done = 0.0;
    for degree in (2..order).rev() {
        let work_each = likely_work(order, degree) / graphs.len() as f64;
        let mut next = HashMap::new();
        for (graph, ways) in graphs {
            check_in(host, Progress::at(work_done / whole_work))?;
            without_each_matching(graph, order, 0, 0, &mut |rest| {
                *next.entry(in_normal_order(rest, order)).or_default() += ways;
            });
            work_done += work_each;
        }
        graphs = next;
    }
    Ok(graphs.values().sum())
}

/// For the progress bar: about how many graphs there are of this degree, times their matchings.
fn likely_work(order: usize, degree: usize) -> f64 {
    let choose = |all: usize, some: usize| -> f64 {
        (0..some).map(|step| (all - step) as f64 / (step + 1) as f64).product()
    };
    let orders = factorial(order) as f64;
    let labelled =
        choose(order, degree).powi(2 * order as i32) / choose(order * order, order * degree);
    let matchings = orders * (degree as f64 / order as f64).powi(order as i32);
    (labelled / orders / orders).max(1.0) * matchings / degree as f64
}

/// Visits what is left of the graph without each perfect matching through its first edge. Holding to
/// that edge counts each set of matchings in just one order.
fn without_each_matching(
    graph: Lines,
    order: usize,
    row: usize,
    taken: u16,
    visit: &mut impl FnMut(&Lines),
) {
    if row == order {
        return visit(&graph);
    }
    for column in bits(graph[row] & !taken).take(if row == 0 { 1 } else { order }) {
        let mut rest = graph;
        rest[row] ^= 1 << column;
        without_each_matching(rest, order, row + 1, taken | 1 << column, visit);
    }
}

/// The graph transposed, with its rows and columns in another order. Graphs that differ only in that
/// order nearly always come out the same. Where they do not, it costs time and changes no count.
fn in_normal_order(graph: &Lines, order: usize) -> Lines {
    let colours = colours_of(&graph[..order]);
    let mut ranked: [_; LARGEST] =
        from_fn(|row| u64::from(colours[row]) << 16 | u64::from(graph[row]));
    ranked[..order].sort_unstable();
    let mut columns = Lines::default();
    for (place, &row) in ranked[..order].iter().enumerate() {
        bits(row as u16).for_each(|column| columns[column] |= 1 << place);
    }
    columns[..order].sort_unstable();
    columns
}

/// Colours each row by how many columns it shares with the rows of each colour, again and again,
/// until unequal rows have unequal colours.
fn colours_of(rows: &[u16]) -> Colours {
    let mut overlaps = [Colours::default(); LARGEST];
    for (row, own) in rows.iter().zip(&mut overlaps) {
        for (other, overlap) in rows.iter().zip(own) {
            *overlap = OVERLAP_WEIGHTS[usize::from(row & other)];
        }
    }
    let (mut colours, mut ties_before) = ([1; LARGEST], usize::MAX);
    for _ in 0..2 * rows.len() {
        colours = from_fn(|row| {
            let terms =
                overlaps[row].iter().zip(colours).map(|(weight, it)| weight.wrapping_mul(it));
            scrambled(terms.fold(colours[row], u32::wrapping_add))
        });
        let (mut ties, mut lowest) = (0, (u32::MAX, 0));
        for row in 0..rows.len() {
            for other in 0..row {
                if colours[row] == colours[other] && rows[row] != rows[other] {
                    (ties, lowest) = (ties + 1, lowest.min((colours[row], row)));
                }
            }
        }
        if ties == 0 {
            break;
        }
        if ties == ties_before {
            // Nothing tells these rows apart, so any of them may be singled out.
            colours[lowest.1] ^= 1;
        }
        ties_before = ties;
    }
    colours
}

/// For each set of columns, an arbitrary number that depends only on how many they are.
static OVERLAP_WEIGHTS: [u32; 1 << LARGEST] = {
    let (mut weights, mut set) = ([0; 1 << LARGEST], 0);
    while set < weights.len() {
        weights[set] = scrambled(scrambled(set.count_ones() + 1));
        set += 1;
    }
    weights
};

const fn scrambled(value: u32) -> u32 {
    let product = value.wrapping_mul(0x9e37_79b9);
    product ^ product >> 15
}
