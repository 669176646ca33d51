//! Settings by name.

use lexidoku_lab::{Propagation, Settings, Switches, ValueOrder, VariableOrder};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The options asked for. One that is missing, or does not apply, is the problem's best.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    #[tsify(optional)]
    variable_order: Option<String>,
    #[tsify(optional)]
    value_order: Option<String>,
    #[tsify(optional)]
    propagation: Option<String>,
    #[tsify(optional)]
    symmetry: Option<String>,
    #[tsify(optional)]
    restarts: Option<String>,
    #[tsify(optional)]
    shortcuts: Option<String>,
}

/// A switch, with the options that apply to an instance.
#[derive(Clone, Serialize, Tsify)]
pub struct Switch {
    #[tsify(type = "keyof Choices")]
    name: &'static str,
    options: Vec<&'static str>,
    chosen: &'static str,
}

impl Choices {
    pub fn resolve(&self, offered: Switches, seed: u32) -> (Settings, Vec<Switch>) {
        let mut settings = offered.best;
        settings.seed = seed.into();
        let toggle = |applies| if applies { &[false, true][..] } else { &[false] };
        let on_or_off = |on| if on { "on" } else { "off" };
        let Settings {
            variable_order,
            value_order,
            propagation,
            symmetry,
            restarts,
            shortcuts,
            ..
        } = &mut settings;
        let switches = vec![
            set(
                "variableOrder",
                variable_order,
                &self.variable_order,
                offered.variable_orders,
                VariableOrder::name,
            ),
            set(
                "valueOrder",
                value_order,
                &self.value_order,
                offered.value_orders,
                ValueOrder::name,
            ),
            set(
                "propagation",
                propagation,
                &self.propagation,
                offered.propagations,
                Propagation::name,
            ),
            set("symmetry", symmetry, &self.symmetry, toggle(offered.symmetry), on_or_off),
            set("restarts", restarts, &self.restarts, toggle(offered.restarts), on_or_off),
            set("shortcuts", shortcuts, &self.shortcuts, toggle(offered.shortcuts), on_or_off),
        ];
        (settings, switches)
    }
}

fn set<T: Copy>(
    name: &'static str,
    setting: &mut T,
    asked: &Option<String>,
    options: &[T],
    name_of: fn(T) -> &'static str,
) -> Switch {
    let options = options.iter().copied();
    let is_asked = |&option: &T| Some(name_of(option)) == asked.as_deref();
    *setting = options.clone().find(is_asked).unwrap_or(*setting);
    Switch { name, options: options.map(name_of).collect(), chosen: name_of(*setting) }
}
