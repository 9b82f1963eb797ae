//! A tournament's bracket: its rounds from top to bottom. Every round is a fresh draw, so no
//! lines join the tables.

mod table;

use super::drawing::Drawing;
use super::paint::{GOLD, Hue, WHITE};
use super::poster::{self, Line, WIDTH};
use super::text::Fonts;
use super::{Error, Name, Theme};
use crate::game::rules::Colour;
use table::Card;

/// Discord shows a taller picture smaller.
pub const TALLEST: f32 = WIDTH * 5.0 / 4.0;
const MARGIN: f32 = 14.0;
const GAP: f32 = 10.0;
/// The heights of the tournament's title and of a round's.
const TITLE: f32 = 88.0;
const HEADING: f32 = 50.0;
/// The room for a round's title.
const HEADING_WIDTH: f32 = 280.0;

/// Who plays whom in a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    pub title: String,
    /// The first round first, with those that are not drawn yet.
    pub rounds: Vec<BracketRound>,
    pub theme: Theme,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BracketRound {
    pub title: String,
    /// Numbered from 1.
    pub tables: Vec<BracketTable>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BracketTable {
    /// Two to four, best first once the table is decided.
    pub seats: Vec<BracketSeat>,
    pub live: bool,
    /// The first two seats are partners, and so are the next two.
    pub pairs: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BracketSeat {
    /// The round is not drawn yet.
    Open,
    Playing(Name),
    Through(Name),
    Out(Name),
    /// With a place from 1 to 3 in the whole tournament.
    Medal(u8, Name),
}

pub fn png(fonts: &Fonts, bracket: &Bracket) -> Result<Vec<u8>, Error> {
    let rounds = &bracket.rounds;
    if rounds.iter().all(|round| round.tables.is_empty()) {
        return Err(Error::Empty("bracket"));
    }
    let title = Line::text(fonts, &bracket.title, WIDTH - 4.0 * MARGIN, 68.0);
    let mut drawing = Drawing::default().fill(&title.outline.at(WIDTH / 2.0, 50.0), WHITE);
    let mut top = TITLE;
    for (index, (round, in_full)) in rounds.iter().zip(shown_in_full(rounds)).enumerate() {
        let hue = hue(rounds.len() - 1 - index);
        // Without a font for the language, the round's number stands for its title.
        let title = Name {
            display: round.title.clone(),
            fallback: (index + 1).to_string(),
        };
        let title = Line::name(fonts, &title, HEADING_WIDTH, HEADING - 4.0);
        let tables = if in_full {
            cards(fonts, round, hue).at(0.0, HEADING)
        } else {
            chips(round, hue)
        };
        let heading = title.starting_at(MARGIN + 6.0, HEADING / 2.0);
        drawing = drawing.with(tables.fill(&heading, hue.tint).at(0.0, top));
        top += HEADING + if in_full { cards_height(round) } else { 0.0 };
    }
    poster::png(top + MARGIN - GAP / 2.0, drawing, bracket.theme)
}

/// The final is gold, and the rounds before it take the board's other colours in turn.
fn hue(rounds_to_follow: usize) -> Hue {
    match rounds_to_follow {
        0 => GOLD,
        _ => Hue::of([Colour::Red, Colour::Green, Colour::Blue][rounds_to_follow % 3]),
    }
}

/// Which rounds list their seats: the current one, then the earlier ones from the latest, then
/// those to come, for as long as they fit.
pub fn shown_in_full(rounds: &[BracketRound]) -> Vec<bool> {
    let is_drawn = |round: &BracketRound| {
        let mut seats = round.tables.iter().flat_map(|table| &table.seats);
        seats.any(|seat| *seat != BracketSeat::Open)
    };
    let current = rounds.iter().rposition(is_drawn).unwrap_or(0);
    let mut in_full = vec![false; rounds.len()];
    let mut height = TITLE + HEADING * rounds.len() as f32 + MARGIN - GAP / 2.0;
    for index in (0..=current).rev().chain(current + 1..rounds.len()) {
        height += cards_height(&rounds[index]);
        if index != current && height > TALLEST {
            break;
        }
        in_full[index] = true;
    }
    in_full
}

/// How many cards stand side by side, and the size of each.
fn grid(round: &BracketRound) -> (usize, Card) {
    let (columns, seat_height) = match round.tables.len() {
        0 | 1 => (1, 48.0),
        2..=4 => (2, 40.0),
        5..=9 => (3, 40.0),
        _ => (4, 36.0),
    };
    let width = (WIDTH - 2.0 * MARGIN + GAP) / columns as f32 - GAP;
    let seats = round.tables.iter().map(|table| table.seats.len());
    let card = Card {
        width: width.floor(),
        seat_height,
        seats: seats.max().unwrap_or(0),
    };
    (columns, card)
}

fn cards_height(round: &BracketRound) -> f32 {
    let (columns, card) = grid(round);
    round.tables.len().div_ceil(columns) as f32 * (card.height() + GAP)
}

fn cards(fonts: &Fonts, round: &BracketRound, hue: Hue) -> Drawing {
    let (columns, card) = grid(round);
    let cards = round.tables.iter().enumerate().map(|(index, table)| {
        let x = MARGIN + (index % columns) as f32 * (card.width + GAP);
        let y = (index / columns) as f32 * (card.height() + GAP);
        card.draw(fonts, table, index + 1, hue).at(x, y)
    });
    cards.collect()
}

/// A small square for each table, beside the round's title.
fn chips(round: &BracketRound, hue: Hue) -> Drawing {
    let left = HEADING_WIDTH + 2.0 * MARGIN + GAP;
    let pitch = ((WIDTH - MARGIN - left) / round.tables.len() as f32).min(44.0);
    let chips = round.tables.iter().enumerate().map(|(index, table)| {
        let x = left + pitch * (index as f32 + 0.5);
        table::chip(table, hue).at(x.round(), HEADING / 2.0)
    });
    chips.collect()
}
