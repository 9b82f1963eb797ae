//! The review names the right players, and fits a phone in every language.

use super::*;
use crate::game::rules::tests::die;
use crate::game::rules::{Mode, Pass, PerColour, Rolls};
use crate::tables::table::tests::begun;
use crate::tables::table::{Player, StartOptions};
use Colour::{Blue, Green, Red, Yellow};

/// A sprint of four people, each named after their colour.
fn played(seed: u8) -> (Finished, Review) {
    let options = StartOptions {
        mode: Some(Mode::Sprint),
        ..StartOptions::default()
    };
    let mut table = begun(seed.into(), 4, options);
    while !table.is_over() {
        table.advance();
    }
    let mut finished = table.finished().unwrap().clone();
    let colours: Vec<_> = finished.seats.iter().map(|seat| seat.colour).collect();
    for (colour, player) in colours.into_iter().zip(finished.seats.players_mut()) {
        if let Player::Person(person) = player {
            person.name = format!("{colour} with a very long name");
        }
    }
    let figures = finished.review();
    (finished, figures)
}

fn lines(finished: &Finished, figures: &Review) -> Vec<String> {
    let message = review(finished, figures, Some(Vec::new()));
    message.text.lines().map(str::to_owned).collect()
}

fn assert_fits_a_phone(finished: &mut Finished, figures: &Review) {
    let takes_room = |letter: &char| {
        !matches!(
            letter,
            '\u{fe0f}' | '\u{20e3}' | '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}'
        )
    };
    for language in Language::all() {
        finished.options.language = Some(language);
        let lines = lines(finished, figures);
        assert!(lines.len() <= 6, "{lines:#?}");
        let last = lines.len() - 1;
        for (index, line) in lines.into_iter().enumerate() {
            let (text, room) = line
                .strip_prefix("-# ")
                .map_or((&*line, 38), |small| (small, 44));
            // The worst move takes two lines to be plain.
            let room = if index == last { 2 * room } else { room };
            assert!(text.chars().filter(takes_room).count() <= room, "{line}");
        }
    }
    finished.options.language = None;
}

#[test]
fn the_verdicts_follow_the_figures_and_each_fits_a_phone() {
    let (mut finished, mut figures) = played(1);
    figures.chances[0] = PerColour::from_iter([0.25; 4]);
    *figures.chances.last_mut().unwrap() = PerColour::from_iter([0.3, 0.0, 0.7, 0.0]);
    let mut verdicts = |finished: &mut Finished, luck: [f32; 4], choices: [u32; 4]| {
        for colour in Colour::ALL {
            let seat = &mut figures.seats[colour];
            seat.luck = PerColour::from_iter(luck)[colour];
            seat.choices = PerColour::from_iter(choices)[colour];
            seat.best_choices = seat.choices / 2;
            seat.given_up = PerColour::from_iter([0.3, 0.2, 0.4, 0.0])[colour];
        }
        assert_fits_a_phone(finished, &figures);
        lines(finished, &figures)[..2]
            .join("\n")
            .replace(['\u{2068}', '\u{2069}'], "")
    };
    let despite_the_chart = verdicts(&mut finished, [0.1, 0.9, 0.0, 0.0], [0; 4]);
    assert!(despite_the_chart.starts_with("🎲 Luckiest: ❤️"));
    // Blue had too few choices, and red gave up more than green only because it had more.
    assert_eq!(
        verdicts(&mut finished, [0.1, -0.5, 0.4, 0.0], [40, 20, 40, 4]),
        "🎲 Luckiest: 🌙 yellow with…\n🧠 Played best: ❤️ red with a v…"
    );
    assert_eq!(
        verdicts(&mut finished, [0.04, -0.04, 0.0, 0.0], [0, 90, 0, 0]),
        "🎲 The dice favoured nobody\n🧠 🍀 green with a…: 45/90 best moves"
    );
    assert!(verdicts(&mut finished, [0.0; 4], [4; 4]).ends_with("Too few choices to judge"));
    finished.seats.status_mut(Red).unwrap().hints.push(1);
    assert!(verdicts(&mut finished, [0.0; 4], [40, 20, 40, 4]).contains("Best, with hints: ❤️"));
}

#[test]
fn every_kind_of_turning_point_is_told_and_fits_a_phone() {
    let (mut finished, mut figures) = played(2);
    assert_eq!(lines(&finished, &figures).len(), 6);
    let moved = |is_it: fn(Progress, bool) -> bool| {
        let mut outcomes = finished.game.history().map(|(outcome, _)| outcome);
        outcomes.find(|outcome| matches!(outcome, Outcome::Moved { played, .. } if is_it(played.to, played.is_capture()))).unwrap()
    };
    let kinds = [
        (moved(|_, captures| captures), "A capture"),
        (moved(|to, _| to == Progress::HOME), "Piece home"),
        (
            moved(|to, captures| to != Progress::HOME && !captures),
            "A roll of",
        ),
        (
            Outcome::Passed {
                seat: Blue,
                die: die(2),
                why: Pass::InBase,
                lost: Rolls::NONE,
            },
            "A lost roll",
        ),
        (Outcome::Left { seat: Yellow }, "A rival left"),
    ];
    figures.chances[1][Green] = 0.524;
    for (outcome, told) in kinds {
        let point = &mut figures.turning_points[0];
        *point = TurningPoint {
            index: 1,
            outcome,
            gainer: Green,
            ..*point
        };
        assert_fits_a_phone(&mut finished, &figures);
        let line = &lines(&finished, &figures)[2];
        assert!(
            line.contains(told) && line.contains(": 🍀 ") && line.ends_with(" ≈52% to win"),
            "{line}"
        );
    }
    figures.turning_points[0].index = finished.game.step();
    figures.turning_points[0].gainer = finished.game.places()[0];
    assert!(lines(&finished, &figures)[2].ends_with(" won"));
}
