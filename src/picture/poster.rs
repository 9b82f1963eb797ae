//! What the pictures other than the board share: each is drawn whole, on a dark sheet as wide as
//! the board, and encoded by a library.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::drawing::{Drawing, Edges, Pixel};
use super::paint::TABLE;
use super::text::{Fonts, Label};
use super::vector::Shape;
use super::{Error, Name, Theme};

pub const WIDTH: f32 = 924.0;

/// The drawing, whose origin is the sheet's top left corner.
pub fn png(height: f32, drawing: Drawing, theme: Theme) -> Result<Vec<u8>, Error> {
    let paper = Shape::rounded(WIDTH, height, 0.0).at(WIDTH / 2.0, height / 2.0);
    let sheet = Drawing::default().fill(&paper, TABLE).with(drawing);
    let sheet = sheet.rasterise(Edges::Smooth);
    let sheet = sheet.ok_or(Error::Empty("sheet"))?;
    let mut rgb = Vec::with_capacity(sheet.pixels.len());
    for alike in sheet.pixels.chunk_by(PartialEq::eq) {
        let paints = match alike[0] {
            Pixel::Full(paints) => paints,
            Pixel::Half(_) | Pixel::Clear => [TABLE; 2],
        };
        rgb.resize(rgb.len() + alike.len(), theme.mixed(paints));
    }
    let mut file = Vec::new();
    // Flat colours compress best as they are, and hardly better for more effort.
    PngEncoder::new_with_quality(&mut file, CompressionType::Level(3), FilterType::NoFilter)
        .write_image(
            rgb.as_flattened(),
            sheet.width as u32,
            sheet.height() as u32,
            ExtendedColorType::Rgb8,
        )?;
    Ok(file)
}

/// One line that fits a box about the origin, at the size that suits the box's height.
pub struct Line {
    pub outline: Shape,
    pub width: f32,
}

impl Line {
    pub fn name(fonts: &Fonts, name: &Name, width: f32, height: f32) -> Self {
        let scale = (height / Label::HEIGHT).max(1.0);
        let label = Label::fit_box(fonts, name, (width / scale) as u16, height / scale);
        Self {
            outline: label.outline(fonts).scaled(scale),
            width: f32::from(label.width) * scale,
        }
    }

    /// Empty if the fonts cannot draw the text.
    pub fn text(fonts: &Fonts, text: &str, width: f32, height: f32) -> Self {
        let name = Name {
            display: text.into(),
            fallback: String::new(),
        };
        Self::name(fonts, &name, width, height)
    }

    pub fn starting_at(&self, x: f32, y: f32) -> Shape {
        self.outline.at(x + self.width / 2.0, y)
    }
}
