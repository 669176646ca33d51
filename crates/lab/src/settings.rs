//! The switches of a search, and which of them apply to a problem.

macro_rules! switch {
    ($(#[$doc:meta])* $switch:ident { $($(#[$what:meta])* $option:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $switch {
            $($(#[$what])* $option,)*
        }

        impl $switch {
            /// Every option, the plainest first.
            pub const ALL: &[Self] = &[$(Self::$option),*];

            /// The option's name in flags and saved work.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$option => $name,)*
                }
            }
        }
    };
}
pub(crate) use switch;

switch! {
    /// What to decide next.
    VariableOrder {
        /// The first that is open.
        Fixed = "fixed",
        /// The one with the fewest values left.
        MostConstrained = "most-constrained",
        /// The one that touches the most open variables.
        MostConstraining = "most-constraining",
        /// Any, by the seed.
        Random = "random",
    }
}

switch! {
    /// What to try first.
    ValueOrder {
        /// The smallest.
        Smallest = "smallest",
        /// The one that takes least from the other variables.
        LeastConstraining = "least-constraining",
        /// Any, by the seed.
        Random = "random",
    }
}

switch! {
    /// How much to deduce after each choice. Each level includes those before it.
    Propagation {
        /// Only check the choice against the earlier ones.
        None = "none",
        /// Remove what the choice rules out, and turn back if a variable has nothing left.
        ForwardChecking = "forward-checking",
        /// Also set each variable that has one value left.
        NakedSingles = "naked-singles",
        /// Also remove the values that some constraint cannot support.
        ArcConsistency = "arc-consistency",
        /// Also remove the pairs of values that some third variable cannot support.
        PathConsistency = "path-consistency",
    }
}

/// How to search. No setting changes what the solutions are, or their count.
///
/// Start from [`Settings::PLAIN`] or a problem's [`Switches::best`], and change what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// What to decide next.
    pub variable_order: VariableOrder,
    /// What to try first.
    pub value_order: ValueOrder,
    /// How much to deduce after each choice.
    pub propagation: Propagation,
    /// Visit one solution of each symmetric family, and count it as the whole family.
    pub symmetry: bool,
    /// Until there is a solution, start over at growing intervals, with ties broken afresh.
    pub restarts: bool,
    /// Allow work outside the tree, such as reductions and local search.
    pub shortcuts: bool,
    /// Decides all that is random.
    pub seed: u64,
}

impl Settings {
    /// Plain fixed-order backtracking.
    pub const PLAIN: Self = Self {
        variable_order: VariableOrder::Fixed,
        value_order: ValueOrder::Smallest,
        propagation: Propagation::None,
        symmetry: false,
        restarts: false,
        shortcuts: false,
        seed: 0,
    };
}

/// The options that apply to one instance of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Switches {
    /// The variable orders. A list of one is no switch.
    pub variable_orders: &'static [VariableOrder],
    /// The value orders.
    pub value_orders: &'static [ValueOrder],
    /// The levels of propagation.
    pub propagations: &'static [Propagation],
    /// Whether there is a symmetry to break.
    pub symmetry: bool,
    /// Whether restarts apply.
    pub restarts: bool,
    /// Whether the problem has shortcuts.
    pub shortcuts: bool,
    /// The settings to use unless others are asked for.
    pub best: Settings,
}

/// A setting does not apply to the problem, or to an instance of this size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{switch} \"{option}\" does not apply here; choose from: {offered}")]
pub struct SwitchError {
    switch: &'static str,
    option: &'static str,
    offered: String,
}

impl Switches {
    /// Nothing but [`Settings::PLAIN`].
    pub const PLAIN: Self = Self {
        variable_orders: &[VariableOrder::Fixed],
        value_orders: &[ValueOrder::Smallest],
        propagations: &[Propagation::None],
        symmetry: false,
        restarts: false,
        shortcuts: false,
        best: Settings::PLAIN,
    };

    /// Checks that every one of the settings applies.
    pub fn check(&self, settings: &Settings) -> Result<(), SwitchError> {
        let Settings { variable_order, value_order, propagation, .. } = *settings;
        let on_or_off = |on| if on { "on" } else { "off" };
        offered("variable order", variable_order, self.variable_orders, VariableOrder::name)?;
        offered("value order", value_order, self.value_orders, ValueOrder::name)?;
        offered("propagation", propagation, self.propagations, Propagation::name)?;
        offered("symmetry breaking", settings.symmetry, toggle(self.symmetry), on_or_off)?;
        offered("restarts", settings.restarts, toggle(self.restarts), on_or_off)?;
        offered("shortcuts", settings.shortcuts, toggle(self.shortcuts), on_or_off)
    }
}

fn toggle(applies: bool) -> &'static [bool] {
    if applies { &[false, true] } else { &[false] }
}

fn offered<T: Copy + PartialEq>(
    switch: &'static str,
    option: T,
    options: &[T],
    name: fn(T) -> &'static str,
) -> Result<(), SwitchError> {
    if options.contains(&option) {
        return Ok(());
    }
    let names: Vec<_> = options.iter().copied().map(name).collect();
    Err(SwitchError { switch, option: name(option), offered: names.join(", ") })
}
