//! Adds up a search's events to what the page draws: the board, and the latest of the tree.

use std::collections::VecDeque;

use lexidoku_lab::{Event, Observer};
use serde::Serialize;
use tsify::Tsify;

/// The bound on the tree that is kept.
const TREE_NODES: usize = 300;

/// What a step did.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    #[default]
    Ready,
    Round,
    Restart,
    Try,
    Back,
    DeadEnd,
    Solution,
    Improved,
    /// Work outside the tree.
    Busy,
    Finished,
}

/// A node of the search tree.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    depth: usize,
    /// The variable and its value, which mean nothing at the root.
    choice: [u32; 2],
    /// The last thing that happened at it.
    fate: Move,
    /// Whether it is the current node, or leads to it.
    is_open: bool,
}

/// An open node: its number in the tree, and how full the board was before it.
struct Level {
    number: u64,
    choice: [u32; 2],
    marks: [usize; 2],
    decided: usize,
}

#[derive(Default)]
pub struct Watcher {
    /// The variables that have a value, and the values that are ruled out, both in order.
    pub set: Vec<[u32; 2]>,
    pub pruned: Vec<[u32; 2]>,
    /// The most that were ever decided at once, at a node that did not fail as it was made.
    pub furthest: usize,
    /// How many of `set` are cells, vertices or edges of the instance.
    decided: usize,
    /// The extra vertex of a path. An edge to it marks an end, and is no edge of the instance.
    outside: Option<u32>,
    pub tree: VecDeque<TreeNode>,
    pub step: Happened,
    levels: Vec<Level>,
    /// The nodes that have left the tree.
    dropped: u64,
}

/// What happened since [`Watcher::begin_step`].
#[derive(Clone, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Happened {
    pub r#move: Move,
    /// What was tried or taken back.
    choice: Option<[u32; 2]>,
    is_dead: bool,
    forced: usize,
    ruled_out: usize,
}

impl Watcher {
    pub fn new(outside: Option<u32>) -> Self {
        Self { outside, ..Self::default() }
    }

    pub fn begin_step(&mut self, r#move: Move) {
        self.step = Happened { r#move, ..Happened::default() };
    }

    pub fn depth(&self) -> usize {
        self.levels.len().saturating_sub(1)
    }

    fn begin_tree(&mut self, r#move: Move) {
        self.set.clear();
        self.decided = 0;
        self.pruned.clear();
        self.levels.clear();
        self.tree.clear();
        self.begin_step(r#move);
        self.open([0, 0]);
    }

    fn open(&mut self, choice: [u32; 2]) {
        if self.tree.len() == TREE_NODES {
            self.tree.pop_front();
            self.dropped += 1;
        }
        let (depth, number) = (self.levels.len(), self.dropped + self.tree.len() as u64);
        self.tree.push_back(TreeNode { depth, choice, fate: Move::Try, is_open: true });
        let marks = [self.set.len(), self.pruned.len()];
        self.levels.push(Level { number, choice, marks, decided: self.decided });
    }

    fn close(&mut self) {
        if let Some(node) = self.current() {
            node.is_open = false;
        }
        let Some(Level { choice, marks: [set, pruned], decided, .. }) = self.levels.pop() else {
            return;
        };
        self.decided = decided;
        self.set.truncate(set);
        self.pruned.truncate(pruned);
        self.step = Happened { r#move: Move::Back, choice: Some(choice), ..Happened::default() };
    }

    fn current(&mut self) -> Option<&mut TreeNode> {
        let place = self.levels.last()?.number.checked_sub(self.dropped)?;
        self.tree.get_mut(place as usize)
    }

    fn seal(&mut self, fate: Move) {
        if let Some(node) = self.current() {
            node.fate = fate;
        }
    }

    fn put(&mut self, choice: [u32; 2]) {
        self.set.push(choice);
        self.decided += usize::from(self.is_real(choice));
    }

    fn is_real(&self, choice: [u32; 2]) -> bool {
        self.outside.is_none_or(|outside| !choice.contains(&outside))
    }
}

impl Observer for Watcher {
    fn see(&mut self, event: Event) {
        match event {
            Event::Round => self.begin_tree(Move::Round),
            Event::Restart => self.begin_tree(Move::Restart),
            Event::Try { variable, value } => {
                (self.step.r#move, self.step.choice) = (Move::Try, Some([variable, value]));
                self.open([variable, value]);
                self.put([variable, value]);
            }
            Event::Force { variable, value } => {
                self.step.forced += usize::from(self.is_real([variable, value]));
                self.put([variable, value]);
            }
            Event::Prune { variable, value } => {
                self.step.ruled_out += 1;
                self.pruned.push([variable, value]);
            }
            Event::DeadEnd => {
                self.step.is_dead = true;
                if self.step.r#move == Move::Busy {
                    self.step.r#move = Move::DeadEnd;
                }
                self.seal(Move::DeadEnd);
            }
            Event::Solution => {
                self.begin_step(Move::Solution);
                self.seal(Move::Solution);
            }
            Event::Improved => self.begin_step(Move::Improved),
            Event::Back => self.close(),
            _ => {}
        }
    }

    fn see_alive(&mut self) {
        self.furthest = self.furthest.max(self.decided);
    }
}
