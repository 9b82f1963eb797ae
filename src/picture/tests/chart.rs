//! The review's chart.

use super::pixels::assert_reference;
use super::*;
use crate::game::rules::{Arms, Colour};
use crate::picture::chart;
use crate::picture::paint::Hue;

fn example(position: &str, chances: Vec<PerColour<f32>>) -> Chart {
    Chart {
        names: names(&game(Rules::CLASSIC, position)),
        chances,
        turning_points: Vec::new(),
        teams: false,
        theme: Theme::Classic,
    }
}

fn draw(chart: &Chart) -> Result<Vec<u8>, Error> {
    chart::png(PAINTER.fonts(), chart)
}

/// The pixels under a colour's curve.
fn area(picture: &image::RgbImage, colour: Colour) -> usize {
    let fill = Theme::Classic.colour(Hue::of(colour).deep);
    picture
        .as_chunks()
        .0
        .iter()
        .filter(|&&pixel| pixel == fill)
        .count()
}

#[test]
fn a_chart_looks_as_its_reference() {
    let game = sample(Rules::CLASSIC, 4, 1).replay().unwrap();
    // Any curve that follows the game will do here.
    let by_progress = |(_, state): (_, State)| {
        let steps = |colour| {
            state
                .position()
                .pieces(colour)
                .map(|at| f32::from(at.value()))
        };
        let weights = Arms::Four
            .colours()
            .iter()
            .map(|colour| (steps(colour).iter().sum::<f32>() / 30.0).exp())
            .collect::<PerColour<_>>();
        PerColour(
            weights
                .0
                .map(|weight| weight / weights.0.iter().sum::<f32>()),
        )
    };
    let chart = Chart {
        turning_points: vec![130, 400, 415],
        ..example(
            "red; green; yellow; blue",
            game.history().map(by_progress).collect(),
        )
    };
    assert_reference("tests/fixtures/chart.png", &draw(&chart).unwrap());
}

#[test]
fn a_team_has_one_panel_filled_to_its_chance() {
    let chances = vec![PerColour::from_iter([0.75, 0.25, 0.75, 0.25]); 2];
    let teams = Chart {
        teams: true,
        ..example("red; green; yellow; blue", chances)
    };
    let picture = decode(&draw(&teams).unwrap());
    let [red, green, yellow, blue, ..] = Colour::ALL.map(|colour| area(&picture, colour) as f32);
    assert!((red / green - 3.0).abs() < 0.2, "{red} against {green}");
    assert!(yellow + blue < green / 100.0);
}

#[test]
fn six_players_have_a_panel_each_in_a_picture_that_discord_does_not_shrink() {
    let chart = Chart {
        names: PerColour::from_fn(|_| Some(name("Ben"))),
        ..example("red; green", vec![PerColour([0.5; 6]); 2])
    };
    let picture = decode(&draw(&chart).unwrap());
    assert!(
        Colour::ALL
            .iter()
            .all(|&colour| area(&picture, colour) > 30_000)
    );
    assert!(picture.height() <= picture.width() * 5 / 4);
}

#[test]
fn odd_figures_stay_inside_the_picture_and_none_is_an_error() {
    let size = |chart: &Chart| decode(&draw(chart).unwrap()).dimensions();
    let odd = Chart {
        turning_points: vec![0, 0, 99, 0],
        ..example(
            "red; yellow",
            vec![PerColour::from_iter([f32::NAN, 0.0, 7.0, 0.0])],
        )
    };
    assert_eq!(
        size(&odd),
        size(&example(
            "red; yellow",
            vec![PerColour::from_iter([0.5; 4]); 9]
        ))
    );
    assert!(matches!(
        draw(&example("red; yellow", Vec::new())),
        Err(Error::Empty(_))
    ));
}
