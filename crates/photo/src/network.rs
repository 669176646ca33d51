//! The convolutional network that tells what a cell holds. training/ makes its weights.

use std::sync::LazyLock;

/// The side of its input.
pub(crate) const SIDE: usize = 32;
/// The class after blank and 1 to 9: a letter, a sign or a scribble.
pub(crate) const OTHER: usize = 10;

/// What the network makes of a cell, as probabilities.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    /// Blank, which includes pencil marks; each digit; and [`OTHER`].
    pub classes: [f32; 11],
    /// That it lies so many quarter turns anticlockwise.
    pub turns: [f32; 4],
    pub handwritten: f32,
    /// That a variant's line or cage runs through it.
    pub drawn_on: f32,
}

impl Verdict {
    pub const BLANK: Self = {
        let mut classes = [0.0; 11];
        classes[0] = 1.0;
        Self { classes, turns: [0.25; 4], handwritten: 0.0, drawn_on: 0.0 }
    };

    /// The likeliest digit, or 0 for a blank.
    pub fn digit(&self) -> usize {
        (1..OTHER).fold(
            0,
            |best, digit| if self.classes[digit] > self.classes[best] { digit } else { best },
        )
    }

    pub fn mean(&self, other: &Self) -> Self {
        let mean = |own: f32, theirs: f32| (own + theirs) / 2.0;
        Self {
            classes: std::array::from_fn(|at| mean(self.classes[at], other.classes[at])),
            turns: std::array::from_fn(|at| mean(self.turns[at], other.turns[at])),
            handwritten: mean(self.handwritten, other.handwritten),
            drawn_on: mean(self.drawn_on, other.drawn_on),
        }
    }
}

struct Layer {
    inputs: usize,
    side: usize,
    stride: usize,
    padding: usize,
    biases: Vec<f32>,
    /// By row, column, input and output.
    weights: Vec<f32>,
}

/// `export` in training/network.py gives the format.
static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let (mut file, mut layers, mut inputs) = (&include_bytes!("weights.bin")[..], Vec::new(), 1);
    while let Some((shape, rest)) = file.split_first_chunk::<4>() {
        let [outputs, side, stride, padding] = shape.map(usize::from);
        let (numbers, rest) = rest.split_at(8 * outputs);
        let (bytes, rest) = rest.split_at(side * side * inputs * outputs);
        let mut scales =
            Vec::from_iter(numbers.as_chunks().0.iter().copied().map(f32::from_le_bytes));
        let biases = scales.split_off(outputs);
        let scaled = bytes.iter().zip(scales.iter().cycle());
        let weights = scaled.map(|(&byte, scale)| f32::from(byte as i8) * scale).collect();
        layers.push(Layer { inputs, side, stride, padding, biases, weights });
        (file, inputs) = (rest, outputs);
    }
    layers
});

impl Layer {
    /// Takes and gives a square image, by row, column and channel, with its side.
    fn apply(&self, (image, width): (Vec<f32>, usize)) -> (Vec<f32>, usize) {
        let (outputs, new_width) =
            (self.biases.len(), (width + 2 * self.padding - self.side) / self.stride + 1);
        let mut result = self.biases.repeat(new_width * new_width);
        for (place, sums) in result.chunks_exact_mut(outputs).enumerate() {
            for (tap, weights) in self.weights.chunks_exact(self.inputs * outputs).enumerate() {
                let y =
                    (place / new_width * self.stride + tap / self.side).wrapping_sub(self.padding);
                let x =
                    (place % new_width * self.stride + tap % self.side).wrapping_sub(self.padding);
                if x >= width || y >= width {
                    continue;
                }
                let values = &image[(y * width + x) * self.inputs..][..self.inputs];
                for (&value, weights) in values.iter().zip(weights.chunks_exact(outputs)) {
                    if value != 0.0 {
                        sums.iter_mut()
                            .zip(weights)
                            .for_each(|(sum, weight)| *sum += value * weight);
                    }
                }
            }
        }
        (result, new_width)
    }
}

fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let largest = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|at| (logits[at] - largest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// `ink` is the cell, row by row: 0 for paper and about 1 for ink.
pub(crate) fn classify(ink: Vec<f32>) -> Verdict {
    let (last, hidden) = LAYERS.split_last().expect("the network has layers");
    let features = hidden.iter().fold((ink, SIDE), |image, layer| {
        let (mut values, width) = layer.apply(image);
        values.iter_mut().for_each(|value| *value = value.max(0.0));
        (values, width)
    });
    let (logits, _) = last.apply(features);
    let [handwritten, drawn_on] = [15, 16].map(|at| 1.0 / (1.0 + (-logits[at]).exp()));
    Verdict { classes: softmax(&logits), turns: softmax(&logits[11..]), handwritten, drawn_on }
}
