//! The techniques, in the order in which they are tried, and the scale of difficulty.

use std::fmt;

/// How hard a puzzle is, by the hardest technique that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// Singles, and what one cage or one other rule shows by itself.
    Easy,
    /// Locked candidates, pairs, triples, innies and outies, and the ways to fill a rule's cells.
    Medium,
    /// Quads, fish, wings, colouring and other patterns of a fixed shape.
    Hard,
    /// Chains, or the last resort.
    Expert,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The hardest technique of this difficulty.
    pub(crate) fn ceiling(self) -> Technique {
        match self {
            Self::Easy => Technique::RuleLimits,
            Self::Medium => Technique::HiddenTriple,
            Self::Hard => Technique::FinnedJellyfish,
            Self::Expert => Technique::CaseSplit,
        }
    }
}

/// A way to make progress. Harder techniques compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A digit has one place in a house.
    HiddenSingle,
    /// A cell has one candidate.
    NakedSingle,
    /// A candidate is in no combination that makes its cage's sum.
    CageSum,
    /// Any other rule, such as a thermometer, leaves no room for a candidate.
    RuleLimits,
    /// A cell sees every place that a house has for a digit.
    LockedCandidates,
    /// A cell sees every place that a cage has for a digit that its sum needs.
    LockedCageDigit,
    /// No way to fill a rule's cells has a candidate.
    RuleCases,
    /// Every way to fill a rule's cells has a digit in sight of another cell.
    RulePointing,
    /// Two cells of a house have two candidates between them.
    NakedPair,
    /// Two digits have two places in a house between them.
    HiddenPair,
    /// Houses and cages cover the same cells but for a few, whose sum follows.
    InniesAndOuties,
    /// Three cells of a house have three candidates between them.
    NakedTriple,
    /// Three digits have three places in a house between them.
    HiddenTriple,
    /// Two lines keep a digit to two crossing lines.
    XWing,
    /// Two parallel lines have two places each for a digit, and one of each line up.
    Skyscraper,
    /// A row and a column have two places each for a digit, and one of each share a house.
    Kite,
    /// Either digit of a cell forces a third digit into one of two others.
    XyWing,
    /// An XY-wing whose pivot may hold the third digit itself.
    XyzWing,
    /// Two cells with the same two candidates cannot both take one of them.
    WWing,
    /// Four cells cannot hold two digits that could swap, as there is one solution.
    UniqueRectangle,
    /// Three lines keep a digit to three crossing lines.
    Swordfish,
    /// Four cells of a house have four candidates between them.
    NakedQuad,
    /// Four digits have four places in a house between them.
    HiddenQuad,
    /// An X-wing but for some further places, the fins.
    FinnedXWing,
    /// A digit's either-or places fall into two colours, one of them true.
    Colouring,
    /// Four lines keep a digit to four crossing lines.
    Jellyfish,
    /// A swordfish but for its fins.
    FinnedSwordfish,
    /// A jellyfish but for its fins.
    FinnedJellyfish,
    /// Strong and weak links in turn show that one of two candidates is true.
    Chain,
    /// A chain in which several places for a digit act as one.
    GroupedChain,
    /// A chain through sets of cells that have one candidate more than cells.
    AlmostLockedChain,
    /// A last resort: a candidate is tried, and what it forces breaks a rule.
    ForcingChain,
    /// The very last resort: each candidate of a cell is searched to the end.
    CaseSplit,
}

impl Technique {
    /// Every technique, from the easiest.
    pub const ALL: &[Self] = &[
        Self::HiddenSingle,
        Self::NakedSingle,
        Self::CageSum,
        Self::RuleLimits,
        Self::LockedCandidates,
        Self::LockedCageDigit,
        Self::RuleCases,
        Self::RulePointing,
        Self::NakedPair,
        Self::HiddenPair,
        Self::InniesAndOuties,
        Self::NakedTriple,
        Self::HiddenTriple,
        Self::XWing,
        Self::Skyscraper,
        Self::Kite,
        Self::XyWing,
        Self::XyzWing,
        Self::WWing,
        Self::UniqueRectangle,
        Self::Swordfish,
        Self::NakedQuad,
        Self::HiddenQuad,
        Self::FinnedXWing,
        Self::Colouring,
        Self::Jellyfish,
        Self::FinnedSwordfish,
        Self::FinnedJellyfish,
        Self::Chain,
        Self::GroupedChain,
        Self::AlmostLockedChain,
        Self::ForcingChain,
        Self::CaseSplit,
    ];

    /// The name as it stands within a sentence, such as "hidden pair" or "X-wing".
    pub fn name(self) -> &'static str {
        match self {
            Self::HiddenSingle => "hidden single",
            Self::NakedSingle => "naked single",
            Self::CageSum => "cage sum",
            Self::RuleLimits => "rule limits",
            Self::LockedCandidates => "locked candidates",
            Self::LockedCageDigit => "locked cage digit",
            Self::RuleCases => "rule cases",
            Self::RulePointing => "rule pointing",
            Self::NakedPair => "naked pair",
            Self::HiddenPair => "hidden pair",
            Self::InniesAndOuties => "innies and outies",
            Self::NakedTriple => "naked triple",
            Self::HiddenTriple => "hidden triple",
            Self::XWing => "X-wing",
            Self::Skyscraper => "skyscraper",
            Self::Kite => "kite",
            Self::XyWing => "XY-wing",
            Self::XyzWing => "XYZ-wing",
            Self::WWing => "W-wing",
            Self::UniqueRectangle => "unique rectangle",
            Self::Swordfish => "swordfish",
            Self::NakedQuad => "naked quad",
            Self::HiddenQuad => "hidden quad",
            Self::FinnedXWing => "finned X-wing",
            Self::Colouring => "colouring",
            Self::Jellyfish => "jellyfish",
            Self::FinnedSwordfish => "finned swordfish",
            Self::FinnedJellyfish => "finned jellyfish",
            Self::Chain => "alternating inference chain",
            Self::GroupedChain => "grouped chain",
            Self::AlmostLockedChain => "chain with almost locked sets",
            Self::ForcingChain => "forcing chain",
            Self::CaseSplit => "case split",
        }
    }

    /// The difficulty of a puzzle that needs this and nothing harder.
    pub fn difficulty(self) -> Difficulty {
        let reaches = |difficulty: &Difficulty| self <= difficulty.ceiling();
        Difficulty::ALL.into_iter().find(reaches).unwrap_or(Difficulty::Expert)
    }

    /// Whether this is trial and error, and not a pattern that a person could spot.
    pub fn is_last_resort(self) -> bool {
        self >= Self::ForcingChain
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
