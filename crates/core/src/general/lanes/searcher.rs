//! One thread's search. Large boards are split one at a time by looking ahead; small ones go on a
//! stack, from which each round takes as many as there are lanes.

use fearless_simd::dispatch;

use super::batch::{Batch, Effort, Standing};
use super::board::{Literals, options, push_assuming, root, size};
use super::circuit::{Circuit, LANES};
use super::lookahead;
use super::ranking::{Ranking, left};

/// What counts as large rises by this part of the first board's size with each look ahead, and
/// falls by as much in so many full rounds, which thus share the time.
const STEP: f32 = 0.06;
const ROUNDS_PER_LOOK: f32 = 10.0;
/// With more words than this on the stack, a round takes few boards, which bounds the memory.
const CROWDED: usize = 1 << 21;
const LANES_WHEN_CROWDED: usize = 16;

/// The choice that made a board, and the size of the board that it was made in.
type Cause = Option<(u32, u32)>;

#[derive(Clone)]
pub(super) struct Searcher<'a> {
    circuit: &'a Circuit,
    batch: Batch<'a>,
    ranking: Ranking,
    /// The boards that have not been judged large or small, the next one last.
    pub pending: Vec<Vec<u64>>,
    /// The small ones, end to end.
    stack: Vec<u64>,
    causes: Vec<Cause>,
    was_growing: bool,
    step: f32,
    large: f32,
}

impl<'a> Searcher<'a> {
    pub fn new(circuit: &'a Circuit) -> Self {
        Self {
            circuit,
            batch: Batch::new(circuit),
            ranking: Ranking::new(circuit),
            pending: Vec::new(),
            stack: Vec::new(),
            causes: Vec::new(),
            was_growing: false,
            step: STEP * size(&root(circuit)) as f32,
            large: 0.0,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.pending.is_empty() && self.causes.is_empty()
    }

    /// The cost so far, in terms.
    pub fn work(&self) -> u64 {
        self.batch.work
    }

    /// Gives up its oldest board, which is likely the largest, where it has enough to go on with.
    pub fn spare(&mut self) -> Option<Vec<u64>> {
        if self.pending.len() + usize::from(!self.causes.is_empty()) > 1 {
            return Some(self.pending.remove(0));
        }
        (self.causes.len() > LANES).then(|| {
            self.causes.remove(0);
            self.stack.drain(..self.circuit.literals / 64).collect()
        })
    }

    /// Splits the largest boards until there are so many, or none is left that can be split.
    pub fn widen(&mut self, boards: usize) -> bool {
        self.pending.sort_by_key(|board| size(board));
        self.ranking.start_round();
        let is_few = self.pending.len() < boards;
        let Some(largest) = self.pending.pop_if(|_| is_few) else { return false };
        let parts = lookahead::split(self.circuit, &mut self.batch, &mut self.ranking, largest);
        let is_split = parts.is_ok();
        self.pending.extend(parts.unwrap_or_else(|whole| vec![whole]));
        is_split
    }

    /// Propagates one batch, and passes on the solutions that it meets.
    pub fn advance(&mut self, visit: &mut dyn FnMut(&Literals)) {
        self.ranking.start_round();
        if self.causes.len() < LANES
            && !self.was_growing
            && let Some(mut board) = self.pending.pop()
        {
            if size(&board) as f32 > self.large {
                self.large += self.step;
                match lookahead::split(self.circuit, &mut self.batch, &mut self.ranking, board) {
                    Ok(parts) => return self.pending.extend(parts),
                    Err(whole) => board = whole,
                }
            }
            self.stack.extend(board);
            self.causes.push(None);
        }
        let waiting = self.causes.len();
        let taken =
            waiting.min(if self.stack.len() > CROWDED { LANES_WHEN_CROWDED } else { LANES });
        self.large =
            (self.large - self.step * taken as f32 / LANES as f32 / ROUNDS_PER_LOOK).max(0.0);
        self.batch.boards.clear();
        self.batch
            .boards
            .extend(self.stack.drain((waiting - taken) * self.circuit.literals / 64..));
        let causes = self.causes.split_off(waiting - taken);
        let standing = self.batch.propagate(Effort::Thrifty);
        dispatch!(self.batch.level, simd => {
            let chosen = self.ranking.choose(simd, self.circuit, &self.batch.wires, standing.open);
            self.branch(&causes, standing, &chosen, visit);
        });
        self.was_growing = self.causes.len() > waiting;
    }

    #[inline(always)]
    fn branch(
        &mut self,
        causes: &[Cause],
        Standing { alive, unsettled, open }: Standing,
        chosen: &[u32],
        visit: &mut dyn FnMut(&Literals),
    ) {
        let boards = self.batch.boards.chunks_exact(self.circuit.literals / 64);
        for (lane, (board, &cause)) in boards.zip(causes).enumerate() {
            if unsettled.has(lane) {
                self.stack.extend_from_slice(board);
                self.causes.push(cause);
                continue;
            }
            let size = if open.has(lane) { size(board) } else { 0 };
            if let Some((choice, before)) = cause {
                self.ranking.learn(choice, left(before, size));
            }
            if open.has(lane) {
                for literal in options(board, &self.circuit.choices[chosen[lane] as usize]) {
                    push_assuming(&mut self.stack, board, literal);
                    self.causes.push(Some((chosen[lane], size)));
                }
            } else if alive.has(lane) {
                visit(board);
            }
        }
    }
}
