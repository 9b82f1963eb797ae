//! The value network: from a described position to each seat's chance of finishing next.
//!
//! The first layer judges each stack, and a seat is the sum of its pieces. The second weighs a
//! seat against the average one and scores it. A softmax over the scores gives the chances.
//!
//! Sums run in a fixed order and nothing calls the system's maths library, so every processor
//! gets the same bits, whatever vectors the compiler picks.

use std::sync::LazyLock;

use super::features::{self, Description, Features};
use crate::game::rules::{Arms, PerColour};

/// The units that judge a stack.
pub const STACK_UNITS: usize = 64;
/// The units that judge a seat.
pub const SEAT_UNITS: usize = 32;

pub type StackLayer = [f32; STACK_UNITS];
pub type SeatLayer = [f32; SEAT_UNITS];

/// A probability for each colour. Partners both have their team's.
pub type Chances = PerColour<f32>;

const WEIGHTS: usize = features::COUNT * STACK_UNITS + (2 * STACK_UNITS + 2) * SEAT_UNITS;

/// Written by `ludo-bot train`. A file of any other size does not compile.
type WeightsFile = [u8; 4 * WEIGHTS];

static FOUR_ARMS: &WeightsFile = include_bytes!("../../assets/hard.weights");
static SIX_ARMS: &WeightsFile = include_bytes!("../../assets/hard-six.weights");

/// The weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// A row for each feature.
    pub features: Vec<StackLayer>,
    /// From how a seat differs from the average seat, to its units.
    pub lead: [SeatLayer; STACK_UNITS],
    /// From the average seat to each seat's units.
    pub average: [SeatLayer; STACK_UNITS],
    pub bias: SeatLayer,
    pub score: SeatLayer,
}

/// What the layers made of one position.
pub struct Activations {
    pub leads: PerColour<StackLayer>,
    pub average: StackLayer,
    pub seats: PerColour<SeatLayer>,
    scores: PerColour<f32>,
}

impl Activations {
    /// The chances, with the scores multiplied by that [sharpness](super::sharpness).
    pub fn chances(&self, description: &Description, sharpness: f32) -> Chances {
        softmax(
            description,
            PerColour(self.scores.0.map(|score| sharpness * score)),
        )
    }
}

impl Network {
    /// The network that `hard` plays by on that board. Each is read when first needed.
    pub fn shipped(arms: Arms) -> &'static Self {
        static FOUR: LazyLock<Network> = LazyLock::new(|| Network::read(FOUR_ARMS));
        static SIX: LazyLock<Network> = LazyLock::new(|| Network::read(SIX_ARMS));
        match arms {
            Arms::Four => &FOUR,
            Arms::Six => &SIX,
        }
    }

    fn read(file: &WeightsFile) -> Self {
        let mut network = Self::zeroed();
        let weights = network.parts_mut().into_iter().flatten();
        for (weight, &bytes) in weights.zip(file.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        network
    }

    pub fn zeroed() -> Self {
        Self {
            features: vec![[0.0; _]; features::COUNT],
            lead: [[0.0; _]; _],
            average: [[0.0; _]; _],
            bias: [0.0; _],
            score: [0.0; _],
        }
    }

    /// Every weight, in the order of the file.
    pub fn parts_mut(&mut self) -> [&mut [f32]; 5] {
        [
            self.features.as_flattened_mut(),
            self.lead.as_flattened_mut(),
            self.average.as_flattened_mut(),
            &mut self.bias,
            &mut self.score,
        ]
    }

    /// The contents of a weights file.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let weights = self.parts_mut().into_iter().flatten();
        weights.flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub fn evaluate(&self, description: &Description) -> Activations {
        let mut leads = PerColour([[0.0; _]; _]);
        self.judge_stacks(description, |stack, units| {
            add_scaled(&mut leads[stack.colour], units, stack.size.into());
        });
        let mut average = [0.0; _];
        for colour in description.playing.iter() {
            add_scaled(&mut average, &leads[colour], description.seat_share());
        }
        let shared = multiply(self.bias, &self.average, &average);
        let mut seats = PerColour([[0.0; _]; _]);
        let mut scores = PerColour::default();
        for colour in description.playing.iter() {
            add_scaled(&mut leads[colour], &average, -1.0);
            seats[colour] = rectify(multiply(shared, &self.lead, &leads[colour]));
            let units = seats[colour].iter().zip(&self.score);
            scores[colour] = units.map(|(unit, weight)| unit * weight).sum();
        }
        Activations {
            leads,
            average,
            seats,
            scores,
        }
    }

    /// Calls `visit` with each stack and its first layer, computed from its own and its seat's features.
    pub fn judge_stacks(
        &self,
        description: &Description,
        mut visit: impl FnMut(&features::Stack, &StackLayer),
    ) {
        for stacks in description.stacks().chunk_by(|a, b| a.colour == b.colour) {
            let seat = self.add_rows([0.0; _], &description.seats[stacks[0].colour]);
            for stack in stacks {
                visit(stack, &self.judge_stack(&seat, stack));
            }
        }
    }

    fn judge_stack(&self, seat: &StackLayer, stack: &features::Stack) -> StackLayer {
        let mut sum = *seat;
        for (row, &amount) in self.features.iter().zip(&stack.measures) {
            if amount != 0.0 {
                add_scaled(&mut sum, row, amount);
            }
        }
        rectify(self.add_rows(sum, &stack.features))
    }

    #[inline(always)]
    fn add_rows(&self, mut sum: StackLayer, features: &Features) -> StackLayer {
        for row in features.rows() {
            add_scaled(&mut sum, &self.features[row], 1.0);
        }
        sum
    }
}

#[inline]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], values: &[f32; N], scale: f32) {
    for unit in 0..N {
        sum[unit] += values[unit] * scale;
    }
}

/// `start + by × weights`.
pub fn multiply<const IN: usize, const OUT: usize>(
    start: [f32; OUT],
    weights: &[[f32; OUT]; IN],
    by: &[f32; IN],
) -> [f32; OUT] {
    let mut sum = start;
    for (row, &input) in weights.iter().zip(by) {
        add_scaled(&mut sum, row, input);
    }
    sum
}

#[inline]
fn rectify<const N: usize>(mut units: [f32; N]) -> [f32; N] {
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}

fn softmax(description: &Description, mut scores: PerColour<f32>) -> Chances {
    let playing = description.playing;
    let mut seats_to_a_side = 1.0;
    if description.teams {
        scores = PerColour::from_fn(|colour| scores[colour] + scores[colour.partner()]);
        seats_to_a_side = 2.0;
    }
    let top = playing.iter().map(|c| scores[c]).fold(f32::MIN, f32::max);
    let mut odds = PerColour::<f64>::default();
    for colour in playing.iter() {
        odds[colour] = exp((scores[colour] - top).into());
    }
    let total = odds.0.iter().sum::<f64>() / seats_to_a_side;
    PerColour(odds.0.map(|odds| (odds / total) as f32))
}

/// Nearly `x.exp()` for `x <= 0`, as (1 + x/n)ⁿ. The system's own differs between platforms.
pub(super) fn exp(x: f64) -> f64 {
    const SQUARINGS: u32 = 10;
    let root = (1.0 + x / f64::from(1 << SQUARINGS)).max(0.0);
    (0..SQUARINGS).fold(root, |power, _| power * power)
}
