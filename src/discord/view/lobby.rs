//! The lobby's message, and the private panel that holds the rest of its options.

use super::words::{self, Wording};
use super::{Button, Message, Row, Tone, limit, menus, result, rules, say};
use crate::computer::Level;
use crate::discord::commands::button::{Control, Setting};
use crate::game::rules::{Colour, Colours};
use crate::language::Language;
use crate::tables::length;
use crate::tables::table::{Change, Closure, InLobby, Lobby, Player, ReadyCheck, Seat, Table};

pub fn lobby(table: &Table, lobby: &Lobby, wording: &Wording<'_>) -> Message {
    let language = wording.language;
    let title = if lobby.rematch_of.is_some() {
        "lobby-rematch"
    } else {
        "lobby-title"
    };
    let mode = rules::rules_name(language, table.options.rules);
    let mut lines = vec![format!("### {}", say!(language, title, mode = mode))];
    lines.extend(seats(table, lobby, wording));
    lines.extend(rules::extras(language, &table.options).map(|extras| words::small(&extras)));
    lines.extend(wording.warnings());
    lines.push(commitment(language, &lobby.commitment));
    let (people, computers) = head_count(lobby);
    Message::public(language, lines).with_rows([
        Row::Buttons(seating(table, lobby)),
        menus::modes(language, Some(table.id), &table.options, people, computers),
        Row::Buttons(starts(table, lobby)),
    ])
}

/// A tournament's table before its game, where all that there is to do is to be ready.
pub fn ready_check(table: &Table, check: &ReadyCheck, wording: &Wording<'_>) -> Message {
    let language = wording.language;
    let mode = rules::rules_name(language, table.options.rules);
    let mut lines = vec![format!(
        "### {}",
        say!(language, "ready-title", mode = mode)
    )];
    lines.extend(check.seats.iter().map(|seat| {
        let mark = if seat.status.ready { "✅" } else { "⏳" };
        format!("{mark} {}", wording.player(seat.colour))
    }));
    let when = words::countdown(table.deadline());
    lines.push(say!(language, "ready-how", when = when));
    lines.extend(wording.warnings());
    lines.push(commitment(language, &check.commitment));
    Message::public(language, lines).with_rows([Row::Buttons(vec![ready(table, 1)])])
}

/// What is left of a table that never became a game.
pub fn closed(table: &Table, why: Closure) -> Message {
    let language = table.language();
    let id = match why {
        Closure::GivenUp => "lobby-closed",
        Closure::Walkover => "ready-walkover",
        Closure::CalledOff => "ready-called-off",
    };
    let back = table.policy.sequel.contest();
    let back = back.map(|contest| result::way_back(language, contest));
    Message::public(language, [say!(language, id)].into_iter().chain(back))
}

fn commitment(language: Language, commitment: &str) -> String {
    words::small(&say!(language, "dice-commitment", commitment = commitment))
}

fn ready(table: &Table, asked_at: u64) -> Button {
    let language = table.language();
    let control = Control::Ready {
        game: table.id,
        asked_at,
    };
    Button::new(
        language,
        control,
        &say!(language, "button-ready"),
        Tone::Good,
    )
}

fn head_count(lobby: &Lobby) -> (usize, usize) {
    let people = lobby.seats.players().people().count();
    (people, lobby.seats.len() - people)
}

/// Two to a line. In a team game those are partners.
fn seats(table: &Table, lobby: &Lobby, wording: &Wording<'_>) -> Vec<String> {
    let language = wording.language;
    let describe = |seat: &Seat<InLobby>| {
        let player = wording.player(seat.colour);
        match seat.player {
            Player::Computer(level) => format!("{player} {}", words::level(language, level)),
            _ if !seat.status.ready => say!(language, "lobby-awaited", player = player),
            _ if seat.belongs_to(lobby.host) => say!(language, "lobby-host", player = player),
            _ => player,
        }
    };
    let pair = |colours: &[Colour], between: &str| {
        let seats = colours.iter().filter_map(|&colour| lobby.seats.get(colour));
        seats.map(describe).collect::<Vec<_>>().join(between)
    };
    let mut lines: Vec<_> = if table.options.rules.teams {
        let between = format!("{} 🤝 ", words::direction_mark(language));
        [Colour::Red, Colour::Green]
            .map(|one| pair(&[one, one.opposite()], &between))
            .into()
    } else {
        let colours: Vec<_> = lobby.seats.colours().into();
        colours
            .chunks(2)
            .map(|two| pair(two, words::separator(language)))
            .collect()
    };
    lines.retain(|line| !line.is_empty());
    lines
}

fn seating(table: &Table, lobby: &Lobby) -> Vec<Button> {
    let language = table.language();
    let game = table.id;
    let button = |control, label: String, tone| Button::new(language, control, &label, tone);
    let mut buttons = Vec::new();
    if lobby.seats.iter().any(|seat| !seat.status.ready) {
        buttons.push(ready(table, lobby.asked_at));
    }
    buttons.extend(lobby.open_colours().iter().map(|colour| {
        button(
            Control::Join(game, colour),
            words::colour(language, colour),
            Tone::Main,
        )
    }));
    // Once every seat of a rematch is open, its colours fill the row.
    if lobby.seats.colours() != Colours::ALL && buttons.len() < limit::BUTTONS {
        buttons.push(add_computer(
            language,
            table,
            Level::Normal,
            "button-add-computer",
        ));
    } else if table.options.rules.teams && buttons.len() < limit::BUTTONS {
        let swap = Control::SwapPartners {
            game,
            revision: table.version,
        };
        buttons.push(button(
            swap,
            say!(language, "button-swap-partners"),
            Tone::Plain,
        ));
    }
    buttons
}

fn starts(table: &Table, lobby: &Lobby) -> Vec<Button> {
    let language = table.language();
    let (people, computers) = head_count(lobby);
    let start = |control, id, options| {
        let label = say!(
            language,
            id,
            minutes = length::minutes(&options, people, computers)
        );
        Button::new(language, control, &label, Tone::Good)
    };
    let mut buttons = vec![start(
        Control::Begin(table.id),
        "button-start",
        table.options,
    )];
    let fast = table
        .options
        .with(&[Change::Fast(true)])
        .ok()
        .filter(|&fast| fast != table.options);
    buttons.extend(fast.map(|fast| start(Control::Fast(table.id), "button-fast", fast)));
    let label = say!(language, "button-options");
    buttons.push(Button::new(
        language,
        Control::Options(table.id),
        &label,
        Tone::Plain,
    ));
    buttons
}

fn add_computer(language: Language, table: &Table, level: Level, id: &str) -> Button {
    let control = Control::AddComputer {
        game: table.id,
        revision: table.version,
        level,
    };
    let label = say!(language, id, level = words::level(language, level));
    Button::new(language, control, &label, Tone::Plain)
}

/// The rules in words and a way out for everybody, and the controls for whoever may use them.
pub fn options_panel(
    language: Language,
    table: &Table,
    lobby: &Lobby,
    may_change: bool,
) -> Message {
    let game = table.id;
    let options = &table.options;
    let button = |control, label: String, tone| Button::new(language, control, &label, tone);
    let mut lines = rules::summary(language, options);
    let deadline = words::countdown(table.deadline());
    lines.push(words::small(&say!(
        language,
        "lobby-how",
        deadline = deadline
    )));
    let message = Message::private(language, lines);
    let leave = button(
        Control::Leave(game),
        say!(language, "button-leave"),
        Tone::Danger,
    );
    if !may_change {
        return message.with_rows([Row::Buttons(vec![leave])]);
    }
    let mut switches = vec![menus::auto_roll(language, Some(game), options)];
    if !options.hints_forbidden {
        let label = say!(
            language,
            "button-hints",
            state = words::on_off(language, options.hints)
        );
        switches.push(button(
            Control::Set(Some(game), Setting::Hints(!options.hints)),
            label,
            Tone::Plain,
        ));
    }
    let mut seating = Vec::new();
    if lobby.seats.colours() != Colours::ALL {
        let add = |level| add_computer(language, table, level, "button-add-level");
        seating.extend([Level::Easy, Level::Hard].map(add));
    }
    if head_count(lobby).1 > 0 {
        let remove = Control::RemoveComputer {
            game,
            revision: table.version,
        };
        seating.push(button(
            remove,
            say!(language, "button-remove-computer"),
            Tone::Plain,
        ));
    }
    seating.push(leave);
    message.with_rows([
        menus::house_rules(language, Some(game), options.rules),
        menus::turn_lengths(language, Some(game), options.turn),
        menus::languages(language, Some(game), Some(table.language())),
        Row::Buttons(switches),
        Row::Buttons(seating),
    ])
}
