//! Turns a layout into pixels, drawing each sprite and shaping each name only once.

use std::sync::Arc;

use super::art::Sprite;
use super::cache::Cache;
use super::layout::{self, Layout, Spotlight};
use super::stamp::{Canvas, Scale, Stamp};
use super::text::{Fonts, Label};
use super::{Name, Scene, png};

/// All the memory that pictures keep between frames, for any number of tables.
const CACHE_BYTES: usize = 96 << 20;

pub struct Painter {
    fonts: Fonts,
    stamps: Cache<(Sprite, Scale), Stamp>,
    /// By name and the width that it must fit.
    labels: Cache<(Name, u16), Label>,
}

impl Painter {
    pub fn new(fonts: Fonts) -> Self {
        Self {
            fonts,
            stamps: Cache::new(CACHE_BYTES / 2, |_, stamp| stamp.heap_bytes()),
            labels: Cache::new(CACHE_BYTES / 2, |(name, _), label| {
                name.display.len() + name.fallback.len() + size_of_val(&*label.glyphs)
            }),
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
        png::encode(&self.paint(&self.lay_out(scene, Spotlight::On), Scale::Full))
    }

    pub fn lay_out(&self, scene: &Scene, spotlight: Spotlight) -> Layout {
        layout::of(scene, spotlight, |name, width| {
            let fit = |_: &_| Label::fit(&self.fonts, name, width);
            self.labels.get((name.clone(), width), fit)
        })
    }

    pub fn paint(&self, layout: &Layout, scale: Scale) -> Canvas {
        let mut canvas = Canvas::new(scale.side());
        for &(sprite, place) in layout {
            canvas.stamp(&self.stamp(sprite, scale), scale.pixel(place));
        }
        canvas
    }

    fn stamp(&self, sprite: Sprite, scale: Scale) -> Arc<Stamp> {
        self.stamps.get((sprite, scale), |_| {
            let raster = sprite.draw(&self.fonts).scaled(scale.factor()).rasterise();
            raster.as_ref().map(Stamp::new).unwrap_or_default()
        })
    }
}
