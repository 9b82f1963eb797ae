//! What can be had of a finished game: its review, its replay and its record.

use super::say;
use super::story::{clause, deed};
use super::words::{self, Wording};
use super::{Content, File, Message};
use crate::computer::{Review, TurningPoint};
use crate::language::Language;
use crate::tables::table::{AtEnd, Finished, Players, Seat};

/// The review, with its chart if one may be attached.
pub fn review(finished: &Finished, review: &Review, chart: Option<Vec<u8>>) -> Message {
    let language = finished.language();
    let wording = Wording::new(language, finished.seats.players());
    let mut head = vec![format!("### {}", say!(language, "review-title"))];
    let mut seats: Vec<_> = finished.seats.iter().collect();
    seats.sort_by_key(|seat| finished.game.state().place(seat.colour).unwrap_or(u8::MAX));
    head.extend(
        seats
            .into_iter()
            .flat_map(|seat| verdict(finished, review, seat, &wording)),
    );
    let mut moments: Vec<_> = (1..)
        .zip(&review.turning_points)
        .map(|(number, point)| moment(finished, number, point, &wording))
        .collect();
    let mut foot = vec![
        words::small(&say!(language, "review-legend")),
        words::small(&say!(language, "dice-how-to-check")),
    ];
    foot.extend(
        chart
            .is_none()
            .then(|| say!(language, "note-cannot-attach")),
    );
    let lines = |moments: &[String]| [&head, moments, &foot].concat();
    while !moments.is_empty() && !words::fits(language, lines(&moments)) {
        moments.pop();
    }
    let file = chart.map(|png| file("review.png", Some(say!(language, "alt-chart")), png));
    Message {
        file,
        ..Message::public(language, lines(&moments))
    }
}

fn verdict(
    finished: &Finished,
    review: &Review,
    seat: &Seat<AtEnd>,
    wording: &Wording<'_>,
) -> Vec<String> {
    let (language, colour) = (wording.language, seat.colour);
    let (figures, tally) = (&review.seats[colour], finished.game.tally(colour));
    let medal = finished
        .game
        .state()
        .place(colour)
        .map_or("▫️", words::medal);
    let balance = say!(
        language,
        "review-balance",
        luck = signed(figures.luck),
        skill = signed(-figures.given_up)
    );
    let mut counts = vec![
        say!(
            language,
            "captures",
            made = tally.captures,
            suffered = tally.losses
        ),
        words::sixes(language, tally.sixes, tally.rolls),
    ];
    counts.extend(
        (!seat.status.hints.is_empty())
            .then(|| say!(language, "review-hints", count = seat.status.hints.len())),
    );
    let mut lines = vec![
        format!("{medal} **{}** · {balance}", wording.player(colour)),
        words::small(&counts.join(" · ")),
    ];
    lines.extend(
        figures
            .costliest
            .iter()
            .filter(|mistake| mistake.cost >= 0.005)
            .map(|mistake| {
                let (played, better) = (
                    deed(colour, mistake.played, wording),
                    mistake.better.piece.number(),
                );
                words::small(&say!(
                    language,
                    "review-costliest",
                    roll = mistake.roll_number,
                    played = played,
                    better = better,
                    cost = signed(-mistake.cost)
                ))
            }),
    );
    lines
}

fn moment(
    finished: &Finished,
    number: usize,
    point: &TurningPoint,
    wording: &Wording<'_>,
) -> String {
    // Colours alone, as on the chart.
    let what = clause(
        &finished.game,
        point.outcome,
        true,
        &Wording::new(wording.language, Players::default()),
    );
    say!(
        wording.language,
        "review-moment",
        number = number,
        what = what,
        colour = words::symbol(point.gainer),
        swing = signed(point.swing)
    )
}

/// A chance as whole percentage points, with its sign.
fn signed(chance: f32) -> String {
    match (chance * 100.0).round() as i32 {
        0 => "0".to_owned(),
        points => format!("{points:+}").replace('-', "−"),
    }
}

pub fn replay(finished: &Finished, gif: Vec<u8>) -> Message {
    let language = finished.language();
    let wording = Wording::new(language, finished.seats.players());
    let players = words::list(
        language,
        finished
            .game
            .seats()
            .iter()
            .map(|seat| wording.player(seat)),
    );
    Message {
        file: Some(file("replay.gif", Some(say!(language, "alt-replay")), gif)),
        ..Message::public(language, [say!(language, "replay", players = players)])
    }
}

pub fn export(language: Language, finished: &Finished, json: Vec<u8>) -> Message {
    let name = format!("ludo-{}.json", finished.id);
    let text = say!(
        language,
        "export",
        command = format!("`ludo-bot verify {name}`")
    );
    Message {
        file: Some(file(&name, None, json)),
        ..Message::private(language, [text])
    }
}

fn file(name: &str, alt: Option<String>, bytes: Vec<u8>) -> File {
    File {
        name: name.to_owned(),
        alt,
        content: Content::Bytes(bytes),
    }
}
