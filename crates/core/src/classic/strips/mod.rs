//! A grid seen as three bands of row splits and three stacks of column splits, which counting and
//! listing both rest on. docs/internals/counting.md explains the terms.

mod splits;
mod triples;

pub(crate) use splits::{
    CLASSES, CROSSING, Class, PERMUTATIONS, Relabelling, SPLITS, Split, Symmetry, TABLES,
};
pub(crate) use triples::{Head, Numbering, Strip, Triples, unused_digits};
