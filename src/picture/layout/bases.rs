//! What goes on a base: its light, the name, the dice and the prize.

use std::sync::Arc;

use super::{Layout, is_celebrated};
use crate::game::rules::{Colour, Die, Outcome, Piece, Progress};
use crate::picture::art::{BIG_DIE, PLATE_WIDTH, SMALL_DIE, Sprite};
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
    let lit = to_act || winner;
    if lit {
        layout.push((Sprite::LitBase { colour, winner }, Point::default()));
    }

    let (badge, badge_width) = if position.rules().teams {
        (Sprite::Partners(colour), 86)
    } else {
        (Sprite::Emblem(colour), 54)
    };
    let room = PLATE_WIDTH - 2 * PADDING - badge_width;
    let label = scene.names[colour]
        .as_ref()
        .map(|name| label(name, room as u16))
        .unwrap_or_default();
    // The badge and the name are centred together.
    let plate = geometry::plate(colour);
    layout.push((badge, plate - point(i32::from(label.width) / 2 + 3, 0)));
    let size = label.size;
    let ink = if lit { INK } else { WHITE };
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

/// A row across the yard: the seat's latest rolls, then its live die or its prize.
pub fn dice_and_prize(layout: &mut Layout, scene: &Scene, colour: Colour, to_act: bool) {
    const GAP: i32 = 8;
    let yard = geometry::yard(colour);
    let spent = latest_rolls(&scene.outcomes, colour, to_act);
    let spent = |most: usize| {
        let shown = &spent[spent.len().saturating_sub(most)..];
        shown.iter().map(|&die| Sprite::SpentDie(colour, die))
    };
    let centrepiece = match scene.state.player_place(colour) {
        // The computer that took a team's seat over still needs its die.
        _ if to_act => Some(Sprite::LiveDie(colour, scene.state.pending_roll())),
        _ if is_celebrated(scene, colour) => Some(Sprite::Trophy),
        place => place.map(Sprite::Medal),
    };
    if let Some(sprite) = centrepiece {
        // The last roll goes to the left, between the slots.
        let beside = yard - point(BIG_DIE / 2 + SMALL_DIE / 2 + GAP, 0);
        layout.extend(spent(1).map(|die| (die, beside)));
        layout.push((sprite, yard));
    } else {
        let pitch = SMALL_DIE + GAP;
        let first = yard - point(pitch * (spent(3).len() as i32 - 1) / 2, 0);
        layout.extend(
            (0..)
                .zip(spent(3))
                .map(|(index, die)| (die, first + point(pitch * index, 0))),
        );
    }
}

/// The rolls that a seat has played or passed in its latest turn, oldest first. For the seat to
/// act that is the turn in progress: an older roll would look like part of it.
fn latest_rolls(outcomes: &[Outcome], colour: Colour, to_act: bool) -> Vec<Die> {
    let spent = outcomes.iter().rev().filter_map(|outcome| match *outcome {
        Outcome::Passed { seat, die, .. } | Outcome::Moved { seat, die, .. } => Some((seat, die)),
        _ => None,
    });
    let mut rolls: Vec<_> = spent
        .skip_while(|&(seat, _)| !to_act && seat != colour)
        .map_while(|(seat, die)| (seat == colour).then_some(die))
        .collect();
    rolls.reverse();
    rolls
}
