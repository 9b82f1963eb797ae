//! The buttons under a game in play.

use super::words::{self, Wording};
use super::{Button, Row, Tone, latecomers, limit, menus, move_labels, say};
use crate::discord::commands::button::{Control, move_value};
use crate::game::rules::{Move, Progress};
use crate::id::Install;
use crate::tables::table::{InPlay, Play, Seat, Selection, Table, Wait};

/// One row is left for the buttons that are not moves.
const MOST_MOVE_ROWS: usize = limit::ROWS - 1;

/// The first row is the turn's. Every other button keeps its place from one board to the next.
pub fn rows(table: &Table, play: &Play, wait: Wait, wording: &Wording<'_>) -> Vec<Row> {
    let mut rows = match wait {
        Wait::Person { .. } if play.game.state().must_move() => moves(table, play, wording),
        Wait::Person { .. } => {
            let roll = Control::Roll {
                game: table.id,
                step: play.game.step(),
            };
            let roll = Button::saying(wording.language, roll, "button-roll", Tone::Main);
            vec![Row::Buttons(vec![roll])]
        }
        Wait::Automatic => {
            let die = unpressable_die(table, &say!(wording.language, "button-rolling"));
            // After a restart, only a press lets the bot write to this board again.
            let die = die.disabled_if(table.install == Install::Bot);
            vec![Row::Buttons(vec![die])]
        }
        Wait::Paused => vec![Row::Buttons(vec![back(table, play)])],
    };
    rows.push(Row::Buttons(aside(table, play, wait)));
    // A turn that fills every row keeps them waiting until the next board.
    if rows.len() < limit::ROWS && !play.latecomers.asking.is_empty() {
        rows.push(latecomers::admit_row(table, play, wording));
    }
    rows
}

/// A row for each roll that can be played, the highest first. Four pieces have at most four
/// distinct moves with one roll, alone and in pairs, which leaves the first row room for the die.
fn moves(table: &Table, play: &Play, wording: &Wording<'_>) -> Vec<Row> {
    let language = table.language();
    let state = play.game.state();
    let choices = state.moves().distinct();
    let with_die = |die| choices.clone().filter(|one| one.die == die).collect();
    let mut by_die: Vec<Vec<Move>> = state.unspent().faces().map(with_die).collect();
    by_die.retain(|moves| !moves.is_empty());
    let overflow = (by_die.len() > MOST_MOVE_ROWS).then(|| {
        move_menu(
            table,
            play,
            wording,
            &by_die.split_off(MOST_MOVE_ROWS - 1).concat(),
        )
    });

    let dice = words::dice(language, state.unspent().iter());
    let mut rolled = Some(unpressable_die(
        table,
        &say!(language, "button-rolled", die = dice),
    ));
    let rows = by_die.into_iter().map(|moves| {
        let buttons = moves
            .into_iter()
            .map(|one| move_button(table, play, wording, one));
        Row::Buttons(rolled.take().into_iter().chain(buttons).collect())
    });
    rows.chain(overflow).collect()
}

fn move_button(table: &Table, play: &Play, wording: &Wording<'_>, one: Move) -> Button {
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
        &label(play, wording, one),
        if is_good { Tone::Good } else { Tone::Main },
    )
}

fn move_menu(table: &Table, play: &Play, wording: &Wording<'_>, moves: &[Move]) -> Row {
    let language = table.language();
    let control = Control::MoveMenu {
        game: table.id,
        step: play.game.step(),
    };
    let choices = moves.iter().map(|&one| {
        let label = label(play, wording, one);
        menus::choice(language, &move_value(one.into()), &label, None, false)
    });
    menus::menu(language, control, "menu-moves", choices, false)
}

fn label(play: &Play, wording: &Wording<'_>, one: Move) -> String {
    move_labels::label(
        wording,
        |it, seat| it.plain_name(seat),
        play.game.state(),
        one,
    )
}

/// It stands where Roll does, so its label should be at least as wide.
fn unpressable_die(table: &Table, label: &str) -> Button {
    Button::new(table.language(), Control::Die(table.id), label, Tone::Plain).disabled_if(true)
}

fn aside(table: &Table, play: &Play, wait: Wait) -> Vec<Button> {
    let language = table.language();
    let game = table.id;
    let button = |control, id| Button::saying(language, control, id, Tone::Plain);
    let mut buttons = vec![auto_roll(table, play)];
    if table.options.allow_hints(play.seats.players()).is_ok() {
        let is_choosing = wait.seat().is_some() && play.game.state().must_move();
        let step = play.game.step();
        buttons.push(button(Control::Hint { game, step }, "button-hint").disabled_if(!is_choosing));
    }
    buttons.push(button(Control::Options(game), "button-options"));
    if play.can_finish() {
        let revision = table.version;
        buttons.push(button(Control::Finish { game, revision }, "button-finish"));
    }
    if wait != Wait::Paused && !awaited_back(play).is_empty() {
        buttons.push(back(table, play));
    }
    buttons
}

/// The symbols of the seats that somebody can come back to.
fn awaited_back(play: &Play) -> String {
    let is_on_loan = |colour| play.on_loan().any(|seat| seat.colour == colour);
    symbols(play, |seat| seat.is_away() || is_on_loan(seat.colour))
}

fn back(table: &Table, play: &Play) -> Button {
    let language = table.language();
    let control = Control::Back {
        game: table.id,
        revision: table.since.0,
    };
    let label = format!("{} {}", awaited_back(play), say!(language, "button-back"));
    Button::new(language, control, label.trim_start(), Tone::Good)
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

fn symbols(play: &Play, is_so: impl Fn(&Seat<InPlay>) -> bool) -> String {
    let seats = play.contestants().filter(|seat| is_so(seat));
    seats.map(|seat| words::symbol(seat.colour)).collect()
}
