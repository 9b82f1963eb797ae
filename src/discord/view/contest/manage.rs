//! A contest's private panels: the organiser's, and the questions that it asks.

use super::{Wording, button, contest_options, panel_button, partner};
use crate::contests::contest::{Action, Contest, ContestRequest, Format, Match, Refusal, Stage};
use crate::discord::commands::button::Control;
use crate::discord::commands::contest::{ContestControl, Panel};
use crate::discord::view::{Button, Message, Note, Row, Tone, contest_refusal, menus, say, words};
use crate::id::{GameId, UserId};
use crate::language::Language;

/// Four names of this length fit a menu's label, even if they are all emoji.
const LETTERS: usize = 8;

/// What the Manage button opens.
pub fn manage(language: Language, contest: &Contest, user: UserId) -> Message {
    let opens = |panel, label| panel_button(language, contest, panel, label);
    let is_open_night = matches!(&contest.format, Format::Night(night) if !night.is_closed);
    let close = is_open_night.then(|| opens(Panel::Close, "button-end-night"));
    let buttons = [opens(Panel::Options, "button-options")]
        .into_iter()
        .chain(close)
        .chain([opens(Panel::Cancel, "button-cancel")]);
    let tables = tables(language, contest).filter(|_| !contest.has_stake(user));
    let removing = if contest.has_stake(user) {
        "refuse-has-stake"
    } else {
        "contest-how-to-remove"
    };
    let lines = is_open_night.then_some(ending(contest, user)).into_iter();
    let lines = lines.chain(["contest-manage", removing]);
    Message::private(language, lines.map(|id| say!(language, id)))
        .with_rows(tables.into_iter().chain([Row::Buttons(buttons.collect())]))
}

pub fn contest_panel(
    language: Language,
    contest: &Contest,
    request: &ContestRequest,
    panel: Panel,
) -> Message {
    let user = request.person.id;
    let question = |id, action, label| {
        let yes = button(language, contest, action, label, Tone::Danger);
        Message::private(language, [say!(language, id)]).with_rows([Row::Buttons(vec![yes])])
    };
    match panel {
        Panel::Options => contest_options(language, contest, contest.may_be_run_by(request)),
        Panel::Partner if !contest.is_in_pairs() => partner::no_pairs_here(language),
        Panel::Partner => partner::panel(language, contest, user),
        Panel::StopTable(_) if contest.has_stake(user) => {
            contest_refusal(language, Refusal::HasStake, contest)
        }
        Panel::StopTable(game) => stop_question(language, contest, game)
            .unwrap_or_else(|| Note::TableGone.message(language)),
        Panel::Close if contest.has_stake(user) => {
            question("night-notice-question", Action::Close, "button-end-night")
        }
        Panel::Close => question("night-close-question", Action::Close, "button-end-night"),
        Panel::Cancel => question("contest-cancel-question", Action::Cancel, "button-cancel"),
    }
}

pub fn table_stopped(language: Language) -> Message {
    Message::private(language, [say!(language, "contest-stopped")])
}

fn stop_question(language: Language, contest: &Contest, game: GameId) -> Option<Message> {
    let thread = words::channel(language, contest.matches.get(game)?.stage.thread()?);
    let control = Control::OfContest(contest.id, ContestControl::StopTable(game));
    let yes = Button::saying(language, control, "button-stop-game", Tone::Danger);
    let question = say!(language, "contest-stop-question", thread = thread);
    Some(Message::private(language, [question]).with_rows([Row::Buttons(vec![yes])]))
}

/// The open tables, the oldest first, since those are the likeliest to be stuck.
fn tables(language: Language, contest: &Contest) -> Option<Row> {
    let wording = Wording::to_reader(contest, language);
    let choice = |table: &Match| {
        let names = wording.table(&table.seats, |one| wording.clipped_name(one, LETTERS));
        menus::choice(
            language,
            &table.game.to_string(),
            &format!("🎲 {names}"),
            None,
            false,
        )
    };
    let open = contest
        .matches
        .iter()
        .filter(|it| matches!(it.stage, Stage::Open(_)));
    let choices: Vec<_> = open.map(choice).take(menus::MOST_CHOICES).collect();
    let control = Control::OfContest(contest.id, ContestControl::TableMenu);
    (!choices.is_empty())
        .then(|| menus::menu(language, control, "contest-stop-menu", choices, false))
}

fn ending(contest: &Contest, user: UserId) -> &'static str {
    if contest.has_stake(user) {
        "night-manage-entrant"
    } else {
        "night-manage"
    }
}
