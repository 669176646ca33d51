//! What a search tells whoever watches it.

/// One thing that a search did. Each problem says what its variables and values stand for.
///
/// The events are enough to draw the board and the tree: `Try` opens a child of the current node,
/// and `Back` closes that node and takes back all that happened in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A new tree begins on a clean board: the first, or one with a new [bound](crate::Bounds).
    Round,
    /// The tree is given up, and the same round begins again on a clean board.
    Restart,
    /// A choice, which makes a new node.
    Try {
        /// What is decided.
        variable: u32,
        /// What it is set to.
        value: u32,
    },
    /// Propagation set a variable.
    Force {
        /// What is decided.
        variable: u32,
        /// What it is set to.
        value: u32,
    },
    /// Propagation ruled a value out.
    Prune {
        /// What lost a value.
        variable: u32,
        /// The value.
        value: u32,
    },
    /// The current node holds no solution.
    DeadEnd,
    /// The current node is a solution.
    Solution,
    /// The current node is the best so far. A new round follows.
    Improved,
    /// The search returned to the current node's parent.
    Back,
}

/// Watches a search. `()` watches nothing, and compiles to nothing.
pub trait Observer {
    /// Called for each event, in order.
    fn see(&mut self, event: Event);

    /// Called once a new node has been propagated and is not a dead end at once.
    fn see_alive(&mut self) {}
}

impl Observer for () {
    #[inline(always)]
    fn see(&mut self, _: Event) {}
}

impl Observer for Vec<Event> {
    fn see(&mut self, event: Event) {
        self.push(event);
    }
}

/// What a search has done so far, over all its rounds and restarts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Steps taken. An equal search that takes as many is in the same state.
    pub steps: u64,
    /// Choices tried.
    pub nodes: u64,
    /// Choices taken back.
    pub backtracks: u64,
    /// Values of open variables, edges or moves that were ruled out untried.
    pub prunings: u64,
    /// Times that a tree was given up.
    pub restarts: u64,
    /// Solutions visited. With symmetry breaking, the count can be larger.
    pub solutions: u64,
}
