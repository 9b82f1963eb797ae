//! The lines that a contest posts beside its own message.

use super::{Wording, bracket};
use crate::contests::contest::{Contest, Format, News, Tournament};
use crate::discord::view::{Message, Restrictions, say, words};

/// A round with more tables is only counted.
const MOST_TABLES: usize = 4;
/// This keeps the message within Discord's limit.
const MOST_PINGS: usize = 64;

pub fn contest_news(contest: &Contest, news: News, restrictions: Restrictions) -> Message {
    let wording = Wording::new(contest, restrictions);
    match (news, &contest.format) {
        (News::Round(number), Format::Tournament(tournament)) => {
            Message::public(wording.language, round(&wording, tournament, number))
        }
        _ => no_more_tables(&wording),
    }
}

fn round(wording: &Wording<'_>, tournament: &Tournament, number: usize) -> Vec<String> {
    let language = wording.language;
    let title = format!(
        "⚔️ **{}**",
        bracket::round_title(language, tournament, number)
    );
    let tables = tournament.rounds.last().into_iter().flatten();
    let (byes, tables): (Vec<_>, Vec<_>) =
        tables.partition(|table| table.is_bye(&wording.contest.entrants));
    let mut lines = vec![title];
    if tables.len() <= MOST_TABLES {
        let names = tables
            .iter()
            .map(|it| wording.table(&it.seats, |one| wording.name(one)));
        lines.extend(names.map(|names| format!("🎲 {names}")));
    } else {
        let people: usize = tables.iter().map(|table| table.seats.len()).sum();
        lines.push(say!(
            language,
            "news-round",
            people = people,
            tables = tables.len()
        ));
    }
    let bye = |players| say!(language, "pairs-bye", players = players);
    lines.extend(byes.iter().map(|table| bye(wording.side(&table.seats))));
    lines
}

fn no_more_tables(wording: &Wording<'_>) -> Message {
    let (contest, language) = (wording.contest, wording.language);
    let waiting = contest.left_waiting();
    let people = contest.entrants.people_in(&waiting).take(MOST_PINGS);
    let pings: Vec<_> = people.map(|person| person.id).collect();
    let mentions = pings.iter().map(|&user| words::mention(language, user));
    let people = words::list(
        language,
        mentions.chain(wording.more(waiting.len() - pings.len())),
    );
    let id = match &contest.format {
        _ if wording.has_nobody_come() => "news-nobody-came",
        Format::Night(night) if night.is_closed => "news-closed",
        _ => "news-cancelled",
    };
    let line = say!(language, id, people = people, name = wording.title());
    Message {
        pings,
        ..Message::public(language, [line])
    }
}
