//! The embedded font and the system's: shaping a line, and the outline of a glyph.

use std::collections::HashSet;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, FaceInfo, ID, Source};
use cosmic_text::{
    Attrs, AttrsList, CacheKey, CacheKeyFlags, Command, Family, FontSystem, Hinting, ShapeLine,
    Shaping, Stretch, Style, SwashCache, Weight, Wrap,
};
use parking_lot::Mutex;

use crate::picture::cache::Cache;
use crate::picture::vector::Shape;

const EMBEDDED: &str = "DejaVu Sans";
/// The embedded font has Arabic but not all of Urdu, and a word in two fonts does not join up.
const FOR_ARABIC_SCRIPT: &str = "Noto Sans Arabic";
/// The height of the embedded font's digits and capitals, as a share of its size.
pub const CAP_HEIGHT: f32 = 0.73;
const OUTLINE_CACHE_BYTES: usize = 2 << 20;

/// One glyph of one font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: ID,
    id: u16,
}

/// A glyph in a line of size 1 whose baseline starts at the origin.
pub struct Shaped {
    pub glyph: Glyph,
    pub x: f32,
    pub y: f32,
    /// The glyph where it stands.
    pub outline: Shape,
    /// Where its cluster starts in the text, and how far it advances the line.
    pub cluster: usize,
    pub advance: f32,
}

pub struct Fonts(Mutex<Engine>);

struct Engine {
    system: FontSystem,
    scaler: SwashCache,
    outlines: Cache<Glyph, Option<Shape>>,
    /// The embedded face first.
    faces: Vec<ID>,
}

impl Fonts {
    /// Only the embedded font, so that pictures are the same on every machine.
    #[cfg(test)]
    pub fn embedded() -> Self {
        Self::new(|_| ())
    }

    pub fn with_system() -> Self {
        Self::new(|database| {
            let embedded = database.len();
            database.load_system_fonts();
            let spare = spare_faces(database.faces().skip(embedded).collect());
            spare
                .into_iter()
                .for_each(|face| database.remove_face(face));
        })
    }

    fn new(add_more: impl FnOnce(&mut Database)) -> Self {
        let mut database = Database::new();
        database.load_font_source(Source::Binary(Arc::new(dejavu::sans_condensed::bold())));
        add_more(&mut database);
        Self(Mutex::new(Engine {
            faces: database.faces().map(|face| face.id).collect(),
            system: FontSystem::new_with_locale_and_db("en".into(), database),
            scaler: SwashCache::new(),
            outlines: Cache::new(OUTLINE_CACHE_BYTES, |_, outline| {
                outline.as_ref().map_or(0, Shape::heap_bytes)
            }),
        }))
    }

    /// Opens every font, which the first name that none covers would otherwise have to do.
    pub fn warm_up(&self) {
        self.0.lock().face_with(char::MAX);
    }

    /// Shapes one line without control characters, or gives `None` if it needs a glyph that no
    /// font can outline.
    pub fn shape(&self, text: &str) -> Option<Vec<Shaped>> {
        let mut engine = self.0.lock();
        // Asking the fonts' character maps is far quicker than letting the shaper try each font.
        if !text
            .chars()
            .all(|letter| engine.face_with(letter).is_some())
        {
            return None;
        }
        let is_arabic = |letter| matches!(letter, '\u{600}'..='\u{6ff}' | '\u{750}'..='\u{77f}');
        let family = if text.contains(is_arabic) {
            FOR_ARABIC_SCRIPT
        } else {
            EMBEDDED
        };
        let attrs = Attrs::new()
            .family(Family::Name(family))
            .weight(Weight::BOLD)
            .stretch(Stretch::SemiCondensed);
        let line = ShapeLine::new(
            &mut engine.system,
            text,
            &AttrsList::new(&attrs),
            Shaping::Advanced,
            1,
        );
        // Without a width nothing wraps. `Wrap::None` would drop the digits that begin a
        // right-to-left line.
        let rows = line.layout(1.0, None, Wrap::Word, None, None, Hinting::Disabled);
        let laid_out = rows.iter().flat_map(|row| &row.glyphs);
        laid_out
            .map(|laid| {
                let glyph = Glyph {
                    font: laid.font_id,
                    id: laid.glyph_id,
                };
                let (x, y) = (laid.x + laid.x_offset, laid.y - laid.y_offset);
                Some(Shaped {
                    glyph,
                    x,
                    y,
                    outline: engine.outline(glyph)?.at(x, y),
                    cluster: laid.start,
                    advance: laid.w,
                })
            })
            .collect()
    }

    /// A glyph at that size, with the start of its baseline at the origin.
    pub fn outline(&self, glyph: Glyph, size: f32) -> Shape {
        self.0
            .lock()
            .outline(glyph)
            .unwrap_or_default()
            .scaled(size)
    }

    /// Digits of that height, centred on the origin.
    pub fn figures(&self, digits: impl ToString, height: f32) -> Shape {
        let shaped = self.shape(&digits.to_string()).unwrap_or_default();
        let width: f32 = shaped.iter().map(|glyph| glyph.advance).sum();
        Shape::union(shaped.into_iter().map(|glyph| glyph.outline))
            .at(-width / 2.0, CAP_HEIGHT / 2.0)
            .scaled(height / CAP_HEIGHT)
    }
}

impl Engine {
    fn face_with(&mut self, letter: char) -> Option<ID> {
        self.faces.iter().copied().find(|&face| {
            let font = self.system.get_font(face, Weight::BOLD);
            font.is_some_and(|font| font.as_swash().charmap().map(letter) != 0)
        })
    }

    /// At size 1. `None` for the box that stands for a missing glyph, and for a bitmap.
    fn outline(&mut self, glyph: Glyph) -> Option<Shape> {
        let make = |&glyph: &_| trace(&mut self.scaler, &mut self.system, glyph);
        Option::clone(&self.outlines.get(glyph, make))
    }
}

fn trace(
    scaler: &mut SwashCache,
    system: &mut FontSystem,
    Glyph { font, id }: Glyph,
) -> Option<Shape> {
    // The scaler rounds to 64ths of a pixel, so it is asked for a large glyph.
    const SIZE: f32 = 256.0;
    if id == 0 {
        return None;
    }
    let flags = CacheKeyFlags::DISABLE_HINTING;
    let (key, ..) = CacheKey::new(font, id, SIZE, (0.0, 0.0), Weight::BOLD, flags);
    let commands = scaler.get_outline_commands_uncached(system, key)?;
    let outline = Shape::traced(|path| {
        for command in commands {
            match command {
                Command::MoveTo(to) => path.move_to(to.x, -to.y),
                Command::LineTo(to) => path.line_to(to.x, -to.y),
                Command::QuadTo(via, to) => path.quad_to(via.x, -via.y, to.x, -to.y),
                Command::CurveTo(one, two, to) => {
                    path.cubic_to(one.x, -one.y, two.x, -two.y, to.x, -to.y);
                }
                Command::Close => path.close(),
            }
        }
    });
    Some(outline.scaled(1.0 / SIZE))
}

/// All but each family's best face for bold upright text. The shaper falls back through every
/// face that it is given, so fewer are quicker.
fn spare_faces(mut faces: Vec<&FaceInfo>) -> Vec<ID> {
    faces.sort_by_key(|face| {
        let from_bold = face.weight.0.abs_diff(Weight::BOLD.0);
        (
            face.style != Style::Normal,
            face.stretch != Stretch::Normal,
            from_bold,
        )
    });
    let mut families = HashSet::new();
    faces.retain(|face| !families.insert(face.families.first().map(|(name, _)| name)));
    faces.iter().map(|face| face.id).collect()
}
