//! About how long a game takes, estimated by playing a few with the same rules and seats.

use std::collections::HashMap;
use std::sync::LazyLock;

use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde::Deserialize;

use crate::blocking::off_the_workers;
use crate::computer::{self, Level};
use crate::game::rules::{Colour, Die, Event, Game, Outcome, Rules};
use crate::tables::table::{BETWEEN_AUTOMATIC_TURNS, Options};

/// Reading the board, deciding and pressing.
const SECONDS_A_CLICK: f64 = 3.0;
const SAMPLE_GAMES: u32 = 20;
/// Going round again can make a game endless.
const MOST_EVENTS: usize = 10_000;

/// The modes are sampled beforehand, so that an ordinary lobby costs nothing. Any other mix of
/// rules is sampled once, and the menus allow only so many.
static SAMPLES: LazyLock<Mutex<HashMap<(Rules, usize), PerSeat>>> = LazyLock::new(|| {
    let known: Vec<_> = serde_json::from_str(MODES_SAMPLED).unwrap_or_default();
    Mutex::new(known.into_iter().collect())
});
const MODES_SAMPLED: &str = include_str!("../../assets/lengths.json");

/// What one seat does in an average game.
#[derive(Clone, Copy, Default, Deserialize)]
struct PerSeat {
    turns: f64,
    /// Those that somebody without auto-roll is asked for.
    rolls: f64,
    choices: f64,
}

/// A lobby with too few players to begin is reckoned with people in the seats that it lacks.
pub fn minutes(options: &Options, people: usize, computers: usize) -> u32 {
    let fewest = if options.rules.teams { 4 } else { 2 };
    let seats = (people + computers).max(fewest);
    let people = (seats - computers) as f64;
    let each = per_seat(options.rules, seats);
    let seconds = if options.rolls_automatically() {
        // A round in which nobody has a choice plays itself, after a pause.
        let is_quiet = (1.0 - each.choices / each.turns.max(1.0))
            .max(0.0)
            .powf(people);
        let pauses = each.turns * is_quiet * BETWEEN_AUTOMATIC_TURNS.as_secs_f64();
        people * each.choices * SECONDS_A_CLICK + pauses
    } else {
        people * (each.rolls + each.choices) * SECONDS_A_CLICK
    };
    (seconds / 60.0).round().max(1.0) as u32
}

fn per_seat(rules: Rules, seats: usize) -> PerSeat {
    let known = SAMPLES.lock().get(&(rules, seats)).copied();
    known.unwrap_or_else(|| {
        let sampled = off_the_workers(|| sample(rules, seats));
        SAMPLES.lock().insert((rules, seats), sampled);
        sampled
    })
}

fn sample(rules: Rules, seats: usize) -> PerSeat {
    let colours = rules.arms.spread(seats);
    let share = 1.0 / (f64::from(SAMPLE_GAMES) * seats as f64);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut each = PerSeat::default();
    for mut game in (0..SAMPLE_GAMES).flat_map(|_| Game::new(rules, colours, Colour::Red)) {
        while game.step() < MOST_EVENTS
            && let Some(event) = next_event(&game, &mut rng)
            && let is_asked = !game.state().rolls_on()
            && let Ok(outcome) = game.apply(event)
        {
            match outcome {
                Outcome::Moved { forced: false, .. } => each.choices += share,
                Outcome::Rolled { .. } | Outcome::Passed { .. } if is_asked => each.rolls += share,
                _ => {}
            }
        }
        each.turns += share
            * colours
                .iter()
                .map(|seat| f64::from(game.turns(seat)))
                .sum::<f64>();
    }
    each
}

/// People play less tidily than `normal`, which lengthens a game, so `easy` makes one choice in four.
fn next_event(game: &Game, rng: &mut Xoshiro256PlusPlus) -> Option<Event> {
    let state = game.state();
    Some(if state.pending_roll().is_some() {
        let level = [Level::Easy, Level::Normal, Level::Normal, Level::Normal].choose(rng)?;
        Event::Move(state.turn(), computer::choose(*level, state, rng)?.choice())
    } else {
        Event::Roll(state.turn(), *Die::ALL.choose(rng)?)
    })
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::game::rules::{Arms, Mode};
    use crate::tables::table::tests::begun;
    use crate::tables::table::{Action, StartOptions};

    /// The mean clicks and minutes of whole games at real tables, with people who play as `normal`.
    fn played(games: u32, people: u8, requested: StartOptions) -> (f64, f64) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut clicks = 0.0;
        let mut pauses = 0.0;
        for id in 1..=games {
            let mut table = begun(id.into(), people.into(), requested);
            while !table.is_over() {
                let Some(user) = table.awaited() else {
                    pauses += 1.0;
                    table.wake();
                    continue;
                };
                let action = match computer::choose(Level::Normal, table.played().state(), &mut rng)
                {
                    Some(chosen) => Action::Move {
                        selection: chosen.into(),
                        step: None,
                    },
                    None => Action::Roll { step: None },
                };
                table.ask(user, action).unwrap();
                clicks += 1.0;
            }
        }
        let seconds = clicks * SECONDS_A_CLICK + pauses * BETWEEN_AUTOMATIC_TURNS.as_secs_f64();
        (clicks / f64::from(games), seconds / 60.0 / f64::from(games))
    }

    fn requested(mode: Mode, fast: bool, computers: u8) -> StartOptions {
        StartOptions {
            mode: Some(mode),
            fast: Some(fast),
            computers: Some(computers),
            ..StartOptions::default()
        }
    }

    #[test]
    fn the_estimate_for_six_is_near_what_tables_take() {
        for (mode, fast) in [
            (Mode::Classic, false),
            (Mode::Modern, true),
            (Mode::Sprint, true),
        ] {
            let requested = StartOptions {
                seats: Some(Arms::Six),
                ..requested(mode, fast, 0)
            };
            let (_, taken) = played(4, 6, requested);
            let options = Options::default().with(&requested.changes()).unwrap();
            let estimate = f64::from(minutes(&options, 6, 0));
            assert!(
                (0.7..1.4).contains(&(estimate / taken)),
                "{mode}: {estimate} for {taken}"
            );
        }
    }

    #[test]
    fn a_fast_game_is_short_and_the_estimate_is_near_what_tables_take() {
        for (mode, fast, people, most_clicks) in [
            (Mode::Classic, true, 4, 300.0),
            (Mode::Classic, true, 1, 100.0),
            (Mode::Sprint, true, 4, 140.0),
            (Mode::Quick, false, 4, 600.0),
        ] {
            let requested = requested(mode, fast, 4 - people);
            let (clicks, taken) = played(10, people, requested);
            let options = Options::default().with(&requested.changes()).unwrap();
            let estimate = f64::from(minutes(&options, people.into(), (4 - people).into()));
            assert!(clicks <= most_clicks, "{mode}: {clicks} clicks");
            assert!(
                (0.7..1.4).contains(&(estimate / taken)),
                "{mode}: {estimate} for {taken}"
            );
        }
    }

    /// Each mode, fast or not, at each size of table.
    fn ordinary_tables() -> Vec<(Rules, usize)> {
        let mut tables = Vec::new();
        for mode in Mode::iter() {
            let sizes = |arms: Arms| (2..=arms.count()).map(move |seats| (arms, seats, false));
            let sizes = Arms::ALL.into_iter().flat_map(sizes);
            for (arms, seats, teams) in sizes.chain([(Arms::Four, 4, true)]) {
                let mixes = [false, true].map(|first_home_ends| Rules {
                    arms,
                    teams,
                    first_home_ends,
                    ..mode.rules()
                });
                tables.extend(
                    mixes
                        .into_iter()
                        .flat_map(Rules::checked)
                        .map(|rules| (rules, seats)),
                );
            }
        }
        tables
    }

    fn line((rules, seats): (Rules, usize)) -> String {
        let PerSeat {
            turns,
            rolls,
            choices,
        } = sample(rules, seats);
        let key = serde_json::json!([rules, seats]);
        format!(r#"[{key}, {{"turns": {turns:.1}, "rolls": {rolls:.1}, "choices": {choices:.1}}}]"#)
    }

    #[test]
    fn the_modes_were_sampled_by_this_code() {
        let tables = ordinary_tables();
        assert!(
            tables
                .iter()
                .all(|table| SAMPLES.lock().contains_key(table))
        );
        // Sampling them all again takes a minute.
        for line in tables.into_iter().step_by(7).map(line) {
            assert!(
                MODES_SAMPLED.contains(&line),
                "not in assets/lengths.json: {line}"
            );
        }
    }

    #[test]
    #[ignore = "prints assets/lengths.json"]
    fn samples_of_every_mode() {
        let lines: Vec<_> = ordinary_tables().into_iter().map(line).collect();
        println!("[\n{}\n]", lines.join(",\n"));
    }

    #[test]
    #[ignore = "prints the table in docs/playing.md"]
    fn clicks_and_minutes_of_every_mode() {
        for mode in Mode::iter() {
            let cells = [
                (4, false),
                (4, true),
                (2, false),
                (2, true),
                (6, false),
                (6, true),
            ]
            .map(|(people, fast)| {
                let seats = Arms::seating(people.into());
                let (clicks, minutes) = played(
                    100,
                    people,
                    StartOptions {
                        seats,
                        ..requested(mode, fast, 0)
                    },
                );
                format!("{clicks:.0}; {minutes:.0}")
            });
            println!("| `{mode}` | {} |", cells.join(" | "));
        }
    }
}
