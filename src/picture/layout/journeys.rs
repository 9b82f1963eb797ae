//! The moves of a scene, gathered into one journey for each time that a piece set out.

use crate::game::rules::{Colour, Move, Outcome, PerColour, Piece};

/// A piece's moves from where it stood to where it is, or to where it was captured.
pub struct Journey {
    pub colour: Colour,
    pub piece: Piece,
    pub legs: Vec<Leg>,
    pub was_captured: bool,
}

impl Journey {
    pub fn lined_legs(&self) -> impl Iterator<Item = &Leg> {
        self.legs.iter().filter(|leg| leg.has_line)
    }
}

/// One move of a journey.
#[derive(Clone, Copy)]
pub struct Leg {
    pub played: Move,
    /// It belongs to its seat's latest turn.
    pub is_latest: bool,
    /// Without one, only an arrow and any spark in a base tell of it.
    pub has_line: bool,
}

/// Every move, oldest first. The newest have lines, up to that many steps in all.
pub fn legs(outcomes: &[Outcome], most_steps: usize) -> Vec<Leg> {
    let mut legs = Vec::new();
    let mut turns_since = PerColour::<usize>::default();
    let mut next_to_act = None;
    let mut steps = 0;
    for outcome in outcomes.iter().rev() {
        let (Outcome::Moved { seat, .. } | Outcome::Passed { seat, .. }) = *outcome else {
            continue;
        };
        turns_since[seat] += usize::from(next_to_act.replace(seat) != Some(seat));
        if let Outcome::Moved { played, .. } = *outcome {
            let is_latest = turns_since[seat] == 1;
            steps += played.path().skip(1).count();
            let has_line = steps <= most_steps;
            legs.push(Leg {
                played,
                is_latest,
                has_line,
            });
        }
    }
    legs.reverse();
    legs
}

pub fn journeys(legs: &[Leg]) -> Vec<Journey> {
    let mut journeys: Vec<Journey> = Vec::new();
    let under_way = |journeys: &[Journey], who| {
        let is_it = |one: &Journey| (one.colour, one.piece) == who && !one.was_captured;
        journeys.iter().position(is_it)
    };
    for &leg in legs {
        let colour = leg.played.colour;
        for piece in leg.played.pieces() {
            match under_way(&journeys, (colour, piece)) {
                Some(index) => journeys[index].legs.push(leg),
                None => journeys.push(Journey {
                    colour,
                    piece,
                    legs: vec![leg],
                    was_captured: false,
                }),
            }
        }
        for victim in leg.played.captures() {
            if let Some(index) = under_way(&journeys, victim) {
                journeys[index].was_captured = true;
            }
        }
    }
    journeys
}
