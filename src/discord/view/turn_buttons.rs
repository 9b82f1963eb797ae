//! The buttons under a game in play.

use super::{Button, Row, Tone, say, words};
use crate::computer;
use crate::discord::commands::button::Control;
use crate::game::rules::{Move, Progress, Spot, State};
use crate::id::Install;
use crate::language::Language;
use crate::tables::table::{InPlay, Play, Seat, Table, Wait};

pub fn rows(table: &Table, play: &Play, wait: Wait) -> [Row; 2] {
    let turn = match wait {
        Wait::Person { .. } => roll_or_moves(table, play),
        // The row stays, so that a second tap does not land on the buttons below it.
        Wait::Automatic => {
            let die = unpressable_die(table, &say!(table.language(), "button-rolling"));
            // After a restart, only a press lets the bot write to this board again.
            vec![die.disabled_if(table.install == Install::Bot)]
        }
        Wait::Paused => Vec::new(),
    };
    [Row::Buttons(turn), Row::Buttons(aside(table, play, wait))]
}

fn roll_or_moves(table: &Table, play: &Play) -> Vec<Button> {
    let language = table.language();
    let game = table.id;
    let step = play.game.step();
    let state = play.game.state();
    let Some(die) = state.pending_roll() else {
        let label = say!(language, "button-roll");
        return vec![Button::new(
            language,
            Control::Roll { game, step },
            &label,
            Tone::Main,
        )];
    };
    let rolled = unpressable_die(table, &say!(language, "button-rolled", die = die.pips()));
    // A button names only its piece, and so stands for that piece's first move.
    let mut moves: Vec<_> = state.moves().distinct().collect();
    moves.dedup_by_key(|one| one.piece);
    let choices = moves.into_iter().map(|one| {
        let is_good = one.is_capture() || one.to == Progress::HOME;
        let control = Control::Move {
            game,
            step,
            piece: one.piece,
        };
        let label = move_label(language, state, one);
        Button::new(
            language,
            control,
            &label,
            if is_good { Tone::Good } else { Tone::Main },
        )
    });
    [rolled].into_iter().chain(choices).collect()
}

/// A second tap on Roll lands here, so the label should be at least as wide as Roll's.
fn unpressable_die(table: &Table, label: &str) -> Button {
    Button::new(table.language(), Control::Die(table.id), label, Tone::Plain).disabled_if(true)
}

fn aside(table: &Table, play: &Play, wait: Wait) -> Vec<Button> {
    let language = table.language();
    let game = table.id;
    let button = |control, label: String, tone| Button::new(language, control, &label, tone);
    let mut buttons = vec![auto_roll(table, play)];
    if table.options.allow_hints(play.seats.players()).is_ok() {
        let is_choosing = wait.seat().is_some() && play.game.state().pending_roll().is_some();
        let hint = Control::Hint {
            game,
            step: play.game.step(),
        };
        buttons.push(
            button(hint, say!(language, "button-hint"), Tone::Plain).disabled_if(!is_choosing),
        );
    }
    if play.can_finish() {
        let finish = Control::Finish {
            game,
            revision: table.version,
        };
        buttons.push(button(finish, say!(language, "button-finish"), Tone::Plain));
    }
    let away = symbols(play, Seat::is_away);
    if wait == Wait::Paused || !away.is_empty() {
        let back = Control::Back {
            game,
            revision: table.since.0,
        };
        let label = format!("{away} {}", say!(language, "button-back"));
        buttons.push(button(back, label.trim_start().to_owned(), Tone::Good));
    }
    buttons
}

/// One button serves everybody, so where people differ it shows who has auto-roll on.
fn auto_roll(table: &Table, play: &Play) -> Button {
    let language = table.language();
    let with = symbols(play, |seat| seat.status.auto_roll);
    let state = if with.is_empty() || play.contestants().all(|seat| seat.status.auto_roll) {
        words::on_off(language, !with.is_empty())
    } else {
        with
    };
    let switches = play
        .seats
        .iter()
        .map(|seat| u64::from(seat.status.auto_roll));
    let control = Control::AutoRoll {
        game: table.id,
        revision: switches.fold(0, |revision, is_on| revision * 2 + is_on),
    };
    Button::new(
        language,
        control,
        &say!(language, "button-auto-roll", state = state),
        Tone::Plain,
    )
}

fn symbols(play: &Play, is_so: fn(&Seat<InPlay>) -> bool) -> String {
    let seats = play.contestants().filter(|seat| is_so(seat));
    seats.map(|seat| words::symbol(seat.colour)).collect()
}

/// The piece's number and what sets its move apart, such as `2 · capture Green`. Where that is
/// nothing, or is true of another choice too, the label says how far the piece then has to go.
pub fn move_label(language: Language, state: &State, one: Move) -> String {
    let to_go = say!(language, "label-to-go", count = one.to.steps_to_home());
    let mut others = state
        .moves()
        .distinct()
        .filter(|other| other.from != one.from);
    let what = match merit(language, state, one) {
        Some(what) if others.any(|other| merit(language, state, other).as_ref() == Some(&what)) => {
            words::list(language, [what, to_go])
        }
        Some(what) => what,
        None => to_go,
    };
    format!("{} · {what}", one.piece)
}

fn merit(language: Language, state: &State, one: Move) -> Option<String> {
    if let Some((victim, _)) = one.captures().next() {
        return Some(say!(
            language,
            "label-capture",
            colour = words::colour_name(language, victim)
        ));
    }
    let before = state.position();
    let mut after = *before;
    after.play_unchecked(one);
    let is_in_danger = |position| computer::is_in_danger(position, one.colour, one.piece);
    let was_on_the_ring = one.from.square(one.colour).is_some();
    let id = match one.to.spot(one.colour) {
        Spot::Home => "label-home",
        _ if one.from == Progress::BASE => "label-enter",
        _ if is_in_danger(&after) => "label-danger",
        _ if is_in_danger(before) => "label-escape",
        Spot::Column(_) if was_on_the_ring => "label-column",
        Spot::Ring(square) if before.is_safe(square) => "label-star",
        Spot::Ring(square) if after.is_block(square) => "label-block",
        _ => return None,
    };
    Some(say!(language, id))
}
