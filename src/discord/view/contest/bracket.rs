//! A tournament's bracket, as a picture and in words.

use super::{Wording, plain_title};
use crate::contests::contest::{DrawnTable, EntrantId, Side, Tournament};
use crate::discord::view::{Content, File, limit, say, words};
use crate::language::Language;
use crate::picture::{Bracket, BracketRound, BracketSeat, BracketTable, Name};

/// Rounds count from 1.
pub fn round_title(language: Language, tournament: &Tournament, round: usize) -> String {
    let rounds = tournament.rounds.len() + tournament.rounds_to_come().len();
    if round == rounds {
        say!(language, "tournament-final")
    } else {
        say!(language, "tournament-round", round = round, rounds = rounds)
    }
}

pub fn table_title(language: Language, number: usize) -> String {
    say!(language, "tournament-table", number = number)
}

pub fn picture(wording: &Wording<'_>, tournament: &Tournament) -> File {
    let contest = wording.contest;
    let drawn_table = |round, table: &DrawnTable| {
        let through = tournament.through(round, table, &contest.entrants);
        let seat = |&entrant: &EntrantId| {
            let name = wording.picture_name(entrant);
            if let Some(place) = medal(wording, tournament, round, entrant) {
                BracketSeat::Medal(place, name)
            } else if through.contains(&entrant) {
                BracketSeat::Through(name)
            } else if table.is_decided || !contest.entrants.is_in(entrant) {
                BracketSeat::Out(name)
            } else {
                BracketSeat::Playing(name)
            }
        };
        // The picture links each two seats, so a computer fills the place of a missing partner.
        let side = |side: Side| {
            let computer = (contest.is_in_pairs() && side.len() == 1).then(|| {
                let name = computer(wording.language);
                if table.is_decided {
                    BracketSeat::Out(name)
                } else {
                    BracketSeat::Playing(name)
                }
            });
            side.iter().map(seat).chain(computer).collect::<Vec<_>>()
        };
        let sides = contest.entrants.sides(&table.seats);
        BracketTable {
            seats: sides.into_iter().flat_map(side).collect(),
            live: !table.is_decided && !contest.is_over(),
            pairs: contest.is_in_pairs(),
        }
    };
    let open_table = |size| BracketTable {
        seats: vec![BracketSeat::Open; size],
        live: false,
        pairs: contest.is_in_pairs(),
    };
    let drawn = tournament.rounds.iter().enumerate();
    let drawn =
        drawn.map(|(round, tables)| tables.iter().map(|one| drawn_table(round, one)).collect());
    let to_come = tournament.rounds_to_come().into_iter();
    let to_come = to_come.map(|sizes| sizes.into_iter().map(open_table).collect());
    let rounds = (1..)
        .zip(drawn.chain(to_come))
        .map(|(round, tables)| BracketRound {
            title: round_title(wording.language, tournament, round),
            tables,
        });
    let bracket = Bracket {
        title: plain_title(contest),
        rounds: rounds.collect(),
        theme: contest.settings.theme,
    };
    File {
        name: "bracket.png".to_owned(),
        alt: Some(alt_text(wording, tournament)),
        content: Content::Bracket(bracket.into()),
    }
}

fn computer(language: Language) -> Name {
    let name = |language: Language| say!(language, "pairs-computer");
    Name {
        display: name(language),
        fallback: name(Language::default()),
    }
}

/// A place on the podium, which is shown in the last round that its holder played.
fn medal(
    wording: &Wording<'_>,
    tournament: &Tournament,
    round: usize,
    entrant: EntrantId,
) -> Option<u8> {
    let mut later = tournament.rounds.iter().skip(round + 1).flatten();
    let plays_later = later.any(|table| table.seats.contains(&entrant));
    let mut steps = (1..).zip(wording.contest.podium());
    let (place, _) = steps.find(|(_, side)| side.contains(&entrant))?;
    (!plays_later).then_some(place)
}

/// The bracket for a message's text: a line for each round and table, the latest round first.
pub fn lines(wording: &Wording<'_>, tournament: &Tournament) -> impl Iterator<Item = String> {
    let rounds = (0..tournament.rounds.len()).rev();
    rounds.flat_map(|round| describe(wording, tournament, round, |entrant| wording.name(entrant)))
}

/// The latest round whole, with names as long as that allows, and the earlier ones that fit.
fn alt_text(wording: &Wording<'_>, tournament: &Tournament) -> String {
    let text = |round, letters| {
        let name = |entrant| wording.clipped_name(entrant, letters);
        describe(wording, tournament, round, name).join(". ") + "."
    };
    let fits = |text: &String| words::length(text) <= limit::ALT_TEXT;
    let latest = tournament.rounds.len().saturating_sub(1);
    let letters = (1..=16).rev().find(|&letters| fits(&text(latest, letters)));
    let letters = letters.unwrap_or(1);
    let mut alt = text(latest, letters);
    for round in (0..latest).rev() {
        let longer = format!("{alt} {}", text(round, letters));
        if !fits(&longer) {
            break;
        }
        alt = longer;
    }
    words::clip(&alt, limit::ALT_TEXT)
}

/// A round's title, and each of its tables with ticks and medals as in the picture.
fn describe(
    wording: &Wording<'_>,
    tournament: &Tournament,
    round: usize,
    name: impl Fn(EntrantId) -> String,
) -> Vec<String> {
    let language = wording.language;
    let tables = (1..).zip(tournament.rounds.get(round).into_iter().flatten());
    let tables = tables.map(|(number, table)| {
        let through = tournament.through(round, table, &wording.contest.entrants);
        let seats = wording.table(&table.seats, |entrant| {
            let name = name(entrant);
            match medal(wording, tournament, round, entrant) {
                Some(place) => format!("{name} {}", words::medal(place)),
                None if through.contains(&entrant) => name + " ✓",
                None => name,
            }
        });
        format!("{}: {seats}", table_title(language, number))
    });
    let title = round_title(language, tournament, round + 1);
    [title].into_iter().chain(tables).collect()
}
