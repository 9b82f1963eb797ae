//! The lobby's message.

use super::say;
use super::words::{self, Wording};
use super::{Button, Message, Row, Tone, menus, rules};
use crate::computer::Level;
use crate::discord::commands::button::{Control, Setting};
use crate::game::rules::{Colour, Colours};
use crate::tables::table::{Lobby, Table};

pub fn lobby(table: &Table, lobby: &Lobby, wording: &Wording<'_>) -> Message {
    let language = wording.language;
    let title = if lobby.rematch_of.is_some() {
        "lobby-rematch"
    } else {
        "lobby-title"
    };
    let mut lines = vec![format!("### {}", say!(language, title))];
    lines.extend(Colour::ALL.map(|colour| match lobby.seats.get(colour) {
        Some(seat) if seat.belongs_to(lobby.host) => {
            say!(language, "lobby-host", player = wording.mention(colour))
        }
        Some(seat) if !seat.status.ready => {
            say!(language, "lobby-awaited", player = wording.mention(colour))
        }
        Some(_) => wording.mention(colour),
        None => say!(
            language,
            "lobby-free",
            colour = words::colour(language, colour)
        ),
    }));
    lines.extend(rules::summary(language, &table.options));
    lines.extend(wording.warnings());
    lines.push(words::small(&say!(
        language,
        "lobby-how",
        deadline = words::countdown(table.deadline())
    )));
    lines.push(words::small(&say!(
        language,
        "dice-commitment",
        commitment = &lobby.commitment
    )));
    Message::public(language, lines).with_rows(rows(table, lobby))
}

fn rows(table: &Table, lobby: &Lobby) -> [Row; 5] {
    let (language, game, revision, options) =
        (table.language(), table.id, table.version, &table.options);
    let button = |control, label: String, tone| Button::new(language, control, &label, tone);
    let free = Colour::ALL
        .into_iter()
        .filter(|&colour| lobby.seats.get(colour).is_none());
    let mut seating: Vec<_> = free
        .map(|colour| {
            button(
                Control::Join(game, colour),
                words::colour(language, colour),
                Tone::Main,
            )
        })
        .collect();
    if lobby.seats.iter().any(|seat| !seat.status.ready) {
        seating.push(button(
            Control::Ready(game),
            say!(language, "button-ready"),
            Tone::Main,
        ));
    }
    let mut computers = Vec::new();
    if lobby.seats.colours() != Colours::ALL {
        // The usual level comes first.
        computers.extend([Level::Normal, Level::Easy, Level::Hard].map(|level| {
            let label = say!(
                language,
                "button-add-computer",
                level = words::level(language, level)
            );
            button(
                Control::AddComputer {
                    game,
                    revision,
                    level,
                },
                label,
                Tone::Plain,
            )
        }));
    }
    if lobby.seats.iter().any(|seat| seat.player.level().is_some()) {
        computers.push(button(
            Control::RemoveComputer { game, revision },
            say!(language, "button-remove-computer"),
            Tone::Plain,
        ));
    }
    let mut last = menus::pace_buttons(language, Some(game), options);
    if !options.hints_forbidden {
        let label = say!(
            language,
            "button-hints",
            state = words::on_off(language, options.hints)
        );
        last.push(button(
            Control::Set(Some(game), Setting::Hints(!options.hints)),
            label,
            Tone::Plain,
        ));
    }
    last.push(button(
        Control::Leave(game),
        say!(language, "button-leave"),
        Tone::Danger,
    ));
    last.push(button(
        Control::Begin(game),
        say!(language, "button-start"),
        Tone::Good,
    ));
    [
        Row::Buttons(seating),
        Row::Buttons(computers),
        menus::modes(language, Some(game), options.rules),
        menus::house_rules(language, Some(game), options.rules),
        Row::Buttons(last),
    ]
}
