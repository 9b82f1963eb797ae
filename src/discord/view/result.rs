//! The last board of a game, and how to check its dice.

use super::positions::picture;
use super::words::{self, Wording};
use super::{Button, Message, Row, Tone, say};
use crate::contests::contest::{Action, going_through, night_points};
use crate::discord::commands::button::Control;
use crate::game::rules::{Colours, Ending, Outcome};
use crate::language::Language;
use crate::tables::table::{
    Attendance, ContestKind, CutShort, Ended, Entry, Finished, GameResult, PartOf, Player, Rivalry,
};

/// How much of the play the last picture shows.
const LAST_EVENTS: usize = 6;

pub fn last_board(ended: &Ended, contest: Option<PartOf>, wording: &Wording<'_>) -> Message {
    let language = wording.language;
    let Finished { id, game, .. } = &ended.finished;
    let result = ended.finished.result();
    let mut lines = vec![format!("### {}", headline(&result, wording))];
    lines.extend(how_it_ended(ended, &result, contest, wording).map(|line| words::small(&line)));
    let rows = result.entries.iter();
    lines.extend(rows.map(|&entry| row(ended, &result, entry, contest, wording)));
    lines.extend(rivalry(ended, wording));
    if let Some(contest) = contest {
        lines.extend(consequences(ended, &result, contest, wording));
    }
    lines.extend(wording.warnings());
    // Computers left alone finish at once, and all their trails would hide the result.
    let from = (ended.milestones.news_from).max(game.step().saturating_sub(LAST_EVENTS));
    let button = |control, id, tone| Button::saying(language, control, id, tone);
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
            .then(|| picture(game, &result, from, Colours::NONE, wording)),
        ..Message::public(language, lines)
    }
    .with_rows([Row::Buttons(buttons.collect())])
}

/// What the game means to its contest, beyond the points in its rows.
fn consequences(
    ended: &Ended,
    result: &GameResult,
    contest: PartOf,
    wording: &Wording<'_>,
) -> Vec<String> {
    let language = wording.language;
    let mut lines = Vec::new();
    if result.is_stopped() && result.players().count() > 1 {
        lines.push(words::small(&say!(language, "end-ranked-by-to-go")));
    }
    if !result.is_contested && !result.was_restored {
        // A computer that partners somebody wins nothing when nobody came.
        let is_a_person = |it: &Entry| ended.finished.seats.players().person(it.colour).is_some();
        let is_a_walkover = result.players().filter(is_a_person).count() == 1
            && ended.cut_short != Some(CutShort::Walkover);
        lines.extend(is_a_walkover.then(|| say!(language, "end-walkover")));
        lines.push(words::small(&say!(language, "end-uncontested")));
    }
    let players = wording.names(going_through(&ended.finished, contest.going_through));
    if !players.is_empty() {
        lines.push(say!(language, "tournament-through", players = players));
    }
    lines
}

fn rivalry(ended: &Ended, wording: &Wording<'_>) -> Option<String> {
    let Rivalry { seat, rival, score } = ended.rivalry?;
    let name = |colour| Some(wording.person(ended.finished.seats.owners().person(colour)?));
    Some(words::small(&say!(
        wording.language,
        "end-rivalry",
        player = name(seat)?,
        ahead = score.ahead,
        rival = name(rival)?,
        behind = score.behind
    )))
}

fn headline(result: &GameResult, wording: &Wording<'_>) -> String {
    let language = wording.language;
    let mut winners = result.winners().map(|seat| wording.name(seat));
    match (winners.next(), winners.next()) {
        (Some(player), Some(partner)) => {
            say!(language, "end-team-won", player = player, partner = partner)
        }
        (Some(player), None) => say!(language, "end-won", player = player),
        (None, _) => say!(language, "end-stopped"),
    }
}

/// The winning move, if there was one, and whatever else ended the game.
fn how_it_ended(
    ended: &Ended,
    result: &GameResult,
    contest: Option<PartOf>,
    wording: &Wording<'_>,
) -> impl Iterator<Item = String> {
    let language = wording.language;
    let game = &ended.finished.game;
    let winner = result.winners().next();
    let deciding = winner.and_then(|winner| {
        let mut history = game.history();
        history.find(|(_, after)| after.place(winner).is_some())
    });
    let winning_move = match deciding.zip(winner) {
        Some(((Outcome::Moved { die, played, .. }, after), winner))
            if after.position().has_finished(played.colour)
                && after.position().are_allied(played.colour, winner) =>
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
            let voters = wording.names(voters.iter());
            Some(say!(language, "end-by-vote", voters = voters))
        }
        Some(CutShort::Moderator(person)) => Some(say!(
            language,
            contest.map_or("end-by-moderator", |_| "end-by-judge"),
            name = wording.person(person)
        )),
        Some(CutShort::Replaced(person)) => Some(say!(
            language,
            "end-replaced",
            name = wording.person(person)
        )),
        Some(CutShort::Abandoned) => Some(say!(language, "end-abandoned")),
        Some(CutShort::Walkover) => Some(say!(language, "end-walkover")),
        Some(CutShort::TooLong) => Some(say!(language, "end-too-long")),
        None if winning_move.is_none() && result.ending == Some(Ending::TurnLimit) => {
            Some(say!(language, "end-turn-limit"))
        }
        None if result.is_stopped() => Some(say!(language, "end-nobody-played")),
        None => None,
    };
    winning_move.into_iter().chain(cause)
}

/// A seat's place, why it has it where the board does not show that, and what it won.
fn row(
    ended: &Ended,
    result: &GameResult,
    entry: Entry,
    contest: Option<PartOf>,
    wording: &Wording<'_>,
) -> String {
    let language = wording.language;
    let (game, seat) = (&ended.finished.game, entry.colour);
    let mark = match entry.attendance {
        Attendance::Played | Attendance::Left => entry.medal().map_or("▫️", words::medal),
        Attendance::Absent | Attendance::NeverCame => "💤",
    };
    let goes_by_to_go = match result.ending {
        Some(Ending::FirstHome | Ending::TurnLimit | Ending::FinishedEarly) => true,
        Some(Ending::Stopped) => contest.is_some(),
        Some(Ending::PlayedOut) | None => false,
    };
    let owners = Wording {
        players: ended.finished.seats.owners(),
        ..*wording
    };
    if entry.is_substitute {
        let parts = [
            format!("{mark} {}", wording.player(seat)),
            say!(language, "end-took-over"),
        ];
        return parts.join(words::separator(language));
    }
    let mut parts = vec![format!("{mark} {}", owners.player(seat))];
    parts.extend(match entry.attendance {
        _ if matches!(owners.players.get(seat), Some(Player::Removed(_))) => {
            Some(say!(language, "end-removed"))
        }
        Attendance::Played => (goes_by_to_go && game.to_go(seat) > 0)
            .then(|| say!(language, "end-to-go", count = game.to_go(seat))),
        Attendance::Left => Some(say!(language, "end-left")),
        Attendance::Absent => Some(say!(language, "end-absent")),
        Attendance::NeverCame => Some(say!(language, "end-never-came")),
    });
    let is_a_computer = ended
        .finished
        .seats
        .get(seat)
        .is_some_and(|it| it.player.level().is_some());
    if contest.is_some_and(|it| it.kind == ContestKind::Night)
        && result.is_contested
        && !is_a_computer
    {
        parts.push(say!(
            language,
            "night-points-won",
            count = night_points(&ended.finished, seat)
        ));
    }
    parts.extend(ended.ratings[seat].map(|rating| {
        let gain = words::left_to_right(language, &format!("{:+}", rating.gain));
        say!(language, "end-rating", points = rating.points, gain = gain)
    }));
    parts.join(words::separator(language))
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
        wording.dice_line(
            &dice.seed.commitment(),
            (!finished.hides_salt).then_some(&dice.salt),
        ),
        words::small(&say!(language, "dice-seed", seed = dice.seed.reveal())),
    ]);
    Message::private(language, lines)
}
