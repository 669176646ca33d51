//! A choice between sets of relations.

use super::relation::Relation;

/// A relation over some of the cells of a larger constraint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// What it asks.
    pub relation: Relation,
    /// Its cells, as indices into those of the constraint. One may stand twice.
    pub slots: Vec<usize>,
}

/// Options, one of which must hold in all its parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyOf {
    /// The parts of each option.
    pub options: Vec<Vec<Part>>,
}

impl AnyOf {
    pub(super) fn parts(&self) -> impl Iterator<Item = &Part> {
        self.options.iter().flatten()
    }

    /// A cell keeps what any option leaves it, and a digit is needed where every option needs it.
    pub(super) fn narrow(&self, sets: &mut [u32]) -> Option<u32> {
        let (mut kept, mut needed) = (vec![0; sets.len()], None);
        let (mut trial, mut own) = (sets.to_vec(), Vec::new());
        for option in &self.options {
            trial.copy_from_slice(sets);
            let Some(needs) = narrow_by_all(option, &mut trial, &mut own) else { continue };
            kept.iter_mut().zip(&trial).for_each(|(kept, set)| *kept |= set);
            needed = Some(needed.map_or(needs, |needed: u32| needed & needs));
        }
        sets.copy_from_slice(&kept);
        needed
    }
}

/// Narrows by each part in turn until nothing changes. `own` is room for one part's sets.
fn narrow_by_all(parts: &[Part], sets: &mut [u32], own: &mut Vec<u32>) -> Option<u32> {
    let (mut needed, mut unchanged) = (0, 0);
    for Part { relation, slots } in parts.iter().cycle() {
        own.clear();
        own.extend(slots.iter().map(|&slot| sets[slot]));
        needed |= relation.narrow(own)?;
        unchanged += 1;
        for (&slot, &left) in slots.iter().zip(&*own) {
            if sets[slot] & !left != 0 {
                (sets[slot], unchanged) = (sets[slot] & left, 0);
            }
        }
        if unchanged == parts.len() {
            break;
        }
    }
    Some(needed)
}
