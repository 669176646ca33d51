//! Splits one board with care: each lane tries another option, and the best choice is taken.

use super::batch::{Batch, Effort};
use super::board::{has, options, push_assuming, size};
use super::circuit::{Circuit, LANES, TRUE, Wire};
use super::ranking::{MANY, Ranking, left};

/// A board that the tries alone shrink to less than so many thousandths is looked at again.
const AGAIN_BELOW: u32 = 995;

/// Boards that have the solutions of this one between them, the most promising last. `Err` gives
/// back a board that has no open choice.
pub(super) fn split(
    circuit: &Circuit,
    batch: &mut Batch,
    ranking: &mut Ranking,
    board: Vec<u64>,
) -> Result<Vec<Vec<u64>>, Vec<u64>> {
    let (mut tried, mut choices) = (Vec::<Wire>::new(), Vec::<(u32, Vec<usize>)>::new());
    batch.boards.clear();
    for entry in &ranking.entries {
        let options = options(&board, &circuit.choices[entry.choice as usize]);
        let count = options.clone().count();
        if tried.len() + count > LANES {
            break;
        }
        let lane_of = |literal| {
            tried.iter().position(|&known| known == literal).unwrap_or_else(|| {
                push_assuming(&mut batch.boards, &board, literal);
                tried.push(literal);
                tried.len() - 1
            })
        };
        if count.min(MANY) == entry.options.into() {
            choices.push((entry.choice, options.map(lane_of).collect()));
        }
    }
    if choices.is_empty() {
        return Err(board);
    }
    batch.propagate(Effort::Full);
    let (before, results) = (size(&board), Vec::from_iter(batch.boards.chunks_exact(board.len())));
    let left_by =
        |result: &&[u64]| if has(result, TRUE) { left(before, size(result)) } else { 0.0 };
    let lefts: Vec<f32> = results.iter().map(left_by).collect();

    // What no option of a choice leaves is impossible.
    let mut narrowed = board;
    for (choice, lanes) in &mut choices {
        lanes.iter().for_each(|&lane| ranking.learn(*choice, lefts[lane]));
        lanes.retain(|&lane| has(results[lane], TRUE));
        for (word, own) in narrowed.iter_mut().enumerate() {
            *own &= lanes.iter().fold(0, |any, &lane| any | results[lane][word]);
        }
    }
    if !has(&narrowed, TRUE) {
        return Ok(Vec::new());
    }
    let score = |lanes: &Vec<usize>| lanes.iter().map(|&lane| lefts[lane]).sum::<f32>().to_bits();
    let open = choices.into_iter().map(|(_, lanes)| lanes).filter(|lanes| lanes.len() > 1);
    let is_spent = size(&narrowed) * 1000 >= before * AGAIN_BELOW;
    let Some(mut best) = open.min_by_key(score).filter(|_| is_spent) else {
        return Ok(vec![narrowed]);
    };
    best.sort_by_key(|&lane| lefts[lane].to_bits());
    let both =
        |lane: usize| narrowed.iter().zip(results[lane]).map(|(one, other)| one & other).collect();
    Ok(best.into_iter().map(both).collect())
}
