//! Outlines: a small vocabulary over tiny-skia in which the art is written.

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Rect, Stroke, Transform};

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

    /// A polygon whose corners are rounded from that far along each side.
    pub fn rounded_polygon(corners: &[(f32, f32)], reach: f32) -> Self {
        Self::traced(|path| {
            for [before, (x, y), after] in with_neighbours(corners) {
                let [from, to] = [before, after].map(|other| {
                    let (across, down) = direction((x, y), other);
                    (x + reach * across, y + reach * down)
                });
                join(path, [from]);
                path.quad_to(x, y, to.0, to.1);
            }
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

    /// What a round pen covers as it follows the outline.
    pub fn stroked(&self, width: f32) -> Self {
        let pen = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        Self(self.path().and_then(|path| path.stroke(&pen, 2.0)))
    }

    pub const fn path(&self) -> Option<&Path> {
        self.0.as_ref()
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

/// The corners of a polygon whose sides have all moved about that far inwards. A slanted side moves
/// by whole pixels to the left or right, so its steps stay in the same rows as its neighbours'.
pub fn inset(corners: &[(f32, f32)], by: f32) -> Vec<(f32, f32)> {
    let twice_the_area = with_neighbours(corners).map(|[_, a, b]| a.0 * b.1 - a.1 * b.0);
    let by = by * twice_the_area.sum::<f32>().signum();
    let distance = |(_, down): (f32, f32)| match down.abs() {
        0.0 => by,
        steepness => (by / steepness).round() * steepness,
    };
    let moved = with_neighbours(corners).map(|[before, (x, y), after]| {
        let (into, out) = (direction(before, (x, y)), direction((x, y), after));
        let turn = into.0 * out.1 - into.1 * out.0;
        let (first, second) = (distance(into) / turn, distance(out) / turn);
        (
            x + first * out.0 - second * into.0,
            y + first * out.1 - second * into.1,
        )
    });
    moved.collect()
}

/// Where a line that keeps that far to the right of a path turns the corner between its ends.
pub fn beside([before, corner, after]: [(f32, f32); 3], by: f32) -> (f32, f32) {
    let (into, out) = (direction(before, corner), direction(corner, after));
    let reach = by / (1.0 + into.0 * out.0 + into.1 * out.1);
    (
        corner.0 - (into.1 + out.1) * reach,
        corner.1 + (into.0 + out.0) * reach,
    )
}

fn with_neighbours(corners: &[(f32, f32)]) -> impl Iterator<Item = [(f32, f32); 3]> {
    let count = corners.len();
    (0..count).map(move |at| [count - 1, 0, 1].map(|step| corners[(at + step) % count]))
}

fn direction(from: (f32, f32), to: (f32, f32)) -> (f32, f32) {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    (x / x.hypot(y), y / x.hypot(y))
}
