//! The buttons under a game in play.

use super::{Button, Row, Tone, limit, menus, move_labels, say, words};
use crate::discord::commands::button::{Control, move_value};
use crate::game::rules::{Move, Progress};
use crate::id::Install;
use crate::tables::table::{InPlay, Play, Seat, Selection, Table, Wait};

/// One row is left for the buttons that are not moves.
const MOST_MOVE_ROWS: usize = limit::ROWS - 1;

pub fn rows(table: &Table, play: &Play, wait: Wait) -> Vec<Row> {
    let language = table.language();
    let mut rows = match wait {
        Wait::Person { .. } if play.game.state().must_move() => moves(table, play),
        Wait::Person { .. } => {
            let roll = Control::Roll {
                game: table.id,
                step: play.game.step(),
            };
            let label = say!(language, "button-roll");
            vec![Row::Buttons(vec![Button::new(
                language,
                roll,
                &label,
                Tone::Main,
            )])]
        }
        // The row stays, so that a second tap does not land on the buttons below it.
        Wait::Automatic => {
            let die = unpressable_die(table, &say!(language, "button-rolling"));
            // After a restart, only a press lets the bot write to this board again.
            let die = die.disabled_if(table.install == Install::Bot);
            vec![Row::Buttons(vec![die])]
        }
        Wait::Paused => Vec::new(),
    };
    rows.push(Row::Buttons(aside(table, play, wait)));
    rows
}

/// A row for each roll that can be played, the highest first. Four pieces have at most four
/// distinct moves with one roll, alone and in pairs, which leaves the first row room for the die.
fn moves(table: &Table, play: &Play) -> Vec<Row> {
    let language = table.language();
    let state = play.game.state();
    let choices = state.moves().distinct();
    let with_die = |die| choices.clone().filter(|one| one.die == die).collect();
    let mut by_die: Vec<Vec<Move>> = state.unspent().faces().map(with_die).collect();
    by_die.retain(|moves| !moves.is_empty());
    let overflow = (by_die.len() > MOST_MOVE_ROWS)
        .then(|| move_menu(table, play, &by_die.split_off(MOST_MOVE_ROWS - 1).concat()));

    let dice = words::dice(language, state.unspent().iter());
    let mut rolled = Some(unpressable_die(
        table,
        &say!(language, "button-rolled", die = dice),
    ));
    let rows = by_die.into_iter().map(|moves| {
        let buttons = moves.into_iter().map(|one| move_button(table, play, one));
        Row::Buttons(rolled.take().into_iter().chain(buttons).collect())
    });
    rows.chain(overflow).collect()
}

fn move_button(table: &Table, play: &Play, one: Move) -> Button {
    let language = table.language();
    let control = Control::Move {
        game: table.id,
        step: play.game.step(),
        selection: Selection {
            die: play.game.rules().roll_first.then_some(one.die),
            ..one.into()
        },
    };
    let is_good = one.is_capture() || one.to == Progress::HOME;
    Button::new(
        language,
        control,
        &move_labels::label(language, play.game.state(), one),
        if is_good { Tone::Good } else { Tone::Main },
    )
}

fn move_menu(table: &Table, play: &Play, moves: &[Move]) -> Row {
    let language = table.language();
    let control = Control::MoveMenu {
        game: table.id,
        step: play.game.step(),
    };
    let choices = moves.iter().map(|&one| {
        let label = move_labels::label(language, play.game.state(), one);
        menus::choice(language, &move_value(one.into()), &label, None, false)
    });
    menus::menu(language, control, "menu-moves", choices, false)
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
        let is_choosing = wait.seat().is_some() && play.game.state().must_move();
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
