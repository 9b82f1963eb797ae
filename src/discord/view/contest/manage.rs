//! The organiser's private panel, and the questions that it asks.

use super::button;
use crate::contests::contest::{Action, Contest, Format};
use crate::discord::commands::button::Control;
use crate::discord::commands::contest::Panel;
use crate::discord::view::{Button, Message, Row, Tone, say};
use crate::id::UserId;
use crate::language::Language;

/// What the Manage button opens.
pub fn manage(language: Language, contest: &Contest, user: UserId) -> Message {
    let opens = |panel, label| {
        let control = Control::ContestPanel(contest.id, panel);
        Button::saying(language, control, label, Tone::Plain)
    };
    let is_open_night = matches!(&contest.format, Format::Night(night) if !night.is_closed);
    let close = is_open_night.then(|| opens(Panel::Close, "button-end-night"));
    let buttons = close
        .into_iter()
        .chain([opens(Panel::Cancel, "button-cancel")]);
    let removing = if contest.has_stake(user) {
        "refuse-has-stake"
    } else {
        "contest-how-to-remove"
    };
    let lines = is_open_night.then_some(ending(contest, user)).into_iter();
    let lines = lines.chain(["contest-manage", removing]);
    Message::private(language, lines.map(|id| say!(language, id)))
        .with_rows([Row::Buttons(buttons.collect())])
}

pub fn contest_panel(language: Language, contest: &Contest, user: UserId, panel: Panel) -> Message {
    let question = |id, action, label| {
        let yes = button(language, contest, action, label, Tone::Danger);
        Message::private(language, [say!(language, id)]).with_rows([Row::Buttons(vec![yes])])
    };
    match panel {
        Panel::Close if contest.has_stake(user) => {
            question("night-notice-question", Action::Close, "button-end-night")
        }
        Panel::Close => question("night-close-question", Action::Close, "button-end-night"),
        Panel::Cancel => question("contest-cancel-question", Action::Cancel, "button-cancel"),
    }
}

fn ending(contest: &Contest, user: UserId) -> &'static str {
    if contest.has_stake(user) {
        "night-manage-entrant"
    } else {
        "night-manage"
    }
}
