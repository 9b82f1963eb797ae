//! The compressor on pixels that are nothing like a board, and the fit of its code to the art.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::repeat_n;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use zlib_rs::{InflateConfig, ReturnCode};

use super::code::{self, DISTANCES, SYMBOLS};
use super::matcher::Token;
use super::*;
use crate::game::rules::Arms;
use crate::picture::drawing::{Pixel, Raster};
use crate::picture::geometry::Point;
use crate::picture::layout::Focus;
use crate::picture::paint::Paint;
use crate::picture::stamp::{Area, Canvas, Scale, Stamp};
use crate::picture::tests::{PAINTER, sample_scenes};

/// Noise, runs, and repeats from every distance up to beyond deflate's window.
fn scribble(seed: u64) -> Stamp {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut all = vec![Pixel::Clear; (SIDE * SIDE) as usize];
    let mut at = 0;
    while at < all.len() {
        let longest = [2, 12, 700][rng.random_range(0..3)];
        let end = all.len().min(at + rng.random_range(1..longest));
        let backs = [
            0,
            SIDE as usize,
            rng.random_range(STRIDE - 5..STRIDE + 4),
            rng.random_range(1..40 * STRIDE),
        ];
        let back = backs[rng.random_range(0..backs.len())];
        if back == 0 || back > at {
            let paints = [(); 2].map(|()| Paint::all().choose(&mut rng).unwrap());
            all[at..end].fill(Pixel::Full(paints));
        } else {
            all.copy_within(at - back..end - back, at);
        }
        at = end;
    }
    Stamp::new(&Raster {
        pixels: all,
        width: SIDE as usize,
        left: 0,
        top: 0,
    })
}

#[test]
fn any_pixels_inflate_to_themselves_with_a_true_checksum() {
    for (seed, arms) in [
        (0, Arms::Four),
        (1, Arms::Four),
        (3, Arms::Six),
        (2, Arms::Six),
    ] {
        let stamp = scribble(seed);
        let paint = |area| {
            let mut canvas = Canvas::new(area);
            canvas.stamp(&stamp, Point::default());
            canvas
        };
        let format = Format::of(arms);
        let tile = |area: &Area| Arc::new(Tile::new(&paint(area.clone()), format));
        let tiles: Vec<_> = format.areas.iter().map(tile).collect();
        let stream = zlib_stream(format, &tiles);
        let whole = paint(Area {
            x: FILTER_COLUMN..SIDE,
            y: 0..SIDE,
        });
        let mut room = vec![0; whole.pixels().len() + 1];
        let (read, status) =
            zlib_rs::decompress_slice(&mut room, &stream, InflateConfig::default());
        assert_eq!(status, ReturnCode::Ok, "seed {seed}");
        assert!(read == whole.pixels(), "seed {seed}");
    }
}

#[test]
fn the_square_boards_code_is_within_three_percent_of_the_best_for_its_art() {
    assert_nearly_best(Arms::Four);
}

#[test]
fn the_six_armed_boards_code_is_too() {
    assert_nearly_best(Arms::Six);
}

fn assert_nearly_best(arms: Arms) {
    let format = Format::of(arms);
    let mut symbols = vec![1; SYMBOLS];
    let mut distances = vec![1; DISTANCES];
    for scene in sample_scenes(arms) {
        let layout = PAINTER.lay_out(&scene, Focus::Turn);
        // As in the file: row by row, with `None` for each pixel of a margin.
        let mut rows = vec![Vec::new(); SIDE as usize];
        for area in &format.areas {
            let canvas = PAINTER.paint(&layout, Scale::Full, format.edges, area.clone());
            let mut y = area.y.start as usize;
            format.describe(&canvas, |margins, tokens| {
                rows[y].extend(repeat_n(None, margins.left.into()));
                rows[y].extend(tokens.iter().copied().map(Some));
                rows[y].extend(repeat_n(None, margins.right.into()));
                y += 1;
            });
        }
        for stretch in rows.concat().chunk_by(|one, next| one.or(*next).is_none()) {
            let joined = code::copies(stretch.len()).map(|length| Token::copy(length, STRIDE));
            for token in joined.map(|copy| stretch[0].unwrap_or(copy)) {
                match token {
                    Token::Literal(byte) => symbols[usize::from(byte)] += 1,
                    Token::Copy { length, distance } => {
                        symbols[code::length_symbol(length.into()).0] += 1;
                        distances[code::distance_symbol(distance.into()).0] += 1;
                    }
                }
            }
        }
    }
    let bits = |digits: [&str; 2]| -> u32 {
        let uses = symbols.iter().chain(&distances);
        uses.zip(code::lengths(&digits.concat()))
            .map(|(uses, length)| uses * length)
            .sum()
    };
    let best = [best_lengths(&symbols), best_lengths(&distances)];
    let ours = bits(format::code_lengths(arms));
    assert!(
        ours <= bits([&best[0], &best[1]]) / 100 * 103,
        "better lengths: {best:?}"
    );
}

/// Huffman's code for these counts, flattened until no length exceeds 15.
fn best_lengths(uses: &[u32]) -> String {
    let mut roots: BinaryHeap<_> = uses.iter().copied().zip(0..).map(Reverse).collect();
    let mut parents = vec![None; uses.len()];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (roots.pop(), roots.pop()) {
        let parent = parents.len();
        parents.push(None);
        (parents[one.1], parents[other.1]) = (Some(parent), Some(parent));
        roots.push(Reverse((one.0 + other.0, parent)));
    }
    let depth =
        |symbol: usize| std::iter::successors(parents[symbol], |&node| parents[node]).count();
    let digits = (0..uses.len()).map(|symbol| char::from_digit(depth(symbol) as u32, 16));
    digits.collect::<Option<_>>().unwrap_or_else(|| {
        best_lengths(&uses.iter().map(|uses| uses.div_ceil(2)).collect::<Vec<_>>())
    })
}
