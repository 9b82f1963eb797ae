//! A table's message before its game.

use super::words::{self, Wording};
use super::{Button, Message, Row, Tone, limit, menus, room, rules, say};
use crate::computer::Level;
use crate::discord::commands::button::{Control, Scope};
use crate::game::rules::{Colour, Colours};
use crate::language::Language;
use crate::tables::length;
use crate::tables::table::{
    Beginning, Change, Closure, InLobby, Invitation, Lobby, Player, ReadyCheck, Seat, Table,
};

pub fn lobby(table: &Table, lobby: &Lobby, wording: &Wording<'_>) -> Message {
    let language = wording.language;
    let title = if lobby.rematch_of.is_some() {
        "lobby-rematch"
    } else {
        "lobby-title"
    };
    let mode = rules::rules_name(language, table.options.rules);
    let mut lines = vec![format!("### {}", say!(language, title, mode = mode))];
    lines.extend(seat_lines(table, lobby, wording));
    let friends = lobby.invitations.iter().filter(|it| !it.asked);
    lines.extend(friends.flat_map(|it| invited(it, wording)));
    // A host is otherwise pinged only by a lobby that has just opened in a thread.
    if let Some(line) = room::waiting_line(lobby, wording) {
        lines.push(line);
    } else if wording
        .ping
        .is_some_and(|ping| ping.seat.is_some() && ping.version > 1)
    {
        lines.push(say!(language, "lobby-company"));
    }
    lines.extend(rules::extras(language, &table.options).map(|extras| words::small(&extras)));
    lines.extend(room::length_line(table, lobby));
    lines.extend(rules::dropped(language, table.remarks.dropped));
    lines.extend(wording.warnings());
    let (people, computers) = head_count(lobby);
    let [seating, more_seating] = seating(table, lobby);
    Message::public(language, lines).with_rows([
        Row::Buttons(seating),
        Row::Buttons(more_seating),
        menus::modes(
            language,
            Scope::Lobby(table.id),
            &table.options,
            people,
            computers,
        ),
        Row::Buttons(starts(table, lobby)),
    ])
}

/// A table with fixed seats before its game, where all that there is to do is to be ready.
pub fn ready_check(table: &Table, check: &ReadyCheck, wording: &Wording<'_>) -> Message {
    let language = wording.language;
    let mode = rules::rules_name(language, table.options.rules);
    let mut lines = vec![format!(
        "### {}",
        say!(language, "ready-title", mode = mode)
    )];
    let describe = |colour| {
        let is_ready = check.seats.get(colour).is_some_and(|it| it.status.ready);
        let mark = if is_ready { "✅" } else { "⏳" };
        format!("{mark} {}", wording.player(colour))
    };
    if table.options.rules.teams {
        let team = |one: Colour| [one, one.partner()].map(describe).join(" 🤝 ");
        lines.extend([Colour::Red, Colour::Green].map(team));
    } else {
        lines.extend(check.seats.colours().iter().map(describe));
    }
    let when = words::soon(language, table.deadline());
    let how = match table.policy.beginning {
        Beginning::RollCall => "roll-call-how",
        _ => "ready-how",
    };
    lines.push(say!(language, how, when = when));
    lines.extend(wording.warnings());
    Message::public(language, lines).with_rows([Row::Buttons(vec![ready(table, 1)])])
}

/// What is left of a table that never became a game.
pub fn closed(table: &Table, why: Closure) -> Message {
    let language = table.language();
    if table.policy.beginning == Beginning::RollCall && why != Closure::CalledOff {
        let channel = words::channel(language, table.parent.unwrap_or(table.venue.channel));
        return Message::public(
            language,
            [say!(language, "roll-call-failed", channel = channel)],
        );
    }
    let id = match why {
        Closure::CalledOff if table.policy.beginning == Beginning::RollCall => "lobby-closed",
        Closure::GivenUp => "lobby-closed",
        Closure::Walkover => "ready-walkover",
        Closure::CalledOff => "ready-called-off",
    };
    Message::public(language, [say!(language, id)])
}

fn ready(table: &Table, asked_at: u64) -> Button {
    let game = table.id;
    let control = Control::Ready { game, asked_at };
    Button::saying(table.language(), control, "button-ready", Tone::Good)
}

pub fn head_count(lobby: &Lobby) -> (usize, usize) {
    let people = lobby.seats.players().people().count();
    (people, lobby.seats.len() - people)
}

/// Two to a line. In a team game those are partners.
fn seat_lines(table: &Table, lobby: &Lobby, wording: &Wording<'_>) -> Vec<String> {
    let language = wording.language;
    let describe = |seat: &Seat<InLobby>| {
        let player = match seat.player.person() {
            _ if !lobby.may_be_moved(seat) => wording.player(seat.colour),
            Some(person) => {
                let name = wording
                    .mention(person)
                    .unwrap_or_else(|| wording.person(person));
                format!("{}👤 {name}", words::direction_mark(language))
            }
            None => "🤖".to_owned(),
        };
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
            .map(|one| pair(&[one, one.partner()], &between))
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

fn invited(invitation: &Invitation, wording: &Wording<'_>) -> impl Iterator<Item = String> {
    let (language, friend) = (wording.language, &invitation.friend);
    let friend = wording
        .mention(friend)
        .unwrap_or_else(|| wording.person(friend));
    let until = words::countdown(language, invitation.until);
    let kept = format!(
        "{} ⏳ {until}",
        say!(language, "lobby-invited", friend = friend)
    );
    let unpinged = (invitation.pinged_at.is_none()).then(|| say!(language, "lobby-not-pinged"));
    [kept]
        .into_iter()
        .chain(unpinged.map(|it| words::small(&it)))
}

/// A colour that is taken keeps its button's place, so that the others stay under the finger.
/// More colours than a row holds are shared evenly between two.
fn seating(table: &Table, lobby: &Lobby) -> [Vec<Button>; 2] {
    let language = table.language();
    let open = lobby.open_colours();
    let join = |colour| {
        let (control, label) = (
            Control::Join(table.id, colour),
            words::colour(language, colour),
        );
        Button::new(language, control, &label, Tone::Main).disabled_if(!open.contains(colour))
    };
    let is_anybody_awaited = lobby.seats.iter().any(|seat| !seat.status.ready);
    let mut buttons = Vec::from_iter(is_anybody_awaited.then(|| ready(table, lobby.asked_at)));
    buttons.extend(room::offer(table, lobby));
    if open == Colours::NONE || lobby.waiting().next().is_some() {
        return [buttons, Vec::new()];
    }
    let count = lobby.arms.count();
    let in_first_row = if count < limit::BUTTONS {
        count
    } else {
        count / 2
    };
    let mut colours = lobby.arms.colours().iter().map(join);
    buttons.extend(colours.by_ref().take(in_first_row));
    [buttons, colours.collect()]
}

fn starts(table: &Table, lobby: &Lobby) -> Vec<Button> {
    let language = table.language();
    let (people, computers) = head_count(lobby);
    let start = |control, id, options, tone| {
        let label = say!(
            language,
            id,
            minutes = length::minutes(&options, people, computers)
        );
        Button::new(language, control, &label, tone)
    };
    let fast = table
        .options
        .with(&[Change::Fast(true)])
        .ok()
        .filter(|&fast| fast != table.options);
    let sprint = room::sprint(table, lobby);
    // Where the whole game is very long, the short ways stand out.
    let tone = if fast.is_some() && sprint.is_some() {
        Tone::Plain
    } else {
        Tone::Good
    };
    let mut buttons = vec![start(
        Control::Begin(table.id),
        "button-start",
        table.options,
        tone,
    )];
    buttons
        .extend(fast.map(|fast| start(Control::Fast(table.id), "button-fast", fast, Tone::Good)));
    buttons.extend(sprint);
    let button = |control, id| Button::saying(language, control, id, Tone::Plain);
    buttons.push(button(Control::Options(table.id), "button-options"));
    if !lobby.is_full() {
        buttons.push(add_computer(
            language,
            table,
            Level::Normal,
            "button-add-computer",
        ));
    } else if table.options.rules.teams {
        let (game, revision) = (table.id, table.version);
        buttons.push(button(
            Control::SwapPartners { game, revision },
            "button-swap-partners",
        ));
    }
    buttons.extend(room::ask(table, lobby));
    buttons
}

pub fn add_computer(language: Language, table: &Table, level: Level, id: &str) -> Button {
    let control = Control::AddComputer {
        game: table.id,
        revision: table.version,
        level,
    };
    let label = say!(language, id, level = words::level(language, level));
    Button::new(language, control, &label, Tone::Plain)
}
