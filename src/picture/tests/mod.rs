//! The picture as tests, and the scenes that they share. None uses the system's fonts.

mod account;
mod chart;
mod contests;
mod desi;
mod highlights;
mod layout;
mod names;
mod numbers;
mod pixels;
mod replay;
mod six_arms;
mod themes;

use std::sync::LazyLock;

use super::*;
use crate::game::record::tests::sample;
use crate::game::rules::tests::{die, game, piece};
use crate::game::rules::{Arms, Event, Mode, Move, Rules};
use crate::picture::geometry::Plan;

pub static PAINTER: LazyLock<Painter> = LazyLock::new(|| Painter::new(Fonts::embedded()));

fn name(display: &str) -> Name {
    Name {
        display: display.into(),
        fallback: "username".into(),
    }
}

fn names(game: &Game) -> PerColour<Option<Name>> {
    let all = PerColour::from_iter([
        "Falcon",
        "Лисица",
        "Mango",
        "Computer (hard)",
        "Ayesha",
        "Zoë",
    ]);
    PerColour::from_fn(|colour| game.seats().contains(colour).then(|| name(all[colour])))
}

fn four() -> &'static Plan {
    Plan::of(Arms::Four)
}

fn film(game: &Game) -> Film<'_> {
    Film {
        game,
        names: names(game),
        medals: game.medals(),
        theme: Theme::Classic,
    }
}

/// The game after that many events, showing the last `shown` of them.
fn scene_at(game: &Game, step: usize, shown: usize) -> Scene {
    let mut then = Game::from(*game.opening());
    for &event in &game.events()[..step] {
        then.apply(event).unwrap();
    }
    Scene {
        state: *then.state(),
        names: names(game),
        medals: game.medals(),
        outcomes: then.since(step.saturating_sub(shown)).collect(),
        computer_plays: Colours::NONE,
        over: then.is_over(),
        theme: Theme::Classic,
    }
}

/// A position with red to roll, after some turns: `"6>1 3"` is a 6 played by piece 1, then a 3.
fn played(rules: Rules, position: &str, turns: &str) -> Game {
    let mut game = game(rules, position);
    for turn in turns.split_whitespace() {
        let seat = game.state().turn();
        let mut numbers = turn.split('>').map(|number| number.parse().unwrap());
        game.apply(Event::Roll(seat, die(numbers.next().unwrap())))
            .unwrap();
        if let Some(number) = numbers.next() {
            game.apply(Event::Move(seat, piece(number).into())).unwrap();
        }
    }
    game
}

/// The picture of all that was [`played`].
fn scene(rules: Rules, position: &str, turns: &str) -> Scene {
    let game = played(rules, position, turns);
    scene_at(&game, game.step(), game.step())
}

/// By the `image` crate, whose decoder shares no code with the board's encoder.
fn decode(png: &[u8]) -> image::RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// Each choice of a game with every seat taken, with all that has happened since its seat's choice before.
fn prompts(rules: Rules, seed: u8) -> Vec<Scene> {
    let game = sample(rules, rules.arms.count(), seed).replay().unwrap();
    let opening = scene_at(&game, 0, 0);
    let mut unseen = PerColour::<Vec<Outcome>>::default();
    let mut prompts = Vec::new();
    for (outcome, state) in game.history() {
        unseen.0.iter_mut().for_each(|own| own.push(outcome));
        if state.must_move() && state.forced().is_none() {
            prompts.push(Scene {
                state,
                outcomes: std::mem::take(&mut unseen[state.turn()]),
                ..opening.clone()
            });
        }
    }
    prompts
}

/// The prompts of games under every kind of rule, on both boards.
static PROMPTS: LazyLock<Vec<Scene>> = LazyLock::new(|| {
    let teams = Rules {
        teams: true,
        ..Mode::Modern.rules()
    };
    let crowded_desi = Rules {
        start_out: 4,
        ..Mode::Desi.rules()
    };
    let short_desi = Rules {
        turn_limit: 25,
        ..crowded_desi
    };
    let modes = [Mode::Classic, Mode::Sprint, Mode::Sprint].map(Mode::rules);
    let on_six_arms = [Rules::CLASSIC, Mode::Sprint.rules(), short_desi].map(six);
    let games = modes.into_iter().chain([crowded_desi, teams]);
    (games.chain(on_six_arms).zip(1..))
        .flat_map(|(rules, seed)| prompts(rules, seed))
        .collect()
});

fn six(rules: Rules) -> Rules {
    Rules {
        arms: Arms::Six,
        ..rules
    }
}

fn plan_of(scene: &Scene) -> &'static Plan {
    Plan::of(scene.state.position().arms())
}

/// Prompts spread through the games on that board, each after a whole round of moves or more.
pub fn sample_scenes(arms: Arms) -> Vec<Scene> {
    let rounds: Vec<_> = PROMPTS
        .iter()
        .filter(|scene| plan_of(scene).arms == arms && moves(scene).count() >= arms.count())
        .collect();
    (1..=15)
        .map(|part| rounds[rounds.len() * part / 16].clone())
        .collect()
}

fn moves(scene: &Scene) -> impl Iterator<Item = Move> {
    scene.outcomes.iter().filter_map(|outcome| match *outcome {
        Outcome::Moved { played, .. } => Some(played),
        _ => None,
    })
}
