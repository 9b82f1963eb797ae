//! The picture as tests, and the scenes that they share. None uses the system's fonts.

mod chart;
mod contests;
mod desi;
mod highlights;
mod layout;
mod names;
mod pixels;
mod replay;

use std::sync::LazyLock;

use super::*;
use crate::game::record::tests::sample;
use crate::game::rules::tests::{die, game, piece};
use crate::game::rules::{Event, Rules};

pub static PAINTER: LazyLock<Painter> = LazyLock::new(|| Painter::new(Fonts::embedded()));

fn name(display: &str) -> Name {
    Name {
        display: display.into(),
        fallback: "username".into(),
    }
}

fn names(game: &Game) -> PerColour<Option<Name>> {
    let all = PerColour(["Falcon", "Лисица", "Mango", "Computer (hard)"]);
    PerColour::from_fn(|colour| game.seats().contains(colour).then(|| name(all[colour])))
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
        over: then.is_over(),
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

/// Moments spread through a classic game of four.
pub fn sample_scenes() -> Vec<Scene> {
    let game = sample(Rules::CLASSIC, 4, 1).replay().unwrap();
    (1..=8)
        .map(|part| scene_at(&game, game.step() * part / 9, 3))
        .collect()
}
