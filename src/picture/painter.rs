//! Turns a layout into pixels, drawing each sprite, shaping each name and compressing each tile
//! only once.

use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use foldhash::quality::RandomState;

use super::art::Sprite;
use super::cache::Cache;
use super::drawing::Edges;
use super::geometry::Point;
use super::layout::{self, Focus, Layout};
use super::png::{self, Format, Tile};
use super::stamp::{Area, Canvas, Scale, Stamp};
use super::text::{Fonts, Label};
use super::{Name, Scene};

/// All the memory that pictures keep between frames, for any number of tables.
const CACHE_BYTES: usize = 224 << 20;
/// What a theme's grain may add to a board's size.
const GRAIN_BYTES: usize = 5_000;

/// A digest of a tile's place and the sprites that reach into it, so tables share whatever looks
/// the same. It is keyed at random and too long for two tiles to meet by chance.
type TileKey = [u64; 2];

/// What is known of a tile before it is looked up.
#[derive(Clone, Default)]
struct Contents {
    key: TileKey,
    has_name: bool,
}

pub struct Painter {
    fonts: Fonts,
    hashers: [RandomState; 2],
    stamps: Cache<(Sprite, Scale, Edges), Stamp>,
    /// By name and the box that it must fit.
    labels: Cache<(Name, Point), Label>,
    tiles: Cache<TileKey, Tile>,
    /// Under load, most are not seen again before they are dropped.
    new_tiles: Cache<TileKey, Tile>,
    /// The names. No other table shares one, but its own shows it at every click.
    plates: Cache<TileKey, Tile>,
}

impl Painter {
    pub fn new(fonts: Fonts) -> Self {
        Self::with_cap(fonts, CACHE_BYTES)
    }

    pub fn with_cap(fonts: Fonts, bytes: usize) -> Self {
        let share = bytes / 14;
        let weigh_tile = |_: &_, tile: &Tile| tile.heap_bytes();
        Self {
            fonts,
            hashers: Default::default(),
            stamps: Cache::new(2 * share, |_, stamp| stamp.heap_bytes()),
            labels: Cache::new(3 * share, |(name, _), label| {
                name.display.len() + name.fallback.len() + size_of_val(&*label.glyphs)
            }),
            tiles: Cache::new(2 * share, weigh_tile),
            new_tiles: Cache::new(share / 2, weigh_tile),
            plates: Cache::new(6 * share, weigh_tile),
        }
    }

    pub fn fonts(&self) -> &Fonts {
        &self.fonts
    }

    pub fn warm_up(&self) {
        self.fonts.warm_up();
        for sprite in Sprite::common() {
            self.stamp(sprite, Scale::Full, Edges::Crisp);
        }
    }

    pub fn board_png(&self, scene: &Scene) -> Vec<u8> {
        let plan = layout::plan(scene);
        let grain = if scene.theme.has_grain() {
            GRAIN_BYTES
        } else {
            0
        };
        let mut steps = plan.most_trail_steps;
        loop {
            let png = self.encode(scene, self.lay_out_with(scene, Focus::Turn, steps));
            if png.len().saturating_sub(grain) <= plan.most_bytes || scene.over || steps == 0 {
                return png;
            }
            steps /= 2;
        }
    }

    fn encode(&self, scene: &Scene, layout: Layout) -> Vec<u8> {
        let format = Format::of(scene.state.position().arms());
        let mut contents = vec![Contents::default(); format.areas.len()];
        let mut stamps = Vec::with_capacity(layout.len());
        for (sprite, place) in layout {
            let stamp = self.stamp(sprite, Scale::Full, format.edges);
            let origin = Scale::Full.pixel(place);
            let own = self.digest(TileKey::default(), (sprite, place));
            for index in format.touched_by(&stamp.area_at(origin)) {
                let tile = &mut contents[index];
                tile.key = self.digest(tile.key, own);
                tile.has_name |= matches!(sprite, Sprite::Glyph { .. });
            }
            stamps.push((stamp, origin));
        }
        let tile = |(area, Contents { key, has_name }): (&Area, _)| {
            let key = self.digest(key, area);
            let make = |_: &_| {
                let mut canvas = Canvas::new(area.clone());
                stamps
                    .iter()
                    .for_each(|(stamp, origin)| canvas.stamp(stamp, *origin));
                Tile::new(&canvas, format)
            };
            if has_name {
                self.plates.get(key, make)
            } else {
                self.tiles.get_after_trial(&self.new_tiles, key, make)
            }
        };
        let tiles: Vec<_> = format.areas.iter().zip(contents).map(tile).collect();
        png::assemble(format, &tiles, scene.theme)
    }

    pub fn lay_out(&self, scene: &Scene, focus: Focus) -> Layout {
        self.lay_out_with(scene, focus, layout::plan(scene).most_trail_steps)
    }

    fn lay_out_with(&self, scene: &Scene, focus: Focus, most_trail_steps: usize) -> Layout {
        layout::of(scene, focus, most_trail_steps, |name, room| {
            let height = Label::HEIGHT.min(room.y as f32);
            let fit = |_: &_| Label::fit_box(&self.fonts, name, room.x as u16, height);
            self.labels.get((name.clone(), room), fit)
        })
    }

    /// One frame of an animation.
    pub fn frame(&self, layout: &Layout) -> Canvas {
        let scale = Scale::Replay;
        self.paint(layout, scale, Edges::Smooth, scale.area())
    }

    pub fn paint(&self, layout: &Layout, scale: Scale, edges: Edges, area: Area) -> Canvas {
        let mut canvas = Canvas::new(area);
        for &(sprite, place) in layout {
            canvas.stamp(&self.stamp(sprite, scale, edges), scale.pixel(place));
        }
        canvas
    }

    fn digest(&self, earlier: TileKey, next: impl Hash) -> TileKey {
        [0, 1].map(|half| self.hashers[half].hash_one((earlier[half], &next)))
    }

    fn stamp(&self, sprite: Sprite, scale: Scale, edges: Edges) -> Arc<Stamp> {
        self.stamps.get((sprite, scale, edges), |_| {
            let raster = sprite
                .draw(&self.fonts)
                .scaled(scale.factor())
                .rasterise(edges);
            raster.as_ref().map(Stamp::new).unwrap_or_default()
        })
    }
}
