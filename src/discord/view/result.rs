//! The last board of a game, and how to check its dice.

use super::positions::picture;
use super::words::{self, Wording};
use super::{Button, Message, Row, Tone, say};
use crate::contests::contest::Action;
use crate::discord::commands::button::Control;
use crate::game::rules::{Colour, Ending, Game, Outcome};
use crate::language::Language;
use crate::tables::table::{ContestKind, CutShort, Ended, Finished, PartOf};

/// How much of the play the last picture shows.
const LAST_EVENTS: usize = 6;

pub fn last_board(
    ended: &Ended,
    contest: Option<PartOf>,
    from: usize,
    wording: &Wording<'_>,
) -> Message {
    let language = wording.language;
    let Finished { id, game, .. } = &ended.finished;
    let (headline, places) = match contest {
        Some(_) => as_a_contest_ranks(&ended.finished, wording),
        None => (headline(game, wording), places(game)),
    };
    let mut lines = vec![format!("### {headline}")];
    lines.extend(how_it_ended(ended, wording).map(|line| words::small(&line)));
    lines.extend(
        places
            .into_iter()
            .map(|(seat, rank)| place(ended, seat, rank, wording)),
    );
    let through = contest
        .map(|contest| contest.going_through)
        .filter(|&count| count > 0);
    lines.extend(through.map(|count| say!(language, "tournament-through", count = count)));
    lines.extend(contest.map(|contest| {
        let id = match contest.kind {
            ContestKind::Night => "night-back",
            ContestKind::Tournament => "tournament-back",
        };
        say!(language, id, channel = words::channel(contest.channel))
    }));
    lines.extend(wording.warnings());
    // Computers left alone finish at once, and all their trails would hide the result.
    let from = from.max(game.step().saturating_sub(LAST_EVENTS));
    let button = |control, id, tone| Button::new(language, control, &say!(language, id), tone);
    let again = match contest.map(|contest| (contest.kind, contest.id)) {
        None => Some(button(Control::Rematch(*id), "button-rematch", Tone::Main)),
        Some((ContestKind::Night, night)) => {
            let enter = Control::Contest(night, Action::Enter);
            Some(button(enter, "button-play-again", Tone::Good))
        }
        Some((ContestKind::Tournament, _)) => None,
    };
    let buttons = again.into_iter().chain([
        button(Control::Highlights(*id), "button-highlights", Tone::Plain),
        button(Control::Review(*id), "button-review", Tone::Plain),
        button(Control::Dice(*id), "button-dice", Tone::Plain),
    ]);
    Message {
        file: wording
            .restrictions
            .allow_picture()
            .then(|| picture(game, from, wording)),
        ..Message::public(language, lines)
    }
    .with_rows([Row::Buttons(buttons.collect())])
}

/// The seats in order, each with its place if it has one.
type Places = Vec<(Colour, Option<u8>)>;

fn places(game: &Game) -> Places {
    let mut places: Places = game
        .seats()
        .iter()
        .map(|seat| (seat, game.place(seat)))
        .collect();
    // Only leavers have a place in a stopped game, and they come after those without one.
    places.sort_by_key(|&(seat, place)| (place, game.has_left(seat)));
    places
}

/// The headline and the places of a game that has a winner however it ended.
fn as_a_contest_ranks(finished: &Finished, wording: &Wording<'_>) -> (String, Places) {
    let ranking = finished.ranking();
    let headline = match ranking.first().filter(|&&seat| !finished.never_came(seat)) {
        Some(&winner) => say!(wording.language, "end-won", player = wording.name(winner)),
        None => say!(wording.language, "end-stopped"),
    };
    (headline, ranking.into_iter().zip((1..).map(Some)).collect())
}

fn headline(game: &Game, wording: &Wording<'_>) -> String {
    let language = wording.language;
    let first = game
        .seats()
        .iter()
        .filter(|&seat| game.state().place(seat) == Some(1));
    let (stayed, left): (Vec<_>, Vec<_>) = first.partition(|&seat| !game.has_left(seat));
    // A leaver has not won, so a team that only computers finished goes by its colours.
    let names: Vec<_> = if stayed.is_empty() {
        left.into_iter()
            .map(|seat| words::colour(language, seat))
            .collect()
    } else {
        stayed.into_iter().map(|seat| wording.name(seat)).collect()
    };
    let mut winners = names.into_iter();
    match (winners.next(), winners.next()) {
        (Some(player), Some(partner)) => {
            say!(language, "end-team-won", player = player, partner = partner)
        }
        (Some(player), None) => say!(language, "end-won", player = player),
        (None, _) => say!(language, "end-stopped"),
    }
}

/// The winning move, if there was one, and whatever else ended the game.
fn how_it_ended(ended: &Ended, wording: &Wording<'_>) -> impl Iterator<Item = String> {
    let language = wording.language;
    let game = &ended.finished.game;
    let deciding = game
        .history()
        .find(|(_, after)| game.seats().iter().any(|seat| after.place(seat) == Some(1)));
    let winning_move = match deciding {
        Some((Outcome::Moved { die, played, .. }, after))
            if after.position().has_finished(played.colour)
                && after.place(played.colour) == Some(1) =>
        {
            Some(say!(
                language,
                "end-move",
                piece = played.piece.number(),
                die = die.pips()
            ))
        }
        _ => None,
    };
    let cause = match &ended.cut_short {
        Some(CutShort::Vote(voters)) => {
            let voters = words::list(language, voters.iter().map(|seat| wording.name(seat)));
            Some(say!(language, "end-by-vote", voters = voters))
        }
        Some(CutShort::Moderator(person)) => Some(say!(
            language,
            "end-by-moderator",
            name = wording.person(person)
        )),
        Some(CutShort::Replaced(person)) => Some(say!(
            language,
            "end-replaced",
            name = wording.person(person)
        )),
        Some(CutShort::Abandoned) => Some(say!(language, "end-abandoned")),
        Some(CutShort::TooLong) => Some(say!(language, "end-too-long")),
        None if winning_move.is_none() && game.ending() == Some(Ending::TurnLimit) => {
            Some(say!(language, "end-turn-limit"))
        }
        None => None,
    };
    winning_move.into_iter().chain(cause)
}

fn place(ended: &Ended, seat: Colour, place: Option<u8>, wording: &Wording<'_>) -> String {
    let game = &ended.finished.game;
    let medal = place.map_or("▫️", words::medal);
    let mut parts = vec![format!("{medal} {}", wording.player(seat))];
    parts.push(if game.has_left(seat) {
        say!(wording.language, "end-left")
    } else if ended.finished.never_came(seat) {
        say!(wording.language, "end-never-came")
    } else {
        format!("💥{}", game.tally(seat).captures)
    });
    parts.extend(ended.ratings[seat].map(|rating| {
        let arrow = if rating.gain < 0 { '▼' } else { '▲' };
        format!("{} {arrow}{}", rating.points, rating.gain.abs())
    }));
    parts.join(words::separator(wording.language))
}

/// Everything needed to check a finished game's rolls.
pub fn dice(language: Language, finished: &Finished) -> Message {
    let wording = Wording::new(language, finished.seats.players());
    let Finished { game, dice, .. } = finished;
    let mut lines = vec![format!("### {}", say!(language, "dice-title"))];
    lines.extend(game.seats().iter().map(|seat| {
        let tally = game.tally(seat);
        let sixes = words::sixes(language, tally.sixes, tally.rolls);
        [wording.name(seat), sixes].join(words::separator(language))
    }));
    lines.extend([
        say!(language, "dice-explanation"),
        say!(language, "dice-how-to-check"),
        wording.dice_line(&dice.seed.commitment(), &dice.salt),
        words::small(&say!(language, "dice-seed", seed = dice.seed.reveal())),
    ]);
    Message::private(language, lines)
}
