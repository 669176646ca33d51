//! Seeded property tests. They live inside the crate so that they can choose the back end.

mod counting;
mod lanes;
mod layouts;
mod oracle;
mod order;
mod samples;
mod stopping;
mod variants;

use fearless_simd::Level;

use crate::{Host, Puzzle, Solver};

struct Threads;

impl Host for Threads {
    fn spread(&self, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(work))));
    }
}

/// Every instruction set that this machine can run.
fn back_ends() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::fallback()];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(best.as_avx512().and(best.as_avx2()).map(Level::Avx2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_sse2().map(Level::Sse2));
    }
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

fn solvers(puzzle: &Puzzle) -> impl Iterator<Item = Solver<'_>> {
    back_ends().into_iter().map(|level| Solver { kernel: Some(level), ..Solver::new(puzzle) })
}
