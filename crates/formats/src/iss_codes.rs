//! The packed arguments of Interactive Sudoku Solver (ISS): sets of bits, and automata.

use data_encoding::BASE64URL_NOPAD;
use lexidoku_core::Layout;
use lexidoku_core::constraints::Diagram;
use lexidoku_core::digits::bits;
use lexidoku_core::rules::Automaton;

/// ISS has no larger grid.
pub(crate) const MAX_SIZE: usize = 16;

const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The indices of the set bits, which are six to a character, lowest first.
pub(crate) fn read_bits(code: &str) -> Option<Vec<usize>> {
    let mut all = Vec::new();
    for (index, symbol) in code.bytes().enumerate() {
        let six = SYMBOLS.iter().position(|&known| known == symbol)?;
        all.extend(bits(six as u32).map(|bit| 6 * index + bit));
    }
    Some(all)
}

pub(crate) fn write_bits(flags: &[bool]) -> String {
    let symbol =
        |six: &[bool]| SYMBOLS[six.iter().rev().fold(0, |all, &flag| all << 1 | usize::from(flag))];
    flags.chunks(6).map(symbol).map(char::from).collect()
}

/// The bits that a number needs.
fn width_of(number: usize) -> usize {
    (usize::BITS - number.leading_zeros()) as usize
}

// An automaton is a stream of numbers, highest bit first:
//
//   is packed (2) | bits of a state - 1 (4) | symbols - 1 (4) | start states | other end states |
//   a flag for each start state that is an end | unless packed, bits of a count of moves (4)
//
// Then comes each state in turn: starts first, then ends. A packed one has a flag for each symbol
// and a state for each flag. Any other has a count of moves, and a symbol and a state for each.

/// The symbol after the last digit is a break between the parts of a line.
pub(crate) fn read_automaton(code: &str, size: usize) -> Option<Automaton> {
    let mut automaton = Automaton { start: vec![], accept: vec![], moves: vec![], breaks: vec![] };
    let bytes = BASE64URL_NOPAD.decode(code.as_bytes()).ok()?;
    if bytes.is_empty() {
        return Some(automaton);
    }
    let mut stream = bytes.iter().flat_map(|byte| (0..8).rev().map(move |at| byte >> at & 1));
    let mut take = |width: usize| {
        (0..width).try_fold(0, |all: usize, _| Some(all << 1 | usize::from(stream.next()?)))
    };
    let is_packed = take(2).filter(|&form| form < 2)? == 1;
    let (state_bits, symbols) = (take(4)? + 1, take(4)? + 1);
    let (starts, ends) = (take(state_bits)? as u32, take(state_bits)? as u32);
    automaton.start.extend(0..starts);
    automaton.accept.extend(starts..starts + ends);
    for state in (0..starts).rev() {
        automaton.accept.extend((take(1)? == 1).then_some(state));
    }
    let head_bits = if is_packed { symbols } else { take(4)? };
    for state in (0..=Layout::MAX_STATES as u32).take_while(|_| head_bits > 0) {
        let Some(head) = take(head_bits) else { break };
        let moves: Option<Vec<_>> = match is_packed {
            true => bits(head as u32).map(|symbol| Some((take(state_bits)?, symbol))).collect(),
            false => (0..head)
                .map(|_| take(width_of(symbols - 1)).zip(take(state_bits)).map(|(by, to)| (to, by)))
                .collect(),
        };
        let mut moves = moves?;
        moves.retain(|&(_, symbol)| symbol <= size);
        moves.sort_unstable();
        for same in moves.chunk_by(|one, other| one.0 == other.0) {
            let digits = same.iter().map(|&(_, symbol)| ((symbol + 1) % (size + 1)) as u32);
            automaton.moves.push([state, same[0].0 as u32].into_iter().chain(digits).collect());
        }
    }
    Some(automaton)
}

/// `None` where it has more states than can be read back.
pub(crate) fn write_automaton(diagram: &Diagram, size: usize) -> Option<String> {
    let nodes = Some(diagram.node_count()).filter(|&nodes| nodes <= Layout::MAX_STATES)?;
    // The start is the diagram's last node and the end its first.
    let state_of = |node: usize| (node + 1) % nodes;
    let moves = |state: usize| -> Vec<(usize, usize)> {
        let edges = diagram.edges_from((state + nodes - 1) % nodes).iter();
        edges
            .flat_map(|edge| bits(edge.digits).map(|symbol| (symbol, state_of(edge.to as usize))))
            .collect()
    };
    let state_bits = width_of(nodes);
    let count_bits = width_of((0..nodes).map(|state| moves(state).len()).max()?);
    let mut numbers = vec![
        (0, 2),
        (state_bits - 1, 4),
        (size - 1, 4),
        (1, state_bits),
        (1, state_bits),
        (0, 1),
        (count_bits, 4),
    ];
    for moves in (0..nodes).map(moves) {
        numbers.push((moves.len(), count_bits));
        numbers.extend(
            moves.into_iter().flat_map(|(by, to)| [(by, width_of(size - 1)), (to, state_bits)]),
        );
    }
    let stream = numbers
        .into_iter()
        .flat_map(|(number, width)| (0..width).rev().map(move |at| (number >> at & 1) as u8));
    let stream: Vec<u8> = stream.collect();
    let byte = |eight: &[u8]| eight.iter().fold(0, |all, bit| all << 1 | bit) << (8 - eight.len());
    (count_bits < 16)
        .then(|| BASE64URL_NOPAD.encode(&stream.chunks(8).map(byte).collect::<Vec<_>>()))
}
