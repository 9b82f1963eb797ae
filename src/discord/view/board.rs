//! The live message of a game in play, and the last one when it is over.

use super::positions::positions;
use super::say;
use super::story::story;
use super::words::{self, Wording};
use super::{Button, Content, File, Message, Row, Tone, limit};
use crate::discord::commands::button::Control;
use crate::game::rules::{Game, Move, Outcome, Position, Progress, Spot};
use crate::language::Language;
use crate::picture::Scene;
use crate::tables::table::{Finished, InPlay, Play, Seat, Table, Wait};

/// How much of the play the last board shows.
const LAST_EVENTS: usize = 6;

pub fn in_play(table: &Table, play: &Play, from: usize, wording: &Wording<'_>) -> Message {
    let language = wording.language;
    let game = &play.game;
    let mut head = Vec::new();
    if table.ping.is_some_and(|ping| ping.seat.is_none()) {
        let players = game.seats().iter().map(|seat| wording.mention(seat));
        head.push(say!(
            language,
            "board-begins",
            players = words::list(language, players)
        ));
    }
    // Without a lobby, this is the only place where the channel can see them.
    head.extend(
        wording
            .dice_line(table)
            .filter(|_| play.milestones.began == 1),
    );
    let mut foot: Vec<_> = wording.warnings().collect();
    if !wording.restrictions.allow_picture() {
        foot.extend(positions(language, game.state().position()));
    }
    foot.extend(remarks(play, wording));
    foot.push(prompt(table, play, wording));
    board(game, from, &head, &foot, wording).with_rows(buttons(table, play))
}

pub fn last(table: &Table, finished: &Finished, from: usize, wording: &Wording<'_>) -> Message {
    let language = wording.language;
    let game = &finished.game;
    // Computers left alone finish at once, and all their trails would hide the result.
    let from = from.max(game.step().saturating_sub(LAST_EVENTS));
    let foot: Vec<_> = wording
        .warnings()
        .chain(result(table, finished, wording))
        .collect();
    let button = |control, id, tone| Button::new(language, control, &say!(language, id), tone);
    board(game, from, &[], &foot, wording).with_rows([Row::Buttons(vec![
        button(Control::Rematch(table.id), "button-rematch", Tone::Main),
        button(Control::Review(table.id), "button-review", Tone::Plain),
        button(
            Control::Highlights(table.id),
            "button-highlights",
            Tone::Plain,
        ),
    ])])
}

/// The picture, under as much of the story as fits between those lines.
fn board(
    game: &Game,
    from: usize,
    head: &[String],
    foot: &[String],
    wording: &Wording<'_>,
) -> Message {
    let mut story = story(game, from, wording);
    let lines = |story: &[String]| [head, story, foot].concat();
    while !story.is_empty() && !words::fits(wording.language, lines(&story)) {
        story.remove(0);
    }
    Message {
        file: wording
            .restrictions
            .allow_picture()
            .then(|| picture(game, from, wording)),
        ..Message::public(wording.language, lines(&story))
    }
}

fn picture(game: &Game, from: usize, wording: &Wording<'_>) -> File {
    let language = wording.language;
    let state = *game.state();
    let turn = words::colour_name(language, state.turn());
    let heading = match state.pending_roll() {
        _ if game.is_over() => say!(language, "alt-over"),
        Some(die) => say!(language, "alt-to-move", colour = turn, die = die.pips()),
        None => say!(language, "alt-to-roll", colour = turn),
    };
    let alt: Vec<_> = [heading]
        .into_iter()
        .chain(positions(language, state.position()))
        .collect();
    let scene = Scene {
        state,
        names: words::picture_names(language, wording.players),
        outcomes: game.since(from).collect(),
        over: game.is_over(),
    };
    File {
        name: "board.png".to_owned(),
        alt: Some(words::clip(&alt.join(" "), limit::ALT_TEXT)),
        content: Content::Board(Box::new(scene)),
    }
}

/// What is worth knowing besides the moves.
fn remarks(play: &Play, wording: &Wording<'_>) -> Vec<String> {
    let (language, game) = (wording.language, &play.game);
    let those = |is_so: fn(&Seat<InPlay>) -> bool| {
        let seats = play
            .seats
            .iter()
            .filter(|seat| is_so(seat) && play.is_contested_by(seat));
        Some(
            seats
                .map(|seat| words::symbol(seat.colour))
                .collect::<Vec<_>>()
                .join(" "),
        )
        .filter(|symbols| !symbols.is_empty())
    };
    let placed = (1..)
        .zip(game.places())
        .map(|(place, seat)| format!("{} {}", words::medal(place), wording.player(seat)));
    let (votes, needed) = play.stop_votes();
    let remarks = [
        Some(words::list(language, placed)).filter(|line| !line.is_empty()),
        play.timed_out
            .map(|seat| say!(language, "board-timed-out", player = wording.player(seat))),
        those(Seat::is_away).map(|seats| say!(language, "board-away", seats = seats)),
        (votes > 0).then(|| say!(language, "board-votes", votes = votes, needed = needed)),
        those(|seat| seat.status.auto_roll)
            .map(|seats| words::small(&say!(language, "board-auto-roll", seats = seats))),
    ];
    remarks.into_iter().flatten().collect()
}

/// Whose turn it is, and what they should do.
fn prompt(table: &Table, play: &Play, wording: &Wording<'_>) -> String {
    let (language, state) = (wording.language, play.game.state());
    let (player, deadline) = (
        wording.mention(state.turn()),
        words::countdown(table.deadline()),
    );
    let goes_again = matches!(play.game.since(0).next_back(), Some(Outcome::Moved { seat, .. } | Outcome::Passed { seat, .. }) if seat == state.turn());
    match (play.wait, state.pending_roll()) {
        (Wait::Paused, _) => say!(
            language,
            "prompt-paused",
            player = wording.player(state.turn()),
            deadline = deadline
        ),
        (Wait::Automatic, _) => say!(
            language,
            "prompt-automatic",
            player = wording.player(state.turn())
        ),
        (Wait::Person { .. }, Some(die)) => say!(
            language,
            "prompt-move",
            player = player,
            die = die.pips(),
            deadline = deadline
        ),
        (Wait::Person { .. }, None) if goes_again => say!(
            language,
            "prompt-roll-again",
            player = player,
            deadline = deadline
        ),
        (Wait::Person { .. }, None) => say!(
            language,
            "prompt-roll",
            player = player,
            deadline = deadline
        ),
    }
}

fn result(table: &Table, finished: &Finished, wording: &Wording<'_>) -> Vec<String> {
    let language = wording.language;
    let game = &finished.game;
    let places = game.places();
    let heading = match places.as_slice() {
        [one, partner, ..] if game.rules().teams && !game.was_stopped() => {
            say!(
                language,
                "end-team-won",
                player = wording.player(*one),
                partner = wording.player(*partner)
            )
        }
        [winner, ..] if !game.was_stopped() => {
            say!(language, "end-won", player = wording.player(*winner))
        }
        _ => say!(language, "end-stopped"),
    };
    let unplaced = game.seats().iter().filter(|seat| !places.contains(seat));
    let standings = places.iter().copied().chain(unplaced).map(|seat| {
        let medal = game
            .state()
            .place(seat)
            .filter(|_| places.contains(&seat))
            .map_or("▫️", words::medal);
        format!(
            "{medal} {} · {}",
            wording.player(seat),
            words::sixes(language, game.tally(seat).sixes, game.tally(seat).rolls)
        )
    });
    let dice = [
        words::small(&say!(
            language,
            "dice-seed",
            seed = finished.dice.seed.reveal()
        )),
        words::small(&say!(language, "dice-how-to-check")),
    ];
    [format!("### {heading}")]
        .into_iter()
        .chain(standings)
        .chain(wording.dice_line(table))
        .chain(dice)
        .collect()
}

fn buttons(table: &Table, play: &Play) -> [Row; 2] {
    let (language, game, step, state) = (
        table.language(),
        table.id,
        play.game.step(),
        play.game.state(),
    );
    let button = |control, id, tone| Button::new(language, control, &say!(language, id), tone);
    let main = match play.wait {
        Wait::Person { .. } if state.pending_roll().is_none() => vec![button(
            Control::Roll { game, step },
            "button-roll",
            Tone::Main,
        )],
        Wait::Person { .. } => {
            let choice = |one: Move| {
                let tone = if one.is_capture() || one.to == Progress::HOME {
                    Tone::Good
                } else {
                    Tone::Main
                };
                Button::new(
                    language,
                    Control::Move {
                        game,
                        step,
                        piece: one.piece,
                    },
                    &move_label(language, state.position(), one),
                    tone,
                )
            };
            state.moves().distinct().map(choice).collect()
        }
        Wait::Automatic | Wait::Paused => Vec::new(),
    };
    let mut aside = Vec::new();
    let revision = play.seats.iter().fold(0, |revision, seat| {
        revision * 2 + u64::from(seat.status.auto_roll)
    });
    aside.push(button(
        Control::AutoRoll { game, revision },
        "button-auto-roll",
        Tone::Plain,
    ));
    if play.wait == Wait::Paused
        || play
            .seats
            .iter()
            .any(|seat| seat.is_away() && play.is_contested_by(seat))
    {
        aside.push(button(
            Control::Back {
                game,
                revision: table.since.0,
            },
            "button-back",
            Tone::Good,
        ));
    }
    [Row::Buttons(main), Row::Buttons(aside)]
}

/// The piece's number and what its move does, such as `2 · capture Green`.
pub fn move_label(language: Language, position: &Position, one: Move) -> String {
    let what = match (one.captures().next(), one.to.spot(one.colour)) {
        (Some((victim, _)), _) => say!(
            language,
            "label-capture",
            colour = words::colour_name(language, victim)
        ),
        (None, Spot::Home) => say!(language, "label-home"),
        (None, _) if one.from == Progress::BASE => say!(language, "label-enter"),
        (None, Spot::Column(_)) => say!(language, "label-column"),
        (None, Spot::Ring(square)) if position.is_safe(square) => say!(language, "label-star"),
        (None, Spot::Ring(square))
            if position.rules().blocks && position.occupants(square).next().is_some() =>
        {
            say!(language, "label-block")
        }
        (None, _) => say!(language, "label-forward"),
    };
    format!("{} · {what}", one.piece)
}
