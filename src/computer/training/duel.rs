//! Plays a line-up of styles against each other, and counts what happens.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;
use std::{panic, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::styles::Style;
use crate::computer::Ratings;
use crate::game::rules::{Colour, Die, Impossible, Move, PerColour, Position, Rules, State};

/// Some thirty ordinary games' worth. A colour that goes round again can hold a block for ever.
const MOST_ROLLS: u64 = 20_000;

/// A line-up under some rules. A game depends on the seed and its own number, and nothing else.
pub struct Duel {
    /// The styles, clockwise.
    lineup: Vec<Style>,
    /// For each seat, clockwise, the game in which it begins.
    openings: Vec<State>,
    seed: u32,
}

/// What a number of games came to.
#[derive(Debug, Default, PartialEq)]
pub struct Results {
    /// The places taken by each entry of the line-up.
    pub places: [Counts; Colour::COUNT],
    pub rolls: Counts,
    /// The games given up as endless. Whoever had no place by then counts as last.
    pub endless: u64,
    /// The rolls until first place was decided.
    pub rolls_to_win: Counts,
    /// The microseconds that `hard` took wherever it had a choice.
    pub decisions: Counts,
    /// `hard`'s estimates of first place after each of its moves, by tenth.
    pub calibration: [Tenth; 10],
}

/// The estimates that fell in one tenth of the range.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tenth {
    pub moves: u64,
    /// Those after which the mover did come first.
    pub won: u64,
    /// The sum of the estimates. Whole numbers add up the same on any number of threads.
    millionths: u64,
}

impl Tenth {
    pub fn mean_estimate(self) -> f64 {
        self.millionths as f64 / 1e6 / self.moves as f64
    }
}

/// How often each value came up.
#[derive(Debug, Default, PartialEq)]
pub struct Counts(BTreeMap<u64, u64>);

impl Counts {
    pub fn add(&mut self, value: u64, times: u64) {
        *self.0.entry(value).or_default() += times;
    }

    pub fn total(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn mean(&self) -> f64 {
        let sum: u64 = self.0.iter().map(|(value, times)| value * times).sum();
        sum as f64 / self.total() as f64
    }

    /// The least value that so many in a hundred do not exceed.
    pub fn percentile(&self, percent: u64) -> u64 {
        let wanted = (self.total() * percent).div_ceil(100);
        let mut seen = 0;
        let reached = self.0.iter().find(|&(_, times)| {
            seen += times;
            seen >= wanted
        });
        reached.map_or(0, |(&value, _)| value)
    }

    pub fn share(&self, value: u64) -> f64 {
        self.0.get(&value).map_or(0.0, |&times| times as f64) / self.total() as f64
    }

    /// Wilson's 95% confidence interval for a value's share.
    pub fn interval(&self, value: u64) -> (f64, f64) {
        const Z: f64 = 1.96;
        let share = self.share(value);
        let n = self.total() as f64;
        let centre = share + Z * Z / (2.0 * n);
        let spread = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        (
            (centre - spread).max(0.0) / scale,
            (centre + spread) / scale,
        )
    }

    fn merge(&mut self, other: Self) {
        for (value, times) in other.0 {
            self.add(value, times);
        }
    }
}

/// Why a line-up cannot play.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("a duel needs from 2 to {most} players on this board, not {given}")]
    Players { given: usize, most: usize },
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

impl Duel {
    pub fn new(lineup: &[Style], rules: Rules, seed: u32) -> Result<Self, Error> {
        let (given, most) = (lineup.len(), rules.arms.count());
        if !(2..=most).contains(&given) {
            return Err(Error::Players { given, most });
        }
        let position = Position::opening(rules, rules.arms.spread(given))?;
        let openings = position
            .seats()
            .iter()
            .map(|first| State::new(position, first));
        Ok(Self {
            lineup: lineup.to_vec(),
            openings: openings.collect::<Result<_, _>>()?,
            seed,
        })
    }

    pub fn run(&self, games: u32, threads: NonZero<u8>, after_game: impl Fn() + Sync) -> Results {
        let next = AtomicU64::new(0);
        let work = || {
            let mut results = Results::default();
            while let Some(number) = u32::try_from(next.fetch_add(1, Ordering::Relaxed))
                .ok()
                .filter(|&number| number < games)
            {
                self.play(number, &mut results);
                after_game();
            }
            results
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads.get()).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| {
                    worker
                        .join()
                        .unwrap_or_else(|why| panic::resume_unwind(why))
                })
                .fold(Results::default(), Results::merged)
        })
    }

    /// From game to game the line-up moves round the seats, and then so does the first roll.
    fn play(&self, number: u32, results: &mut Results) {
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(u64::from(self.seed) << 32 | u64::from(number));
        let number = number as usize;
        let count = self.lineup.len();
        let mut state = self.openings[number / count % count];
        let seats = state.position().seats();
        let mut entries = PerColour::<usize>::default();
        for (index, seat) in seats.iter().enumerate() {
            entries[seat] = (index + number) % count;
        }

        let mut rolls = 0;
        let mut rolls_to_win = 0;
        let mut estimates = Vec::new();
        while !state.is_over() && rolls < MOST_ROLLS {
            let seat = state.turn();
            let is_for_first = !state.has_winner();
            if !state.must_move() {
                rolls += 1;
                rolls_to_win += u64::from(is_for_first);
                state.roll(Die::ALL[rng.random_range(0..6)]);
                continue;
            }
            let chosen = match self.lineup[entries[seat]] {
                Style::Hard => results.time_hard(&state).map(|(best, chance)| {
                    estimates.extend(is_for_first.then_some((seat, chance)));
                    best
                }),
                style => style.choose(&state, &mut rng),
            };
            if let Some(chosen) = chosen {
                state.play_unchecked(chosen);
            }
        }

        results.endless += u64::from(!state.is_over());
        results.rolls.add(rolls, 1);
        results.rolls_to_win.add(rolls_to_win, 1);
        for seat in seats.iter() {
            results.places[entries[seat]].add(state.place(seat).map_or(count as u64, u64::from), 1);
        }
        for (seat, chance) in estimates {
            let tenth = &mut results.calibration[((chance * 10.0) as usize).min(9)];
            tenth.moves += 1;
            tenth.won += u64::from(state.place(seat) == Some(1));
            tenth.millionths += (chance * 1e6) as u64;
        }
    }
}

impl Results {
    /// `hard`'s move and its chance after it.
    fn time_hard(&mut self, state: &State) -> Option<(Move, f32)> {
        let started = Instant::now();
        let forced = state.forced();
        let Ratings { best, chances, .. } = Ratings::new(state)?;
        let micros = started.elapsed().as_nanos().div_ceil(1000) as u64;
        if forced.is_none() {
            self.decisions.add(micros, 1);
        }
        Some((forced.unwrap_or(best), chances[state.turn()]))
    }

    fn merged(mut self, other: Self) -> Self {
        for (ours, theirs) in self.places.iter_mut().zip(other.places) {
            ours.merge(theirs);
        }
        self.endless += other.endless;
        self.rolls.merge(other.rolls);
        self.rolls_to_win.merge(other.rolls_to_win);
        self.decisions.merge(other.decisions);
        for (ours, theirs) in self.calibration.iter_mut().zip(other.calibration) {
            ours.moves += theirs.moves;
            ours.won += theirs.won;
            ours.millionths += theirs.millionths;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::rules::Mode;
    use crate::game::rules::tests::game;

    #[test]
    fn an_endless_game_is_given_up() {
        // Red can go round for ever with one piece, while its block holds yellow on a star.
        let held = game(Mode::Desi.rules(), "red 45 27 27 27; yellow 0 0 0 0");
        let duel = Duel {
            lineup: vec![Style::Hider; 2],
            openings: vec![*held.state(); 2],
            seed: 1,
        };
        let results = duel.run(1, NonZero::<u8>::MIN, || ());
        assert_eq!((results.endless, results.places[0].share(2)), (1, 1.0));
    }
}
