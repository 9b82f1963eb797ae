//! What goes on a base: its light, the name, who has gone from it, and a tick for each piece home.

use std::sync::Arc;

use super::{Layout, is_celebrated, plan};
use crate::game::rules::{Colour, Progress};
use crate::picture::art::{ABSENCE, Sprite};
use crate::picture::geometry::{Point, Size, point};
use crate::picture::paint::{INK, WHITE};
use crate::picture::text::Label;
use crate::picture::{Name, Scene};

/// On a plate narrower than this, the colour's shape gives way to a long name.
const FULL_PLATE: i32 = 300;

pub fn name_and_ticks(
    layout: &mut Layout,
    scene: &Scene,
    colour: Colour,
    to_act: bool,
    label: impl Fn(&Name, Point) -> Arc<Label>,
) {
    let (arms, base) = (plan(scene).arms, plan(scene).base(colour));
    let winner = is_celebrated(scene, colour);
    if to_act || winner {
        let light = Sprite::LitBase {
            arms,
            colour,
            winner,
        };
        layout.push((light, Point::default()));
    }
    plate(layout, scene, colour, label);

    let tick = Sprite::Tick(colour, if base.waiting == Size::Tight { 78 } else { 100 });
    let pieces = scene.state.position().pieces(colour).into_iter();
    let home = pieces
        .zip(base.slots)
        .filter(|&(at, _)| at == Progress::HOME);
    layout.extend(home.map(|(_, slot)| (tick, slot)));
}

fn plate(
    layout: &mut Layout,
    scene: &Scene,
    colour: Colour,
    label: impl Fn(&Name, Point) -> Arc<Label>,
) {
    const PADDING: i32 = 8;
    let (middle, size) = plan(scene).base(colour).name;
    // The mark of absence is a little taller than the plate.
    let scale = 100 * (size.y + 4) / ABSENCE.y;
    let absence = absence(scene, colour, scale as u8);
    let absence_width = absence.map_or(0, |_| ABSENCE.x * scale / 100);
    let end = middle + point((size.x - absence_width) / 2, 0);
    layout.extend(absence.map(|mark| (mark, end)));

    let room = size.x - 2 * PADDING - absence_width;
    let fitted = |width| {
        let name = scene.names[colour].as_ref();
        name.map(|name| label(name, point(width, size.y)))
            .unwrap_or_default()
    };
    let (badge, badge_width) = if scene.state.position().rules().teams {
        (Sprite::Partners(colour), 86)
    } else {
        (Sprite::Emblem(colour), 54)
    };
    let is_short = size.x < FULL_PLATE;
    let label = fitted(if is_short { room } else { room - badge_width });
    let has_badge = i32::from(label.width) + badge_width <= room || !is_short;

    // The badge and the name are centred together.
    let mut middle = middle - point(absence_width / 2, 0);
    if has_badge {
        layout.push((badge, middle - point(i32::from(label.width) / 2 + 3, 0)));
        middle.x += badge_width / 2;
    }
    let size = label.size;
    let ink = if is_celebrated(scene, colour) {
        INK
    } else {
        WHITE
    };
    let glyphs = label.glyphs.iter();
    layout
        .extend(glyphs.map(|&(glyph, place)| (Sprite::Glyph { glyph, size, ink }, middle + place)));
}

/// The mark of a seat whose person is not playing it.
fn absence(scene: &Scene, colour: Colour, scale: u8) -> Option<Sprite> {
    if scene.state.has_left(colour) && !scene.state.position().rules().teams {
        Some(Sprite::Exit(scale))
    } else {
        scene
            .computer_plays
            .contains(colour)
            .then_some(Sprite::Robot(scale))
    }
}
