//! The lines that a contest posts beside its own message.

use super::{Wording, bracket};
use crate::contests::contest::{Contest, Format, News, Tournament};
use crate::discord::view::{Message, Restrictions, say, words};

/// This keeps the message within Discord's limit.
const MOST_PINGS: usize = 64;

pub fn contest_news(contest: &Contest, news: News, restrictions: Restrictions) -> Message {
    let wording = Wording::new(contest, restrictions);
    match (news, &contest.format) {
        (News::Round(number), Format::Tournament(tournament)) => {
            round(&wording, tournament, number)
        }
        _ => no_more_tables(&wording),
    }
}

/// The line stays as it is, so it holds no name that a removal would have to take away.
fn round(wording: &Wording<'_>, tournament: &Tournament, number: usize) -> Message {
    let (entrants, language) = (&wording.contest.entrants, wording.language);
    let title = bracket::round_title(language, tournament, number);
    let tables = tournament.rounds.last().into_iter().flatten();
    let (byes, tables): (Vec<_>, Vec<_>) = tables.partition(|table| table.is_bye(entrants));
    let people: usize = tables.iter().map(|table| table.seats.len()).sum();
    let mut lines = vec![
        format!("⚔️ **{title}**"),
        say!(
            language,
            "news-round",
            people = people,
            tables = tables.len()
        ),
    ];
    // No table will call them.
    let resting = byes.iter().flat_map(|bye| entrants.people_in(&bye.seats));
    let pings: Vec<_> = resting.map(|person| person.id).collect();
    if !pings.is_empty() {
        let players = wording.together(pings.iter().map(|&it| words::mention(language, it)));
        lines.push(say!(language, "pairs-bye", players = players));
    }
    Message {
        pings,
        ..Message::public(language, lines)
    }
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
