//! Every theme can be read, by people with colour blindness too, and colours every picture.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::contests::{tournament, winners};
use super::pixels::assert_reference;
use super::replay::short_game;
use super::*;
use crate::game::rules::Colour;
use crate::picture::art::Sprite;
use crate::picture::drawing::{Edges, Pixel};
use crate::picture::geometry::Size;
use crate::picture::paint::{
    FLAME, GOLD, GROUND, Hue, INK, Paint, SLATE, SQUARES, STAR, TABLE, WHITE,
};
use crate::picture::palette::{PALETTE, Palette};

type Matrix = [[f32; 3]; 3];

/// What becomes of linear red, green and blue (Machado, Oliveira and Fernandes, 2009).
#[rustfmt::skip]
const SIGHTS: [(&str, Matrix); 4] = [
    ("full colour", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

fn linear(theme: Theme, paint: Paint) -> [f32; 3] {
    theme
        .colour(paint)
        .map(|byte| match f32::from(byte) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            channel => ((channel + 0.055) / 1.055).powf(2.4),
        })
}

fn times(matrix: Matrix, colour: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(colour).map(|(a, b)| a * b).sum())
}

/// WCAG's ratio, from 1 to 21. It asks 3 for large text and for shapes, and 7 for weak sight.
fn contrast(theme: Theme, paints: [Paint; 2]) -> f32 {
    let [one, other] = paints.map(|paint| {
        let [red, green, blue] = linear(theme, paint);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

/// The distance in Oklab, where black and white are 1 apart.
#[rustfmt::skip]
fn difference(theme: Theme, sight: Matrix, paints: [Paint; 2]) -> f32 {
    const CONES: Matrix = [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]];
    const LAB: Matrix = [[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]];
    let [one, other] = paints.map(|paint| {
        let seen = times(sight, linear(theme, paint)).map(|channel| channel.clamp(0.0, 1.0));
        times(LAB, times(CONES, seen).map(f32::cbrt))
    });
    one.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

fn every_two_colours() -> impl Iterator<Item = [Colour; 2]> {
    let with_later = |one: Colour| {
        Colour::iter()
            .skip(one.index() + 1)
            .map(move |it| [one, it])
    };
    Colour::iter().flat_map(with_later)
}

#[test]
fn all_that_is_written_has_a_contrast_of_4_and_of_7_for_weak_sight() {
    let of_hue = |hue: Hue| {
        [
            ("a number", [hue.text, hue.main]),
            ("a name", [WHITE, hue.plate]),
            ("a destination", [hue.deep, WHITE]),
            ("a round's title", [hue.tint, TABLE]),
            ("a chart's curve", [hue.tint, SLATE.deep]),
        ]
    };
    let plain = [
        ("a moon's number", [GOLD.text, GOLD.shade]),
        ("a die", [INK, WHITE]),
        ("a title", [WHITE, TABLE]),
        ("a bracket's name", [SLATE.tint, SLATE.deep]),
        ("a bronze medal", [INK, FLAME]),
    ];
    let written: Vec<_> = Hue::all().flat_map(of_hue).chain(plain).collect();
    for theme in Theme::iter() {
        let least = if theme == Theme::Contrast { 7.0 } else { 4.0 };
        for &(what, paints) in &written {
            let ratio = contrast(theme, paints);
            assert!(ratio >= least, "{theme}, {what} {paints:?}: {ratio}");
        }
    }
}

#[test]
fn pieces_stars_squares_and_the_turn_stand_out_in_every_theme() {
    for theme in Theme::iter() {
        let hues = Colour::ALL.map(Hue::of);
        let grounds = hues.iter().flat_map(|hue| [hue.floor, hue.lit, hue.column]);
        for ground in grounds.chain(SQUARES) {
            // A piece has an outline of each.
            let [dark, light] = [INK, WHITE].map(|outline| contrast(theme, [outline, ground]));
            assert!(dark.max(light) >= 3.0, "{theme}: a piece on {ground:?}");
        }
        for square in SQUARES {
            assert!(contrast(theme, [STAR, square]) >= 3.0, "{theme}: a star");
            assert!(
                contrast(theme, [GROUND, square]) >= 1.5,
                "{theme}: a square"
            );
        }
        for (colour, hue) in Colour::iter().zip(hues) {
            let ratio = contrast(theme, [hue.lit, hue.floor]);
            assert!(ratio >= 2.0, "{theme}: {colour}'s turn, {ratio}");
        }
    }
}

#[test]
fn any_two_colours_differ_with_each_kind_of_colour_blindness() {
    for theme in Theme::iter() {
        for (name, sight) in SIGHTS {
            for colours in every_two_colours() {
                let apart = difference(theme, sight, colours.map(|it| Hue::of(it).main));
                assert!(apart >= 0.09, "{theme}, {name}, {colours:?}: {apart}");
            }
        }
    }
}

#[test]
fn any_two_colours_pieces_differ_in_outline_alone() {
    let outline = |colour, size| {
        let drawing = Sprite::Piece(colour, piece(1), size).draw(PAINTER.fonts());
        let raster = drawing.rasterise(Edges::Hard).unwrap();
        let filled = (0..).zip(raster.pixels).filter(|it| it.1 != Pixel::Clear);
        let width = raster.width as i32;
        let places = filled.map(|(at, _)| (raster.left + at % width, raster.top + at / width));
        places.collect::<HashSet<_>>()
    };
    for size in [Size::Alone, Size::Pair] {
        for colours in every_two_colours() {
            let [one, other] = colours.map(|colour| outline(colour, size));
            let share = 100 * one.symmetric_difference(&other).count() / one.len();
            assert!(share >= 10, "{colours:?} at {size:?}: {share}%");
        }
    }
}

#[test]
fn a_theme_costs_at_most_15_percent_more_bytes_and_shares_its_tiles_unless_it_has_grain() {
    let pixels = |png: &[u8]| {
        png.windows(4)
            .position(|it| it == b"IDAT")
            .map(|at| png[at..].to_vec())
    };
    for scene in Arms::ALL.map(|arms| sample_scenes(arms).swap_remove(7)) {
        let classic = PAINTER.board_png(&scene);
        for theme in Theme::iter().skip(1) {
            let png = PAINTER.board_png(&Scene {
                theme,
                ..scene.clone()
            });
            assert!(
                png != classic && png.len() <= classic.len() * 115 / 100,
                "{theme}"
            );
            assert_eq!(
                pixels(&png) == pixels(&classic),
                !theme.has_grain(),
                "{theme}"
            );
        }
    }
    assert!(PALETTE.bytes(Theme::Classic).len() / 3 <= Palette::UNUSED.into());
}

#[test]
fn replays_charts_brackets_and_podiums_take_the_theme() {
    let (theme, fonts, game) = (Theme::Wood, PAINTER.fonts(), short_game());
    let film = Film {
        theme,
        ..film(&game)
    };
    let gifs = [
        crate::picture::replay::gif(&PAINTER, &film, usize::MAX, |_, _| ()),
        crate::picture::highlights::gif(&PAINTER, &film, &[], usize::MAX),
    ];
    for gif in gifs.map(Result::unwrap) {
        let decoder = gif::Decoder::new(&gif[..]).unwrap();
        assert!(
            decoder
                .global_palette()
                .unwrap()
                .starts_with(&PALETTE.bytes(theme))
        );
    }
    let chart = Chart {
        names: film.names,
        chances: vec![PerColour([0.5; 6])],
        turning_points: Vec::new(),
        teams: false,
        theme,
    };
    let posters = [
        crate::picture::chart::png(fonts, &chart),
        bracket::png(
            fonts,
            &Bracket {
                theme,
                ..tournament(2, 0)
            },
        ),
        podium::png(
            fonts,
            &Podium {
                theme,
                ..winners(1)
            },
        ),
    ];
    for png in posters {
        assert_eq!(decode(&png.unwrap())[(0, 0)].0, theme.colour(TABLE));
    }
}

#[test]
fn the_themes_look_as_in_the_readme() {
    let square = || sample_scenes(Arms::Four).swap_remove(1);
    for (theme, scene) in [
        (Theme::Night, six_arms::round()),
        (Theme::Wood, square()),
        (Theme::Contrast, square()),
    ] {
        let png = PAINTER.board_png(&Scene { theme, ..scene });
        assert_reference(&format!("docs/images/{theme}.png"), &png);
    }
}
