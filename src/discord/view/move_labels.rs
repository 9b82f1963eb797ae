//! A move in a few words, for its button, a hint or the review.

use super::say;
use super::words::{self, Wording};
use crate::computer;
use crate::game::rules::{Colour, Move, Progress, Spot, State};

/// How a player is named: in markdown for a text, or plainly for a button.
pub type Naming = fn(&Wording<'_>, Colour) -> String;

/// The piece's number, or a pair's two, as `1+2`.
fn movers(one: Move) -> String {
    let numbers: Vec<_> = one.pieces().map(|piece| piece.to_string()).collect();
    numbers.join("+")
}

/// The same, and the roll too where that is in question, as `3🎲6`.
pub fn movers_with(one: Move, names_its_die: bool) -> String {
    match movers(one) {
        movers if names_its_die => format!("{movers}🎲{}", one.die),
        movers => movers,
    }
}

/// What moves, with which roll if there are several, and what sets the move apart, such as
/// `2 · capture 🍀 Ben` or `pair 1+2 🎲4 · escape`. Where nothing does, or it is true of another
/// choice for that roll too, the label says how far the piece then has to go.
pub fn label(wording: &Wording<'_>, name: Naming, state: &State, one: Move) -> String {
    let language = wording.language;
    let merit = |one| merit(wording, name, state, one);
    let to_go = |id| say!(language, id, count = one.to.steps_to_home());
    let mut others = state
        .moves()
        .distinct()
        .filter(|other| other.die == one.die && !other.is_like(one));
    let what = match merit(one) {
        Some(what) if others.any(|other| merit(other).as_ref() == Some(&what)) => {
            words::list(language, [what, to_go("label-from-home")])
        }
        Some(what) => what,
        None => to_go("label-to-go"),
    };
    // Beside a roll, a bare number would not say which of the two is the piece.
    let names_its_die = state.unspent().faces().count() > 1;
    let who = match one.partner {
        Some(_) => say!(language, "label-pair", pieces = movers(one)),
        None if names_its_die => format!("{}{}", words::symbol(one.colour), one.piece),
        None => movers(one),
    };
    if names_its_die {
        format!("{who} 🎲{} · {what}", one.die)
    } else {
        format!("{who} · {what}")
    }
}

fn merit(wording: &Wording<'_>, name: Naming, state: &State, one: Move) -> Option<String> {
    let language = wording.language;
    if let Some((victim, _)) = one.captures().next() {
        return Some(say!(
            language,
            "label-capture",
            player = name(wording, victim)
        ));
    }
    let before = state.position();
    let after = before.after(one);
    let is_in_danger = |position| computer::is_in_danger(position, one.colour, one.piece);
    let was_on_the_ring = one.origin().is_some();
    let id = match before.spot(one.colour, one.to) {
        Spot::Home => "label-home",
        _ if one.from == Progress::BASE => "label-enter",
        _ if is_in_danger(&after) => "label-danger",
        _ if is_in_danger(before) => "label-escape",
        Spot::Column(_) if was_on_the_ring => "label-column",
        Spot::Ring(square) if before.is_safe(square) => "label-star",
        Spot::Ring(square) if one.partner.is_none() && after.is_block(square) => "label-block",
        _ => return None,
    };
    Some(say!(language, id))
}
