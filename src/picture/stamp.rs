//! Pixels: a canvas of palette indexes, and sprites prepared to be copied onto it.

use std::ops::Range;

use super::drawing::{Pixel, Raster};
use super::geometry::{Point, SIDE, point};
use super::paint::Paint;
use super::palette::PALETTE;

/// How large the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scale {
    Full,
    /// Two thirds, which keeps a whole game quick to draw and to upload.
    Replay,
}

impl Scale {
    pub fn factor(self) -> f32 {
        match self {
            Self::Full => 1.0,
            Self::Replay => 2.0 / 3.0,
        }
    }

    /// The whole picture.
    pub fn area(self) -> Area {
        Area {
            x: 0..self.pixels(SIDE),
            y: 0..self.pixels(SIDE),
        }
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

/// A rectangle of pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub x: Range<i32>,
    pub y: Range<i32>,
}

/// A sprite split into solid runs, which are copied, and edge pixels, which are blended. Both
/// are in reading order.
#[derive(Debug, Default)]
pub struct Stamp {
    area: Area,
    /// Where each run starts, and which pixels of `solid` it has.
    runs: Vec<(Point, Range<u32>)>,
    solid: Vec<u8>,
    edge: Vec<(Point, Paint)>,
}

impl Stamp {
    pub fn new(raster: &Raster) -> Self {
        let palette = &*PALETTE;
        let (left, top) = (raster.left, raster.top);
        let area = Area {
            x: left..left + raster.width as i32,
            y: top..top + raster.height() as i32,
        };
        let mut stamp = Self {
            area,
            ..Self::default()
        };
        for (y, row) in (top..).zip(raster.pixels.chunks(raster.width)) {
            let mut at = point(left, y);
            for alike in row.chunk_by(PartialEq::eq) {
                let end = at.x + alike.len() as i32;
                match alike[0] {
                    Pixel::Full(paints) => stamp.add_solid(at, alike.len(), palette.index(paints)),
                    Pixel::Half(paint) => {
                        stamp.edge.extend((at.x..end).map(|x| (point(x, y), paint)));
                    }
                    Pixel::Clear => {}
                }
                at.x = end;
            }
        }
        stamp.runs.shrink_to_fit();
        stamp.solid.shrink_to_fit();
        stamp.edge.shrink_to_fit();
        stamp
    }

    /// What it may touch with its origin on that pixel.
    pub fn area_at(&self, origin: Point) -> Area {
        let Area { x, y } = &self.area;
        Area {
            x: x.start + origin.x..x.end + origin.x,
            y: y.start + origin.y..y.end + origin.y,
        }
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.runs) + self.solid.len() + size_of_val(&*self.edge)
    }

    fn add_solid(&mut self, at: Point, count: usize, index: u8) {
        let added = self.solid.len() as u32..(self.solid.len() + count) as u32;
        self.solid.resize(added.end as usize, index);
        match self.runs.last_mut() {
            Some((start, run)) if *start + point(run.len() as i32, 0) == at => run.end = added.end,
            _ => self.runs.push((at, added)),
        }
    }
}

/// The picture, or one rectangle of it.
pub struct Canvas {
    area: Area,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(area: Area) -> Self {
        let pixels = vec![0; area.x.len() * area.y.len()];
        Self { area, pixels }
    }

    pub fn area(&self) -> &Area {
        &self.area
    }

    /// Row after row.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks(self.area.x.len())
    }

    /// Lays a sprite down with its origin on that pixel. What falls outside the canvas, or to
    /// the left of the picture, is dropped.
    pub fn stamp(&mut self, stamp: &Stamp, origin: Point) {
        let Area {
            x: columns,
            y: rows,
        } = self.area.clone();
        let overlap = |a: Range<i32>, b: &Range<i32>| a.start < b.end && b.start < a.end;
        let reach = stamp.area_at(origin);
        if !overlap(reach.x, &columns) || !overlap(reach.y, &rows) {
            return;
        }
        let offset =
            |x, y| (y - rows.start) as usize * columns.len() + (x - columns.start) as usize;
        let shown = columns.start.max(0)..columns.end;
        let own_rows = rows.start - origin.y..rows.end - origin.y;

        for (start, run) in in_rows(&stamp.runs, &own_rows) {
            let Point { x, y } = origin + *start;
            let from = x.max(shown.start);
            let to = shown.end.min(x + run.len() as i32);
            if from < to {
                let run =
                    &stamp.solid[run.start as usize..][(from - x) as usize..(to - x) as usize];
                self.pixels[offset(from, y)..][..run.len()].copy_from_slice(run);
            }
        }
        let palette = &*PALETTE;
        for &(at, paint) in in_rows(&stamp.edge, &own_rows) {
            let Point { x, y } = origin + at;
            if shown.contains(&x) {
                let pixel = &mut self.pixels[offset(x, y)];
                *pixel = palette.blend(*pixel, paint);
            }
        }
    }
}

fn in_rows<'a, T>(parts: &'a [(Point, T)], rows: &Range<i32>) -> &'a [(Point, T)] {
    let first_from = |row| parts.partition_point(|(at, _)| at.y < row);
    &parts[first_from(rows.start)..first_from(rows.end)]
}
