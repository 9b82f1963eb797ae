//! Pixels: a canvas of palette indexes, and sprites prepared to be copied onto it.

use tiny_skia::PremultipliedColorU8;

use super::geometry::{Point, SIDE, point};
use super::palette::PALETTE;
use super::vector::Raster;

/// How large the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scale {
    Full,
    /// Two thirds, which is still more than Discord shows of an animation.
    Replay,
}

impl Scale {
    pub fn factor(self) -> f32 {
        match self {
            Self::Full => 1.0,
            Self::Replay => 2.0 / 3.0,
        }
    }

    pub fn side(self) -> usize {
        self.pixels(SIDE) as usize
    }

    /// The pixel, from the top left corner, of a place on the board.
    pub fn pixel(self, place: Point) -> Point {
        let Point { x, y } = place + point(SIDE / 2, SIDE / 2);
        point(self.pixels(x), self.pixels(y))
    }

    fn pixels(self, length: i32) -> i32 {
        (length as f32 * self.factor()).round() as i32
    }
}

/// A sprite split into solid runs, which are copied, and edge pixels, which are blended.
#[derive(Debug, Default)]
pub struct Stamp {
    /// Each run's start and length. Their pixels follow one another in `solid`.
    runs: Vec<(Point, usize)>,
    solid: Vec<u8>,
    edge: Vec<(Point, PremultipliedColorU8)>,
}

impl Stamp {
    pub fn new(Raster { pixels, left, top }: &Raster) -> Self {
        let palette = &*PALETTE;
        let mut stamp = Self::default();
        for (y, row) in (*top..).zip(pixels.pixels().chunks(pixels.width() as usize)) {
            let mut at = point(*left, y);
            for alike in row.chunk_by(PartialEq::eq) {
                let (paint, end) = (alike[0], at.x + alike.len() as i32);
                if paint.is_opaque() {
                    stamp.add_solid(at, alike.len(), palette.blend(0, paint));
                } else if paint.alpha() > 0 {
                    stamp.edge.extend((at.x..end).map(|x| (point(x, y), paint)));
                }
                at.x = end;
            }
        }
        stamp.runs.shrink_to_fit();
        stamp.solid.shrink_to_fit();
        stamp.edge.shrink_to_fit();
        stamp
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.runs) + self.solid.len() + size_of_val(&*self.edge)
    }

    fn add_solid(&mut self, at: Point, count: usize, index: u8) {
        match self.runs.last_mut() {
            Some((start, length)) if *start + point(*length as i32, 0) == at => *length += count,
            _ => self.runs.push((at, count)),
        }
        self.solid.resize(self.solid.len() + count, index);
    }
}

/// A square picture, held as PNG wants it: a zero byte, for "no filter", before each row.
pub struct Canvas {
    side: usize,
    scanlines: Vec<u8>,
}

impl Canvas {
    pub fn new(side: usize) -> Self {
        Self {
            side,
            scanlines: vec![0; side * (side + 1)],
        }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn scanlines(&self) -> &[u8] {
        &self.scanlines
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.scanlines[self.offset(0, y)..][..self.side]
    }

    /// Lays a sprite down with its origin on that pixel. What falls outside is dropped.
    pub fn stamp(&mut self, stamp: &Stamp, origin: Point) {
        let side = self.side as i32;
        let mut solid = stamp.solid.as_slice();
        for &(start, length) in &stamp.runs {
            let (run, rest) = solid.split_at(length);
            solid = rest;
            let Point { x, y } = origin + start;
            let (from, to) = (x.max(0), side.min(x + length as i32));
            if from < to && (0..side).contains(&y) {
                let visible = &run[(from - x) as usize..(to - x) as usize];
                let offset = self.offset(from as usize, y as usize);
                self.scanlines[offset..][..visible.len()].copy_from_slice(visible);
            }
        }
        let palette = &*PALETTE;
        for &(at, paint) in &stamp.edge {
            let Point { x, y } = origin + at;
            if (0..side).contains(&x) && (0..side).contains(&y) {
                let offset = self.offset(x as usize, y as usize);
                self.scanlines[offset] = palette.blend(self.scanlines[offset], paint);
            }
        }
    }

    fn offset(&self, x: usize, y: usize) -> usize {
        y * (self.side + 1) + 1 + x
    }
}
