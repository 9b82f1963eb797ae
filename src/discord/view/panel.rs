//! The private panel behind a lobby's or a board's Options button.

use super::lobby::{add_computer, head_count};
use super::words::{self, Wording};
use super::{Button, Message, Note, Row, Tone, latecomers, menus, rules, say};
use crate::computer::Level;
use crate::discord::commands::button::{Control, Scope, Setting};
use crate::discord::commands::intent::Quitting;
use crate::game::rules::Arms;
use crate::id::UserId;
use crate::language::Language;
use crate::tables::table::{Lobby, Phase, Play, Table};
use crate::time::Moment;

/// The rules in words for everybody, and whichever controls that person may use.
pub fn options_panel(
    language: Language,
    table: &Table,
    user: UserId,
    is_moderator: bool,
    now: Moment,
) -> Message {
    let mut lines = rules::summary(language, &table.options);
    let rows = match &table.phase {
        Phase::Lobby(lobby) => {
            let deadline = words::later(language, table.deadline());
            lines.extend(rules::dropped(language, table.remarks.dropped));
            lines.push(words::small(&say!(
                language,
                "lobby-how",
                deadline = deadline
            )));
            let leave = Control::LeaveLobby(table.id);
            let leave = Button::saying(language, leave, "button-leave", Tone::Plain);
            if lobby.may_be_run_by(user, is_moderator, now - table.since) {
                hosts_controls(language, table, lobby, leave)
            } else {
                vec![Row::Buttons(vec![leave])]
            }
        }
        Phase::Play(play) => {
            let has_a_vote = table.has_a_seat_for(user) && play.seats.owned_by(user).is_some();
            let ways = [
                (Quitting::Leave, table.has_a_game_for(user)),
                (Quitting::Stop, has_a_vote || is_moderator),
            ];
            let open = ways.into_iter().filter(|&(_, is_open)| is_open);
            let buttons = open.map(|(how, _)| quit(language, table, how, false));
            let ask = latecomers::ask_button(language, table, user);
            vec![Row::Buttons(ask.into_iter().chain(buttons).collect())]
        }
        _ => return Note::TableGone.message(language),
    };
    let wording = Wording::new(language, table.players());
    let dice = table.commitment_and_salt();
    lines.extend(dice.map(|(commitment, salt)| wording.dice_line(&commitment, salt)));
    Message::private(language, lines).with_rows(rows)
}

/// What quitting would cost, above the red button that does it.
pub fn quit_question(language: Language, table: &Table, play: &Play, how: Quitting) -> Message {
    let id = match how {
        Quitting::Leave => "leave-question",
        Quitting::Stop if play.can_finish() => "finish-question",
        Quitting::Stop => "stop-question",
    };
    Message::private(language, [say!(language, id)])
        .with_rows([Row::Buttons(vec![quit(language, table, how, true)])])
}

fn quit(language: Language, table: &Table, how: Quitting, confirmed: bool) -> Button {
    let control = Control::Quit {
        game: table.id,
        how,
        confirmed,
    };
    let tone = if confirmed { Tone::Danger } else { Tone::Plain };
    Button::saying(language, control, &format!("button-{how}-game"), tone)
}

fn hosts_controls(language: Language, table: &Table, lobby: &Lobby, leave: Button) -> Vec<Row> {
    let (game, options) = (table.id, &table.options);
    let mut switches = vec![menus::auto_roll(language, Scope::Lobby(game), options)];
    if !options.hints_forbidden {
        let state = words::on_off(language, options.hints);
        let control = Control::Set(Scope::Lobby(game), Setting::Hints(!options.hints));
        let label = say!(language, "button-hints", state = state);
        switches.push(Button::new(language, control, &label, Tone::Plain));
    }
    for arms in Arms::ALL.into_iter().filter(|&arms| arms != lobby.arms) {
        let label = say!(language, "button-seats", count = arms.count());
        switches.push(Button::new(
            language,
            Control::Seats(game, arms),
            &label,
            Tone::Plain,
        ));
    }
    switches.push(menus::theme(language, Scope::Lobby(game), options.theme));
    let is_full = lobby.is_full();
    let add = |level| add_computer(language, table, level, "button-add-level").disabled_if(is_full);
    let revision = table.version;
    let remove = Control::RemoveComputer { game, revision };
    let remove = Button::saying(language, remove, "button-remove-computer", Tone::Plain);
    let remove = remove.disabled_if(head_count(lobby).1 == 0);
    vec![
        menus::house_rules(language, Scope::Lobby(game), options.rules),
        menus::turn_lengths(language, Scope::Lobby(game), options.turn),
        menus::languages(language, Scope::Lobby(game), Some(table.language())),
        Row::Buttons(switches),
        Row::Buttons(vec![add(Level::Easy), add(Level::Hard), remove, leave]),
    ]
}
