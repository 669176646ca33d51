//! The parts that a circuit is built from: variables, gates, and diagrams over variables.

use std::collections::BTreeMap;

use super::circuit::{
    Circuit, FALSE, Gates, Lists, MOST_COUNTED, Rule, TRUE, Term, Values, Wire, not,
};
use crate::constraints::Diagram;
use crate::digits::bits;

/// Scratch wires are numbered from here, until the number of literals is known.
const SCRATCH: Wire = 1 << 30;

/// For each value of each variable, the terms of which it needs one.
pub(super) type Supports = Vec<Vec<Vec<Term>>>;

/// Whether a rule is needed for a full grid to be a solution, or only finds dead ends sooner.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Stated,
    Implied,
}

#[derive(Default)]
pub(super) struct Wiring {
    variables: Wire,
    /// The lists of which one literal is true, two are, and so on.
    exactly: [Lists<Wire>; MOST_COUNTED],
    at_most_one: Lists<Wire>,
    /// The lists of exactly one that define variables with several values, and unions.
    of_values: Lists<Wire>,
    of_unions: Lists<Wire>,
    stated: Vec<Rule>,
    implied: Vec<Rule>,
    /// The gates of the rule in hand.
    scratch: Gates,
    supported: Gates,
    most_scratch: usize,
    choices: Vec<Values>,
    /// The variables that say whether one of some literals is true.
    unions: BTreeMap<Vec<Wire>, Wire>,
    /// The cost of the finished rules.
    pub cost: usize,
}

/// The values that are possible, as a set.
pub(super) fn possible(values: &[Wire]) -> u32 {
    (0..).zip(values).fold(0, |set, (value, &literal)| set | u32::from(literal != FALSE) << value)
}

impl Wiring {
    fn variable(&mut self) -> Wire {
        self.variables += 1;
        2 * self.variables
    }

    /// A variable that has one of a set of values, each below `length`.
    pub fn one_of(&mut self, set: u32, length: usize) -> Values {
        let mut values = vec![FALSE; length];
        for value in bits(set) {
            values[value] = if set.is_power_of_two() { TRUE } else { self.variable() };
        }
        if !set.is_power_of_two() {
            self.of_values.push(&bits(set).map(|value| values[value]).collect::<Vec<_>>());
        }
        values
    }

    /// Lets a search branch on literals of which exactly one is true.
    pub fn offer(&mut self, literals: &[Wire]) {
        let open: Values = literals.iter().copied().filter(|&literal| literal > FALSE).collect();
        if open.len() > 1 {
            self.choices.push(open);
        }
    }

    /// So many of the literals are true. A count that is far from none and from all goes unsaid.
    pub fn exactly(&mut self, count: usize, literals: &[Wire]) {
        let certain = literals.iter().filter(|&&literal| literal == TRUE).count();
        let mut open: Vec<Wire> = literals.iter().copied().filter(|&it| it > FALSE).collect();
        let Some(mut count) = count.checked_sub(certain).filter(|&count| count <= open.len())
        else {
            return self.exactly[0].push(&[]);
        };
        if 2 * count > open.len() {
            count = open.len() - count;
            open.iter_mut().for_each(|literal| *literal = not(*literal));
        }
        match count {
            0 => open.iter().for_each(|&literal| self.exactly[0].push(&[not(literal)])),
            1..=MOST_COUNTED => self.exactly[count - 1].push(&open),
            _ => {}
        }
    }

    pub fn at_most_one(&mut self, literals: &[Wire]) {
        let possible: Vec<Wire> = literals.iter().copied().filter(|&it| it != FALSE).collect();
        if possible.len() > 1 {
            self.at_most_one.push(&possible);
        }
    }

    /// A literal that says whether one of these is true. No two of them can be.
    pub fn union(&mut self, literals: impl Iterator<Item = Wire>) -> Wire {
        let mut possible: Vec<Wire> = literals.filter(|&literal| literal != FALSE).collect();
        possible.sort_unstable();
        match possible[..] {
            [] => return FALSE,
            [only] | [only @ TRUE, ..] => return only,
            _ => {}
        }
        if let Some(&known) = self.unions.get(&possible) {
            return known;
        }
        let union = self.variable();
        self.of_unions.push(&[&possible[..], &[not(union)]].concat());
        self.unions.insert(possible, union);
        union
    }

    /// A wire, for the rule in hand, that is high where some term is.
    pub fn any(&mut self, terms: &[Term]) -> Wire {
        match terms {
            [] | [[FALSE, _] | [_, FALSE]] => FALSE,
            [[TRUE, only] | [only, TRUE]] => *only,
            _ if terms.contains(&[TRUE, TRUE]) => TRUE,
            _ => {
                let output = SCRATCH + self.scratch.outputs.len() as Wire;
                self.scratch.outputs.push(output);
                self.scratch.terms.push(terms);
                output
            }
        }
    }

    /// Adds to the rule in hand that a literal needs one of some terms.
    pub fn support(&mut self, literal: Wire, terms: &[Term]) {
        if literal != FALSE && !terms.contains(&[TRUE, TRUE]) {
            self.supported.outputs.push(literal);
            self.supported.terms.push(terms);
        }
    }

    pub fn support_all(&mut self, variables: &[Values], supports: &Supports) {
        for (values, supports) in variables.iter().zip(supports) {
            values.iter().zip(supports).for_each(|(&literal, terms)| self.support(literal, terms));
        }
    }

    /// Ends the rule in hand.
    pub fn finish_rule(&mut self, role: Role) {
        let [scratch, supported] = [&mut self.scratch, &mut self.supported].map(std::mem::take);
        if supported.outputs.is_empty() {
            return;
        }
        self.most_scratch = self.most_scratch.max(scratch.outputs.len());
        let rule = Rule::Support { scratch, supported };
        self.cost += rule.cost();
        if role == Role::Stated { &mut self.stated } else { &mut self.implied }.push(rule);
    }

    /// A value is supported by the edges that carry it on some path through the diagram.
    pub fn paths(&mut self, diagram: &Diagram, variables: &[Values]) -> Supports {
        let mut layers = live_edges(diagram, variables);
        for (layer, values) in layers.iter_mut().zip(variables) {
            layer.sort_unstable_by_key(|edge| edge.values);
            for alike in layer.chunk_by_mut(|one, other| one.values == other.values) {
                let set = alike[0].values;
                let terms: Vec<Term> = bits(set).map(|value| [values[value], TRUE]).collect();
                let open = if set == possible(values) { TRUE } else { self.any(&terms) };
                alike.iter_mut().for_each(|edge| edge.open = open);
            }
        }
        // For each node, the wire that says that it is reached, and the one that it leads on.
        let [mut reached, mut leads_on] = [(); 2].map(|()| vec![TRUE; diagram.node_count()]);
        for layer in layers.iter().rev().skip(1).rev() {
            self.join(layer.iter().map(|edge| (edge.to, edge.from, edge.open)), &mut reached);
        }
        for layer in layers.iter().skip(1).rev() {
            self.join(layer.iter().map(|edge| (edge.from, edge.to, edge.open)), &mut leads_on);
        }
        let mut supports_in = |(layer, values): (&Vec<LiveEdge>, &Values)| {
            let mut supports = vec![Vec::new(); values.len()];
            for alike in layer.chunk_by(|one, other| one.values == other.values) {
                let ends = |edge: &LiveEdge| [reached[edge.from], leads_on[edge.to]];
                let mut terms: Vec<Term> = alike.iter().map(ends).collect();
                if terms.len() > 1 && !alike[0].values.is_power_of_two() {
                    terms = vec![[self.any(&terms), TRUE]];
                }
                bits(alike[0].values).for_each(|value| supports[value].extend(&terms));
            }
            supports
        };
        layers.iter().zip(variables).map(&mut supports_in).collect()
    }

    /// Gives each node of a layer its wire, from its neighbours' and those of the edges to them.
    fn join(&mut self, edges: impl Iterator<Item = (usize, usize, Wire)>, wires: &mut [Wire]) {
        let mut edges: Vec<_> = edges.collect();
        edges.sort_unstable_by_key(|edge| edge.0);
        let mut nodes: Vec<_> = edges.chunk_by(|one, other| one.0 == other.0).collect();
        // The processor foresees the end of a loop that is as long as the one before.
        nodes.sort_by_key(|edges| edges.len());
        let mut terms = Vec::new();
        for edges in nodes {
            terms.clear();
            terms.extend(edges.iter().map(|&(_, neighbour, open)| [wires[neighbour], open]));
            wires[edges[0].0] = self.any(&terms);
        }
    }

    pub fn into_circuit(self, cells: Vec<Values>) -> Circuit {
        let literals = (2 * self.variables as usize + 2).next_multiple_of(64);
        let one = |lists: &Lists<Wire>| Rule::Exactly(1, lists.by_length());
        let mut rules = vec![one(&self.of_values), one(&self.of_unions)];
        rules.extend(
            (1..).zip(self.exactly).map(|(count, it)| Rule::Exactly(count, it.by_length())),
        );
        // The unions come again, so that one sweep leads from cells to houses and back.
        rules.extend([one(&self.of_unions), Rule::AtMostOne(self.at_most_one.by_length())]);
        rules.extend(self.stated);
        let stated = rules.len();
        rules.extend(self.implied);
        for rule in &mut rules {
            let Rule::Support { scratch, supported } = rule else { continue };
            for wire in [scratch, supported].into_iter().flat_map(Gates::wires) {
                *wire = wire.checked_sub(SCRATCH).map_or(*wire, |own| literals as Wire + own);
            }
        }
        let wires = literals + self.most_scratch;
        Circuit { literals, wires, cells, rules, stated, choices: self.choices }
    }
}

struct LiveEdge {
    from: usize,
    to: usize,
    values: u32,
    /// High where one of its values is possible.
    open: Wire,
}

/// For each variable, the edges that lie on some path by possible values.
fn live_edges(diagram: &Diagram, variables: &[Values]) -> Vec<Vec<LiveEdge>> {
    let mut is_marked = vec![false; diagram.node_count()];
    let (mut layers, mut nodes) = (Vec::new(), vec![diagram.node_count() - 1]);
    for possible in variables.iter().map(|values| possible(values)) {
        let mut layer = Vec::new();
        for from in std::mem::take(&mut nodes) {
            for edge in diagram.edges_from(from).iter().filter(|it| it.digits & possible != 0) {
                let to = edge.to as usize;
                layer.push(LiveEdge { from, to, values: edge.digits & possible, open: TRUE });
                if !std::mem::replace(&mut is_marked[to], true) {
                    nodes.push(to);
                }
            }
        }
        layers.push(layer);
    }
    is_marked[1..].fill(false);
    for layer in layers.iter_mut().rev() {
        layer.retain(|edge| is_marked[edge.to]);
        layer.iter().for_each(|edge| is_marked[edge.from] = true);
    }
    layers
}
