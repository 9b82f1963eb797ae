//! What goes on a base: its light, the name, who has gone from it, and a tick for each piece home.

use std::sync::Arc;

use super::{Layout, is_celebrated};
use crate::game::rules::{Colour, Piece, Progress};
use crate::picture::art::{ABSENCE_WIDTH, PLATE_WIDTH, Sprite};
use crate::picture::geometry::{self, Point, point};
use crate::picture::palette::{INK, WHITE};
use crate::picture::text::Label;
use crate::picture::{Name, Scene};

pub fn name_and_ticks(
    layout: &mut Layout,
    scene: &Scene,
    colour: Colour,
    to_act: bool,
    label: impl Fn(&Name, u16) -> Arc<Label>,
) {
    const PADDING: i32 = 8;
    let position = scene.state.position();
    let winner = is_celebrated(scene, colour);
    if to_act || winner {
        layout.push((Sprite::LitBase { colour, winner }, Point::default()));
    }

    let (badge, badge_width) = if position.rules().teams {
        (Sprite::Partners(colour), 86)
    } else {
        (Sprite::Emblem(colour), 54)
    };
    let absence = absence(scene, colour);
    let absence_width = absence.map_or(0, |_| ABSENCE_WIDTH);
    let room = PLATE_WIDTH - 2 * PADDING - badge_width - absence_width;
    let label = scene.names[colour]
        .as_ref()
        .map(|name| label(name, room as u16))
        .unwrap_or_default();
    let end = geometry::plate(colour) + point((PLATE_WIDTH - ABSENCE_WIDTH) / 2, 0);
    layout.extend(absence.map(|mark| (mark, end)));
    // The badge and the name are centred together.
    let plate = geometry::plate(colour) - point(absence_width / 2, 0);
    layout.push((badge, plate - point(i32::from(label.width) / 2 + 3, 0)));
    let size = label.size;
    let ink = if winner { INK } else { WHITE };
    let middle = plate + point(badge_width / 2, 0);
    let glyphs = label.glyphs.iter();
    layout
        .extend(glyphs.map(|&(glyph, place)| (Sprite::Glyph { glyph, size, ink }, middle + place)));

    let home = Piece::ALL
        .into_iter()
        .filter(|&piece| position.progress(colour, piece) == Progress::HOME);
    layout.extend(home.map(|piece| {
        (
            Sprite::Tick(colour),
            geometry::yard(colour) + geometry::slot(piece),
        )
    }));
}

/// The mark of a seat whose person is not playing it.
fn absence(scene: &Scene, colour: Colour) -> Option<Sprite> {
    let has_left = scene.state.has_left(colour);
    if has_left && !scene.state.position().rules().teams {
        Some(Sprite::Exit)
    } else {
        (has_left || scene.computer_plays.contains(colour)).then_some(Sprite::Robot)
    }
}
