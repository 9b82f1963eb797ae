//! Painted shapes, and the pixels that they make.

use tiny_skia::{FillRule, IntRect, Mask, Transform};

use super::paint::Paint;
use super::vector::Shape;

/// Filled shapes, back to front.
#[derive(Debug, Default)]
pub struct Drawing(Vec<Layer>);

#[derive(Debug)]
struct Layer {
    shape: Shape,
    paint: Paint,
    /// It colours only what has this paint.
    only_on: Option<Paint>,
}

/// A pixel that a shape barely touches or nearly covers is not blended, since most of a file's
/// bytes go on blended pixels. This says how many those are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edges {
    Smooth,
    /// For a picture that is seen much smaller than it is drawn, which smooths it.
    Crisp,
    /// None is blended, so each row of a slanted edge is the row above, moved along.
    Hard,
}

/// A pixel has two halves. Finer shades would look no better, and compress worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    Clear,
    /// The other half is clear.
    Half(Paint),
    /// The earlier paint and the later, which may be the same.
    Full([Paint; 2]),
}

/// A drawing as pixels, row after row, with the place of its top left corner.
pub struct Raster {
    pub pixels: Vec<Pixel>,
    pub width: usize,
    pub left: i32,
    pub top: i32,
}

impl Drawing {
    pub fn fill(mut self, shape: &Shape, paint: Paint) -> Self {
        self.0.push(Layer {
            shape: shape.clone(),
            paint,
            only_on: None,
        });
        self
    }

    /// Changes one paint to another, inside the shape.
    pub fn repaint(mut self, shape: &Shape, from: Paint, to: Paint) -> Self {
        self.0.push(Layer {
            shape: shape.clone(),
            paint: to,
            only_on: Some(from),
        });
        self
    }

    /// Follows the outline with a round pen.
    pub fn stroke(self, shape: &Shape, width: f32, paint: Paint) -> Self {
        self.fill(&shape.stroked(width), paint)
    }

    /// Fills the shape and a margin around it, which also rounds its corners.
    pub fn swell(self, shape: &Shape, margin: f32, paint: Paint) -> Self {
        self.fill(shape, paint).stroke(shape, 2.0 * margin, paint)
    }

    /// Lays another drawing on top.
    pub fn with(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn at(self, x: f32, y: f32) -> Self {
        self.map(|shape| shape.at(x, y))
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.map(|shape| shape.scaled(factor))
    }

    pub fn turned(self, degrees: f32) -> Self {
        self.map(|shape| shape.turned(degrees))
    }

    /// The smallest picture that holds the drawing, or `None` if it is empty.
    pub fn rasterise(&self, edges: Edges) -> Option<Raster> {
        let filled = self.0.iter().filter(|layer| layer.only_on.is_none());
        let area = Shape::union(filled.map(|layer| layer.shape.clone())).bounds()?;
        let area = area.round_out()?;
        let mut raster = Raster {
            pixels: vec![Pixel::Clear; area.width() as usize * area.height() as usize],
            width: area.width() as usize,
            left: area.x(),
            top: area.y(),
        };
        for layer in &self.0 {
            layer.paint(&mut raster, &area, edges);
        }
        Some(raster)
    }

    fn map(mut self, change: impl Fn(&Shape) -> Shape) -> Self {
        for layer in &mut self.0 {
            layer.shape = change(&layer.shape);
        }
        self
    }
}

impl FromIterator<Self> for Drawing {
    fn from_iter<I: IntoIterator<Item = Self>>(layers: I) -> Self {
        layers.into_iter().fold(Self::default(), Self::with)
    }
}

impl Layer {
    /// `whole` is the raster's area.
    fn paint(&self, raster: &mut Raster, whole: &IntRect, edges: Edges) -> Option<()> {
        let barely = match edges {
            Edges::Smooth => 72,
            Edges::Crisp | Edges::Hard => 96,
        };
        let path = self.shape.path()?;
        let area = path.bounds().round_out()?.intersect(whole)?;
        let mut mask = Mask::new(area.width(), area.height())?;
        // A hard edge through the very middle of a pixel would fall to either side by chance.
        let nudge = if edges == Edges::Hard { 0.1 } else { 0.0 };
        let shift = Transform::from_translate(nudge - area.x() as f32, -area.y() as f32);
        mask.fill_path(path, FillRule::Winding, edges != Edges::Hard, shift);

        let (left, top) = (area.x() - whole.x(), area.y() - whole.y());
        let rows = raster.pixels.chunks_mut(raster.width).skip(top as usize);
        for (row, coverage) in rows.zip(mask.data().chunks(area.width() as usize)) {
            for (pixel, &covered) in row[left as usize..].iter_mut().zip(coverage) {
                if covered >= barely && self.may_cover(*pixel) {
                    *pixel = match *pixel {
                        _ if covered >= u8::MAX - barely => Pixel::Full([self.paint; 2]),
                        Pixel::Clear => Pixel::Half(self.paint),
                        Pixel::Half(under) | Pixel::Full([_, under]) => {
                            Pixel::Full([under, self.paint])
                        }
                    };
                }
            }
        }
        Some(())
    }

    fn may_cover(&self, pixel: Pixel) -> bool {
        self.only_on
            .is_none_or(|paint| pixel == Pixel::Full([paint; 2]))
    }
}

impl Raster {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}
