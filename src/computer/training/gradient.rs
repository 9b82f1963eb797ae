//! Moves the weights towards the examples: back-propagation of the cross-entropy, and Adam.

use std::{array, mem};

use super::self_play::Example;
use crate::computer::features::{Description, Features, Stack};
use crate::computer::network::{
    Network, SEAT_UNITS, STACK_UNITS, SeatLayer, StackLayer, add_scaled, multiply,
};
use crate::game::rules::PerColour;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
/// Keeps the steps of rare features small.
const DAMPING: f32 = 0.005;
/// Draws weights back towards zero, so that noise does not pile up in them.
const DECAY: f32 = 0.01;
/// Keeps the averages of unused weights from decaying into subnormal numbers, which are slow.
const FLOOR: f32 = 1e-15;

/// The optimiser's running averages, each in the shape of the network.
pub struct Adam {
    gradient: Network,
    mean: Network,
    variance: Network,
}

impl Adam {
    pub fn new() -> Self {
        let mut variance = Network::zeroed();
        // Starting high makes the first steps gentle, in place of Adam's bias correction.
        variance
            .parts_mut()
            .into_iter()
            .for_each(|part| part.fill(0.01));
        Self {
            gradient: Network::zeroed(),
            mean: Network::zeroed(),
            variance,
        }
    }

    pub fn learn(&mut self, network: &mut Network, batch: &[Example], step_size: f32) {
        add_gradient(network, batch, &mut self.gradient);
        let weights = network
            .parts_mut()
            .into_iter()
            .zip(self.gradient.parts_mut());
        let averages = self
            .mean
            .parts_mut()
            .into_iter()
            .zip(self.variance.parts_mut());
        for ((weights, slopes), (means, variances)) in weights.zip(averages) {
            let averages = means.iter_mut().zip(variances);
            for ((weight, slope), (mean, variance)) in weights.iter_mut().zip(slopes).zip(averages)
            {
                let slope = mem::take(slope) + FLOOR;
                *mean += (1.0 - MOMENTUM) * (slope - *mean);
                *variance += (1.0 - VARIANCE_MEMORY) * (slope * slope - *variance);
                *weight -= step_size * (*mean / (variance.sqrt() + DAMPING) + DECAY * *weight);
            }
        }
    }
}

/// Adds the slope of the examples' loss along every weight.
pub fn add_gradient(network: &Network, batch: &[Example], gradient: &mut Network) {
    let matrices = [columns(&network.lead), columns(&network.average)];
    for example in batch {
        add_example(network, &matrices, example, gradient);
    }
}

fn add_example(
    network: &Network,
    [lead, average]: &[Columns; 2],
    example: &Example,
    gradient: &mut Network,
) {
    let description = Description::new(&example.state, example.greedy);
    let seen = network.evaluate(&description);
    let chances = seen.chances(&description, 1.0);

    let mut at_lead = PerColour([[0.0; _]; _]);
    let mut at_shared: SeatLayer = [0.0; _];
    for colour in description.playing.iter() {
        let error = chances[colour] - example.target[colour];
        add_scaled(&mut gradient.score, &seen.seats[colour], error);
        let at_seat = where_active(&seen.seats[colour], &network.score, error);
        add_scaled(&mut at_shared, &at_seat, 1.0);
        at_lead[colour] = back(lead, &mut gradient.lead, &seen.leads[colour], &at_seat);
    }
    add_scaled(&mut gradient.bias, &at_shared, 1.0);
    let mut at_average = back(average, &mut gradient.average, &seen.average, &at_shared);
    for colour in description.playing.iter() {
        add_scaled(&mut at_average, &at_lead[colour], -1.0);
    }
    // A piece counts in its own seat's lead, and through the average in everybody's.
    let mut at_own = at_lead;
    for colour in description.playing.iter() {
        add_scaled(&mut at_own[colour], &at_average, description.seat_share());
    }

    network.judge_stacks(&description, |stack, units| {
        let at_stack = where_active(units, &at_own[stack.colour], stack.size.into());
        let seat = &description.seats[stack.colour];
        add_to_rows(&mut gradient.features, seat, stack, &at_stack);
    });
}

#[inline(never)]
fn add_to_rows(rows: &mut [StackLayer], seat: &Features, stack: &Stack, slopes: &StackLayer) {
    for row in seat.rows().chain(stack.features.rows()) {
        add_scaled(&mut rows[row], slopes, 1.0);
    }
    for (row, &amount) in rows.iter_mut().zip(&stack.measures) {
        if amount != 0.0 {
            add_scaled(row, slopes, amount);
        }
    }
}

/// Back through a rectifier: only the units that fired pass their slope on.
fn where_active<const N: usize>(units: &[f32; N], slopes: &[f32; N], scale: f32) -> [f32; N] {
    array::from_fn(|unit| slopes[unit] * if units[unit] > 0.0 { scale } else { 0.0 })
}

/// Back through a matrix: adds its gradient, and gives the slopes at its inputs.
#[inline(never)]
fn back(
    columns: &Columns,
    gradient: &mut [SeatLayer; STACK_UNITS],
    inputs: &StackLayer,
    slopes: &SeatLayer,
) -> StackLayer {
    for (row, &input) in gradient.iter_mut().zip(inputs) {
        // The test also keeps the compiler from vectorising across rows, which is far slower.
        if input != 0.0 {
            add_scaled(row, slopes, input);
        }
    }
    multiply([0.0; _], columns, slopes)
}

/// A matrix turned on its side, for multiplying backwards.
type Columns = [StackLayer; SEAT_UNITS];

fn columns(rows: &[SeatLayer; STACK_UNITS]) -> Columns {
    array::from_fn(|column| rows.map(|row| row[column]))
}
