//! Finds room for a mark that goes over the pieces.

use super::Layout;
use crate::picture::art::Sprite;
use crate::picture::geometry::{self, Point};

/// Puts the sprite on the first of the places where it hides nothing that must be seen, or else
/// where it hides least.
pub fn place(layout: &mut Layout, sprite: Sprite, places: impl Iterator<Item = Point>) {
    let size = sprite.essence().unwrap_or_default();
    let mut best = None;
    for place in places.map(|place| geometry::inside(place, size)) {
        let covered = |&(other, at): &(Sprite, Point)| {
            let overlap = geometry::overlap((place, size), (at, other.essence()?))?;
            Some(overlap.x * overlap.y)
        };
        let hidden: i32 = layout.iter().filter_map(covered).sum();
        if best.is_none_or(|(least, _)| hidden < least) {
            best = Some((hidden, place));
        }
        if hidden == 0 {
            break;
        }
    }
    layout.extend(best.map(|(_, place)| (sprite, place)));
}
