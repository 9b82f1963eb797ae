//! A tournament's message: its sign-up, and then its bracket with links to the live tables.

use super::{Wording, bracket, how, rules_line};
use crate::contests::contest::{Action, Tournament};
use crate::discord::view::{Message, Tone, say, words};
use crate::tables::table::Players;

/// This keeps the message within Discord's limit, whatever the names.
const MOST_NAMES: usize = 32;
const LEAVE: Action = Action::Leave { confirmed: false };

pub fn message(wording: &Wording<'_>, tournament: &Tournament) -> Message {
    let language = wording.language;
    let mut lines = vec![format!("### ⚔️ {}", wording.title())];
    match wording.outcome() {
        Some(outcome) => lines.push(outcome),
        None if tournament.is_drawn() => lines.extend(round(wording, tournament)),
        None => lines.extend(sign_up(wording, tournament)),
    }
    if tournament.was_foreseeable && !wording.contest.is_over() {
        lines.push(words::small(&say!(language, "tournament-restored")));
    }
    let has_picture = wording.restrictions.allow_picture() && tournament.is_drawn();
    let seal = draw_lines(wording, tournament);
    // Without a picture, the text has as much of the bracket as there is room for.
    if !has_picture {
        for line in bracket::lines(wording, tournament) {
            let longer = [&lines[..], std::slice::from_ref(&line), &seal].concat();
            if !words::fits(language, longer) {
                break;
            }
            lines.push(line);
        }
    }
    lines.extend(seal);
    let rows = if tournament.is_drawn() {
        wording.rows(
            Vec::new(),
            Some(wording.button(LEAVE, "button-withdraw", Tone::Plain)),
        )
    } else {
        let mut entering = vec![wording.button(Action::Enter, "button-enter", Tone::Good)];
        entering.extend(wording.partner_button());
        entering.push(wording.button(LEAVE, "button-leave", Tone::Plain));
        let draw = wording.button(Action::Draw, "button-draw", Tone::Main);
        wording.rows(entering, tournament.draws_at.is_none().then_some(draw))
    };
    Message {
        file: has_picture.then(|| bracket::picture(wording, tournament)),
        ..Message::public(language, lines)
    }
    .with_rows(rows)
}

fn sign_up(wording: &Wording<'_>, tournament: &Tournament) -> Vec<String> {
    let language = wording.language;
    let entered = wording.contest.entrants.all_in();
    let mut lines = vec![say!(
        language,
        "tournament-sign-up",
        rules = rules_line(language, &wording.contest.settings),
        count = entered.len(),
        most = Tournament::MOST_PEOPLE
    )];
    lines.extend((!entered.is_empty()).then(|| wording.latest_with_partners(&entered, MOST_NAMES)));
    let draws_at = tournament.draws_at.map(|at| words::soon(language, at));
    lines.extend(draws_at.map(|when| say!(language, "tournament-draws", when = when)));
    lines.push(words::small(&how(language, wording.contest)));
    lines
}

fn round(wording: &Wording<'_>, tournament: &Tournament) -> Vec<String> {
    let language = wording.language;
    let title = bracket::round_title(language, tournament, tournament.rounds.len());
    let mut lines = vec![
        [
            format!("**{title}**"),
            rules_line(language, &wording.contest.settings),
        ]
        .join(words::separator(language)),
    ];
    let tables = (1..).zip(tournament.rounds.last().into_iter().flatten());
    lines.extend(tables.filter_map(|(number, table)| {
        let thread = wording.contest.matches.get(table.game)?.stage.thread()?;
        let table = bracket::table_title(language, number);
        Some(format!("🎲 {table} {}", words::channel(language, thread)))
    }));
    lines.extend(wording.tables_without_threads());
    lines
}

/// Enough of the draw's commitment to hold the bot to it, and at the end all that checks the draw.
fn draw_lines(wording: &Wording<'_>, tournament: &Tournament) -> Vec<String> {
    let language = wording.language;
    let dice = words::Wording::new(language, Players::default());
    let commitment = tournament.commitment();
    match (&tournament.salt, wording.contest.revealed_seed()) {
        (None, _) => Vec::new(),
        (Some(_), None) => vec![dice.dice_line(words::abridged(&commitment), None)],
        (Some(salt), Some(seed)) => vec![
            dice.dice_line(&commitment, Some(salt)),
            words::small(&say!(language, "dice-seed", seed = seed)),
        ],
    }
}
