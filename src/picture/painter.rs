//! Turns a layout into pixels, drawing each sprite, shaping each name and compressing each tile
//! only once.

use std::sync::Arc;

use super::art::Sprite;
use super::cache::Cache;
use super::geometry::Point;
use super::layout::{self, Focus, Layout};
use super::png::{self, Tile};
use super::stamp::{Area, Canvas, Scale, Stamp};
use super::text::{Fonts, Label};
use super::{Name, Scene};

/// All the memory that pictures keep between frames, for any number of tables.
const CACHE_BYTES: usize = 224 << 20;

/// A place and the sprites that reach into it, so tables share whatever looks the same.
type TileKey = (Area, Layout);

pub struct Painter {
    fonts: Fonts,
    stamps: Cache<(Sprite, Scale), Stamp>,
    /// By name and the width that it must fit.
    labels: Cache<(Name, u16), Label>,
    tiles: Cache<TileKey, Tile>,
    /// Under load, most are not seen again before they are dropped.
    new_tiles: Cache<TileKey, Tile>,
    /// The names that are not lit. No other table shares one, but its own shows it at most clicks.
    plates: Cache<TileKey, Tile>,
}

impl Painter {
    pub fn new(fonts: Fonts) -> Self {
        Self::with_cap(fonts, CACHE_BYTES)
    }

    pub fn with_cap(fonts: Fonts, bytes: usize) -> Self {
        let share = bytes / 14;
        let weigh_tile = |(_, layout): &TileKey, tile: &Tile| {
            layout.capacity() * size_of::<(Sprite, Point)>() + tile.heap_bytes()
        };
        Self {
            fonts,
            stamps: Cache::new(2 * share, |_, stamp| stamp.heap_bytes()),
            labels: Cache::new(3 * share, |(name, _), label| {
                name.display.len() + name.fallback.len() + size_of_val(&*label.glyphs)
            }),
            tiles: Cache::new(2 * share, weigh_tile),
            new_tiles: Cache::new(share, weigh_tile),
            plates: Cache::new(6 * share, weigh_tile),
        }
    }

    pub fn fonts(&self) -> &Fonts {
        &self.fonts
    }

    pub fn warm_up(&self) {
        self.fonts.warm_up();
        for sprite in Sprite::common() {
            self.stamp(sprite, Scale::Full);
        }
    }

    pub fn board_png(&self, scene: &Scene) -> Vec<u8> {
        let layout = self.lay_out(scene, Focus::Turn);
        let reach = |&(sprite, place): &_| {
            self.stamp(sprite, Scale::Full)
                .area_at(Scale::Full.pixel(place))
        };
        let mut shares = png::Tiles::<Layout>::default();
        for placed in &layout {
            shares
                .touched_by(&reach(placed))
                .for_each(|share| share.push(*placed));
        }
        png::assemble(shares, |area, sprites| self.tile((area, sprites)))
    }

    pub fn lay_out(&self, scene: &Scene, focus: Focus) -> Layout {
        layout::of(scene, focus, |name, width| {
            let fit = |_: &_| Label::fit(&self.fonts, name, width);
            self.labels.get((name.clone(), width), fit)
        })
    }

    pub fn paint(&self, layout: &Layout, scale: Scale, area: Area) -> Canvas {
        let mut canvas = Canvas::new(area);
        for &(sprite, place) in layout {
            canvas.stamp(&self.stamp(sprite, scale), scale.pixel(place));
        }
        canvas
    }

    fn tile(&self, key: TileKey) -> Arc<Tile> {
        let make =
            |(area, sprites): &TileKey| Tile::new(&self.paint(sprites, Scale::Full, area.clone()));
        let shows = |is_it: fn(&Sprite) -> bool| key.1.iter().any(|(sprite, _)| is_it(sprite));
        if shows(|sprite| matches!(sprite, Sprite::Glyph { .. }))
            && !shows(|sprite| matches!(sprite, Sprite::LitBase { .. }))
        {
            self.plates.get(key, make)
        } else {
            self.tiles.get_after_trial(&self.new_tiles, key, make)
        }
    }

    fn stamp(&self, sprite: Sprite, scale: Scale) -> Arc<Stamp> {
        self.stamps.get((sprite, scale), |_| {
            let raster = sprite
                .draw(&self.fonts)
                .scaled(scale.factor())
                .rasterise(scale.edges());
            raster.as_ref().map(Stamp::new).unwrap_or_default()
        })
    }
}
