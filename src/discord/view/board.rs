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
use crate::tables::table::{Play, Seat, Table, Wait};

/// How much of the play the last board shows.
const LAST_EVENTS: usize = 6;

pub fn board(table: &Table, play: &Play, from: usize, wording: &Wording<'_>) -> Message {
    let (language, game) = (wording.language, &play.game);
    // Computers left alone finish at once, and all their trails would hide the result.
    let from = if game.is_over() {
        from.max(game.step().saturating_sub(LAST_EVENTS))
    } else {
        from
    };
    let has_picture = wording.restrictions.allow_picture();
    let mut head = Vec::new();
    if table.ping.is_some_and(|ping| ping.seat.is_none()) {
        head.push(say!(
            language,
            "board-begins",
            players = words::list(
                language,
                game.seats().iter().map(|seat| wording.mention(seat))
            )
        ));
    }
    // Without a lobby, this is the only place where the channel can see them.
    if play.began == 1 && !game.is_over() {
        head.push(wording.dice_line(&play.dice));
    }
    let mut foot: Vec<_> = wording.warnings().collect();
    if game.is_over() {
        foot.extend(result(play, wording));
    } else {
        if !has_picture {
            foot.extend(positions(language, game.state().position()));
        }
        foot.extend(remarks(table, play, wording));
        foot.push(prompt(table, play, wording));
    }
    let mut story = story(game, from, wording);
    let lines = |story: &[String]| [&head, story, &foot].concat();
    while !story.is_empty() && !words::fits(language, lines(&story)) {
        story.remove(0);
    }
    let file = has_picture.then(|| picture(table, game, from));
    Message {
        file,
        ..Message::public(language, lines(&story))
    }
    .with_rows(buttons(table, play))
}

fn picture(table: &Table, game: &Game, from: usize) -> File {
    let (language, state) = (table.language(), *game.state());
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
        names: words::picture_names(language, &table.seats),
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
fn remarks(table: &Table, play: &Play, wording: &Wording<'_>) -> Vec<String> {
    let (language, game) = (wording.language, &play.game);
    let those = |is_so: fn(&Seat) -> bool| {
        let seats = table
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
    let (votes, needed) = table.stop_votes();
    let remarks = [
        Some(words::list(language, placed)).filter(|line| !line.is_empty()),
        play.timed_out
            .map(|seat| say!(language, "board-timed-out", player = wording.player(seat))),
        those(Seat::is_away).map(|seats| say!(language, "board-away", seats = seats)),
        (votes > 0).then(|| say!(language, "board-votes", votes = votes, needed = needed)),
        those(|seat| seat.auto_roll)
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
        (Wait::Automatic | Wait::Over, _) => say!(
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

fn result(play: &Play, wording: &Wording<'_>) -> Vec<String> {
    let (language, game) = (wording.language, &play.game);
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
        wording.dice_line(&play.dice),
        words::small(&say!(language, "dice-seed", seed = play.dice.seed.reveal())),
        words::small(&say!(language, "dice-how-to-check")),
    ];
    [format!("### {heading}")]
        .into_iter()
        .chain(standings)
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
        Wait::Over => vec![
            button(Control::Rematch(game), "button-rematch", Tone::Main),
            button(Control::Review(game), "button-review", Tone::Plain),
            button(Control::Replay(game), "button-replay", Tone::Plain),
        ],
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
    if play.wait != Wait::Over {
        let revision = table
            .seats
            .iter()
            .fold(0, |revision, seat| revision * 2 + u64::from(seat.auto_roll));
        aside.push(button(
            Control::AutoRoll { game, revision },
            "button-auto-roll",
            Tone::Plain,
        ));
        if play.wait == Wait::Paused
            || table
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
