//! Whole pictures: against a plain redraw, and against the reference pictures.

use std::path::Path;
use std::{env, fs};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::IntoEnumIterator;

use super::*;
use crate::game::rules::{Arms, Colour, Mode, Switch};
use crate::picture::drawing::Pixel;
use crate::picture::geometry::SIDE;
use crate::picture::layout::Focus;
use crate::picture::palette::PALETTE;
use crate::picture::png::Format;
use crate::picture::stamp::Scale;

/// Every sprite drawn afresh and laid down one pixel at a time: no cache, stamp or tile.
pub fn plain_redraw(scene: &Scene) -> Vec<u8> {
    let mut picture = vec![0; (SIDE * SIDE) as usize];
    for (sprite, place) in PAINTER.lay_out(scene, Focus::Turn) {
        let raster = sprite
            .draw(PAINTER.fonts())
            .rasterise(Format::of(plan_of(scene).arms).edges)
            .unwrap();
        let origin = Scale::Full.pixel(place);
        for (y, row) in (origin.y + raster.top..).zip(raster.pixels.chunks(raster.width)) {
            for (x, &paint) in (origin.x + raster.left..).zip(row) {
                if x >= 0 && y >= 0 && x < SIDE && y < SIDE {
                    let pixel = &mut picture[(y * SIDE + x) as usize];
                    *pixel = match paint {
                        Pixel::Clear => *pixel,
                        Pixel::Half(paint) => PALETTE.blend(*pixel, paint),
                        Pixel::Full(paints) => PALETTE.index(paints),
                    };
                }
            }
        }
    }
    in_colour(&picture, scene.theme)
}

fn in_colour(indexes: &[u8], theme: Theme) -> Vec<u8> {
    let palette = PALETTE.bytes(theme);
    let (colours, _) = palette.as_chunks::<3>();
    let pixels: Vec<_> = indexes
        .iter()
        .map(|&index| colours[usize::from(index)])
        .collect();
    pixels.into_flattened()
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (any::<[bool; 11]>(), 0..=4u8, 1..=4u8).prop_map(|(flips, start_out, pieces_to_win)| {
        let flipped = Switch::iter().zip(flips).filter(|&(_, flip)| flip);
        let rules = flipped.fold(Rules::CLASSIC, |rules, (switch, _)| rules.toggled(switch));
        let pieces_to_win = if rules.teams { 4 } else { pieces_to_win };
        Rules {
            start_out,
            pieces_to_win,
            ..rules
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: env::var("PROPTEST_CASES").map_or(6, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(4),
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_fast_path_matches_a_plain_redraw(
        rules in any_rules(),
        seats in 2..=6usize,
        theme in proptest::sample::select(Theme::iter().collect::<Vec<_>>()),
        seed in any::<u8>(),
        percent in 1..110usize,
        shown in 0..24usize,
        red in "[ -~À-ÿА-я]{0,32}",
    ) {
        let seats = if rules.teams { 4 } else { seats };
        let rules = Rules { arms: Arms::seating(seats).unwrap(), ..rules };
        let game = sample(rules, seats, seed).replay().unwrap();
        let step = game.step() * percent.min(100) / 100;
        // The picture before leaves tiles behind that are nearly, but not quite, right.
        PAINTER.board_png(&scene_at(&game, step.saturating_sub(2), shown));
        let mut scene = Scene { theme, ..scene_at(&game, step, shown) };
        scene.names.0[0] = Some(name(&red));
        prop_assert!(*decode(&PAINTER.board_png(&scene)) == plain_redraw(&scene));
    }
}

#[test]
fn a_cache_that_keeps_overflowing_changes_no_byte() {
    let cramped = Painter::with_cap(Fonts::embedded(), 13 << 20);
    for scene in &sample_scenes(Arms::Four)[..3] {
        assert!(cramped.board_png(scene) == PAINTER.board_png(scene));
    }
}

#[test]
fn a_typical_board_is_at_least_900_pixels_a_side_and_at_most_35_kb_or_45_with_six_arms() {
    for (arms, limit) in [(Arms::Four, 35_000), (Arms::Six, 45_000)] {
        let scenes = sample_scenes(arms);
        let mut files: Vec<_> = scenes.iter().map(|it| PAINTER.board_png(it)).collect();
        files.sort_by_key(Vec::len);
        let median = &files[files.len() / 2];
        assert!(median.len() <= limit, "{arms:?}: {} bytes", median.len());
        let (width, height) = decode(median).dimensions();
        assert!(width >= 900 && height >= 900);
    }
}

#[test]
fn stars_are_drawn_only_where_they_protect() {
    let [classic, modern] = [Mode::Classic, Mode::Modern].map(|mode| {
        decode(&PAINTER.board_png(&scene(mode.rules(), "red; green; yellow; blue", "")))
    });
    for square in Arms::Four.squares() {
        let centre = Scale::Full.pixel(four().square(square));
        let tip = (centre.x as u32, (centre.y - 19) as u32);
        // Only a star's top point reaches this high, so elsewhere it is the square's own colour.
        let has_star = |picture: &image::RgbImage| picture[tip] != picture[(tip.0 - 15, tip.1)];
        assert!(!has_star(&classic), "{square:?}");
        assert_eq!(
            has_star(&modern),
            Arms::Four.is_starred(square),
            "{square:?}"
        );
    }
}

/// Compares with the picture at that path, or redraws it when `REDRAW` is set.
pub fn assert_reference(path: &str, png: &[u8]) {
    // Floating point may move a few edge pixels between machines. A digit is several hundred.
    const TOLERANCE: usize = 100;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if env::var_os("REDRAW").is_some() {
        fs::write(&path, png).unwrap();
    }
    let expected = decode(&fs::read(&path).unwrap());
    let drawn = decode(png);
    assert_eq!(expected.dimensions(), drawn.dimensions());
    let pixels = expected
        .as_chunks::<3>()
        .0
        .iter()
        .zip(drawn.as_chunks::<3>().0);
    let changed = pixels.filter(|(one, other)| one != other).count();
    assert!(
        changed <= TOLERANCE,
        "{changed} pixels differ from {}; if that is meant, run the test with REDRAW=1",
        path.display()
    );
}

#[test]
fn a_round_with_a_capture_a_block_and_a_choice_looks_as_in_the_readme() {
    let position = "red 0 15 -1 56; green 8 8 15 -1; yellow 12 33 -1 -1; blue 21 53 8 56";
    let scene = scene(Rules::CLASSIC, position, "2>1 4>3 6>1 3>1 5>1 3");
    assert_reference("docs/images/board.png", &PAINTER.board_png(&scene));
}

#[test]
fn teams_locks_and_crowded_stars_look_as_in_the_docs() {
    let rules = Rules {
        teams: true,
        ..Mode::Master.rules()
    };
    let position = "red 8 8 21 -1; green 47 47 8 -1; yellow 34 34 47 -1; blue 21 30 34 30";
    assert_reference(
        "docs/images/house-rules.png",
        &PAINTER.board_png(&scene(rules, position, "4")),
    );
}

#[test]
fn a_long_wait_looks_as_in_the_docs() {
    let is_long = |scene: &&Scene| (20..30).contains(&moves(scene).count());
    let mut scene = PROMPTS.iter().find(is_long).unwrap().clone();
    scene.computer_plays = Colours::NONE.with(Colour::Yellow);
    assert_reference("docs/images/long-wait.png", &PAINTER.board_png(&scene));
}

#[test]
fn the_last_picture_looks_as_in_the_docs() {
    let game = sample(Mode::Quick.rules(), 3, 2).replay().unwrap();
    assert_reference(
        "docs/images/result.png",
        &PAINTER.board_png(&scene_at(&game, game.step(), 2)),
    );
}
