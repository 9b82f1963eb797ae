//! Every piece's number is large enough to read, and nothing covers it.

use super::layout::{shown, square};
use super::*;
use crate::game::rules::Colour;
use crate::picture::art::Sprite;
use crate::picture::drawing::Edges;
use crate::picture::geometry::{Point, SIDE, Size};
use crate::picture::layout::Focus;
use crate::picture::stamp::{Area, Scale};

/// The share of each piece's number, in hundredths, that something later has painted over.
fn covered(scene: &Scene) -> Vec<(Sprite, usize)> {
    let layout = PAINTER.lay_out(scene, Focus::Turn);
    let mut shares = Vec::new();
    for (index, &(sprite, place)) in layout.iter().enumerate() {
        let Sprite::Piece(_, _, size) = sprite else {
            continue;
        };
        let (Point { x, y }, size) = (Scale::Full.pixel(place), size.number_size());
        let area = Area {
            x: x - size.x / 2..x + size.x / 2,
            y: y - size.y / 2..y + size.y / 2,
        };
        let [alone, among_all] = [&layout[index..=index], &layout[index..]].map(|sprites| {
            PAINTER.paint(&sprites.to_vec(), Scale::Full, Edges::Hard, area.clone())
        });
        let pixels = alone.pixels().iter().zip(among_all.pixels());
        let changed = pixels.filter(|(one, other)| one != other).count();
        shares.push((sprite, 100 * changed / alone.pixels().len()));
    }
    shares
}

pub fn assert_readable(scene: &Scene) {
    for (sprite, share) in covered(scene) {
        assert!(share <= 10, "{share}% of {sprite:?} in {:?}", scene.state);
    }
}

#[test]
fn no_number_is_covered_in_real_games() {
    let has_a_stack = |scene: &&Scene| !shown!(scene, Sprite::Card(_)).is_empty();
    let crowded: Vec<_> = PROMPTS.iter().filter(has_a_stack).collect();
    assert!(crowded.len() > 20);
    let others = PROMPTS.iter().step_by(10);
    crowded.into_iter().chain(others).for_each(assert_readable);
}

#[test]
fn no_number_is_covered_where_stacks_adjoin() {
    for (position, turns) in [
        (
            "red 0 0 0 0; green 0 0 0 0; yellow 0 0 0 0",
            "1>1 1>3 1>2 1",
        ),
        (
            "red 0 0 0 8; green 39 47 0 0; yellow 26 34; blue 11 21 26 39",
            "1>1 1>3 6>2 2>1 5",
        ),
        ("red 13 13 12 10; green 0 0 1 1; yellow 0 0 39 39", "3"),
        ("red 1 1 1 51; green 39 39 39 39; yellow 25 25 25 26", "1"),
        ("red 53 53 53 52; green 5 5 5 5; yellow 43 43 43 43", "1"),
        (
            "red; green 0 0 0 0; yellow; blue 0 0 0 0",
            "1 1>1 1 1>3 1 1>2 1 6",
        ),
        ("red 20; green 39 39 39; yellow 26 26 26", ""),
    ] {
        assert_readable(&scene(Mode::Modern.rules(), position, turns));
    }
}

#[test]
fn every_number_in_a_stack_of_any_size_is_shown_and_up_to_six_are_ten_pixels_high_on_a_phone() {
    for count in 2..=16usize {
        let on_the_star = |(colour, progress): (Colour, &str)| {
            let own = (count + 3 - colour.index()) / 4;
            format!("{colour} {}", format!("{progress} ").repeat(own))
        };
        let position = Arms::Four.colours().iter().zip(["8", "47", "34", "21"]);
        let position: Vec<_> = position.map(on_the_star).collect();
        let scene = scene(Mode::Modern.rules(), &position.join(";"), "");
        assert_readable(&scene);
        let mut numbers = 0;
        for (sprite, place) in shown!(&scene, Sprite::Piece(..) | Sprite::Roster(..)) {
            match sprite {
                Sprite::Piece(_, _, Size::InBase) => continue,
                Sprite::Piece(_, _, size) => {
                    assert!((size.number_size().y * 350 + SIDE / 2) / SIDE >= 10);
                    numbers += 1;
                }
                Sprite::Roster(_, present) if count > 6 => {
                    numbers += present.iter().filter(|&&is| is).count();
                }
                _ => {}
            }
            assert!((place - square(8)).x.abs() <= 70, "{count} pieces");
        }
        assert_eq!(numbers, count);
    }
}
