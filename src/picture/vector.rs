//! Shapes and drawings: a small vocabulary over tiny-skia in which the art is written.

use tiny_skia::{
    FillRule, IntRect, LineCap, LineJoin, Mask, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::palette::{Rgb, STEPS, mix};

/// An outline, in pixels of the full-size board. It may be empty.
#[derive(Clone, Debug, Default)]
pub struct Shape(Option<Path>);

impl Shape {
    pub fn traced(trace: impl FnOnce(&mut PathBuilder)) -> Self {
        let mut builder = PathBuilder::new();
        trace(&mut builder);
        Self(builder.finish())
    }

    pub fn heap_bytes(&self) -> usize {
        let bytes = |path: &Path| size_of_val(path.points()) + size_of_val(path.verbs());
        self.0.as_ref().map_or(0, bytes)
    }

    /// A circle about the origin.
    pub fn circle(radius: f32) -> Self {
        Self(PathBuilder::from_circle(0.0, 0.0, radius))
    }

    /// A rectangle about the origin, with corners of that radius.
    pub fn rounded(width: f32, height: f32, radius: f32) -> Self {
        let (x, y) = (width / 2.0, height / 2.0);
        // How far from the corner a Bézier handle lies when the curve is a quarter circle.
        let handle = radius * 0.448;
        Self::traced(|path| {
            path.move_to(radius - x, -y);
            path.line_to(x - radius, -y);
            path.cubic_to(x - handle, -y, x, handle - y, x, radius - y);
            path.line_to(x, y - radius);
            path.cubic_to(x, y - handle, x - handle, y, x - radius, y);
            path.line_to(radius - x, y);
            path.cubic_to(handle - x, y, -x, y - handle, -x, y - radius);
            path.line_to(-x, radius - y);
            path.cubic_to(-x, handle - y, handle - x, -y, radius - x, -y);
            path.close();
        })
    }

    /// An open line through the points.
    pub fn line(points: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self::traced(|path| join(path, points))
    }

    pub fn polygon(points: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self::traced(|path| {
            join(path, points);
            path.close();
        })
    }

    /// A star about the origin, with one point straight up.
    pub fn star(points: u8, outer: f32, inner: f32) -> Self {
        Self::polygon((0..2 * points).map(|corner| {
            let radius = if corner % 2 == 0 { outer } else { inner };
            let angle = std::f32::consts::PI * f32::from(corner) / f32::from(points);
            (radius * angle.sin(), -radius * angle.cos())
        }))
    }

    /// Several outlines as one.
    pub fn union(shapes: impl IntoIterator<Item = Self>) -> Self {
        let parts = shapes.into_iter().filter_map(|shape| shape.0);
        Self::traced(|path| parts.for_each(|part| path.push_path(&part)))
    }

    pub fn at(&self, x: f32, y: f32) -> Self {
        self.transformed(Transform::from_translate(x, y))
    }

    pub fn scaled(&self, factor: f32) -> Self {
        self.transformed(Transform::from_scale(factor, factor))
    }

    /// Turned clockwise about the origin.
    pub fn turned(&self, degrees: f32) -> Self {
        self.transformed(Transform::from_rotate(degrees))
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.0.as_ref().map(Path::bounds)
    }

    fn transformed(&self, transform: Transform) -> Self {
        Self(self.0.clone().and_then(|path| path.transform(transform)))
    }
}

fn join(path: &mut PathBuilder, points: impl IntoIterator<Item = (f32, f32)>) {
    for (x, y) in points {
        if path.is_empty() {
            path.move_to(x, y);
        } else {
            path.line_to(x, y);
        }
    }
}

/// Filled shapes, back to front.
#[derive(Debug, Default)]
pub struct Drawing(Vec<(Shape, Rgb)>);

/// A pixel that a shape barely touches or nearly covers is not blended, since most of a file's
/// bytes go on blended pixels. This says how many those are.
#[derive(Clone, Copy, Debug)]
pub enum Edges {
    Smooth,
    /// For a picture that is seen much smaller than it is drawn, which smooths it.
    Crisp,
}

/// A drawing as pixels, with the place of its top left corner.
pub struct Raster {
    pub pixels: Pixmap,
    pub left: i32,
    pub top: i32,
}

impl Drawing {
    pub fn fill(mut self, shape: &Shape, colour: Rgb) -> Self {
        self.0.push((shape.clone(), colour));
        self
    }

    /// Follows the outline with a round pen.
    pub fn stroke(mut self, shape: &Shape, width: f32, colour: Rgb) -> Self {
        let pen = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let stroked = shape.0.as_ref().and_then(|path| path.stroke(&pen, 2.0));
        self.0.push((Shape(stroked), colour));
        self
    }

    /// Fills the shape and a margin around it, which also rounds its corners.
    pub fn swell(self, shape: &Shape, margin: f32, colour: Rgb) -> Self {
        self.fill(shape, colour).stroke(shape, 2.0 * margin, colour)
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

    /// The smallest smoothed picture that holds the drawing, or `None` if it is empty.
    pub fn rasterise(&self, edges: Edges) -> Option<Raster> {
        let outlines = self.0.iter().map(|(shape, _)| shape.clone());
        let area = Shape::union(outlines).bounds()?;
        let (left, top) = (area.left().floor(), area.top().floor());
        let (width, height) = (area.right().ceil() - left, area.bottom().ceil() - top);
        let mut pixels = Pixmap::new(width as u32, height as u32)?;
        for (shape, colour) in &self.0 {
            paint(&mut pixels, &shape.at(-left, -top), *colour, edges);
        }
        Some(Raster {
            pixels,
            left: left as i32,
            top: top as i32,
        })
    }

    fn map(mut self, change: impl Fn(&Shape) -> Shape) -> Self {
        for (shape, _) in &mut self.0 {
            *shape = change(shape);
        }
        self
    }
}

/// Fills a shape, smoothing its edge in the palette's few steps. Finer shades would be rounded to
/// whatever other colours lie near them, which looks no better and compresses worse.
fn paint(
    pixels: &mut Pixmap,
    shape: &Shape,
    Rgb([red, green, blue]): Rgb,
    edges: Edges,
) -> Option<()> {
    let barely = match edges {
        Edges::Smooth => 72,
        Edges::Crisp => 96,
    };
    let path = shape.0.as_ref()?;
    let area = path.bounds().round_out()?.intersect(&IntRect::from_xywh(
        0,
        0,
        pixels.width(),
        pixels.height(),
    )?)?;
    let mut mask = Mask::new(area.width(), area.height())?;
    let shift = Transform::from_translate(-area.x() as f32, -area.y() as f32);
    mask.fill_path(path, FillRule::Winding, true, shift);

    let width = pixels.width() as usize;
    let (pixels, _) = pixels.data_mut().as_chunks_mut::<4>();
    let rows = pixels.chunks_mut(width).skip(area.y() as usize);
    let ink = [red, green, blue, u8::MAX];
    for (row, coverage) in rows.zip(mask.data().chunks(area.width() as usize)) {
        for (pixel, &covered) in row[area.x() as usize..].iter_mut().zip(coverage) {
            if covered >= u8::MAX - barely {
                *pixel = ink;
            } else if covered >= barely {
                *pixel = mix(*pixel, ink, (u16::from(covered) * STEPS + 127) / 255);
            }
        }
    }
    Some(())
}

impl FromIterator<Self> for Drawing {
    fn from_iter<I: IntoIterator<Item = Self>>(layers: I) -> Self {
        layers.into_iter().fold(Self::default(), Self::with)
    }
}
