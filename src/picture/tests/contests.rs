//! The bracket and the podium.

use super::pixels::assert_reference;
use super::*;
use crate::picture::bracket::{self, TALLEST};
use crate::picture::podium;
use crate::picture::poster::Line;

const PEOPLE: [&str; 13] = [
    "Falcon",
    "Лисица",
    "Mango",
    "A name that goes on and on and on",
    "Ayesha",
    "Ben",
    "Chitra 🎲",
    "Dmitri",
    "Zoë",
    "@everyone",
    "Heron",
    "Quince",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
];

/// That many people, with `current` as the latest round drawn and every other table of it decided.
pub fn tournament(mut people: usize, current: usize) -> Bracket {
    let mut rounds = Vec::new();
    loop {
        let round = rounds.len();
        let count = people.div_ceil(4);
        let sizes: Vec<_> = (0..count)
            .map(|table| (people + count - 1 - table) / count)
            .collect();
        let through = |size: usize| if size == 2 || count == 1 { 1 } else { 2 };
        let mut names = PEOPLE.iter().cycle().map(|display| name(display));
        let tables = sizes.iter().enumerate().map(|(table, &size)| {
            let live = round == current && table % 2 == 0;
            let seats = (0..size).zip(&mut names).map(|(place, name)| match place {
                _ if round > current => BracketSeat::Open,
                _ if live => BracketSeat::Playing(name),
                _ if place < through(size) => BracketSeat::Through(name),
                _ => BracketSeat::Out(name),
            });
            let seats = seats.collect();
            BracketTable {
                seats,
                live,
                pairs: false,
            }
        });
        let tables = tables.collect();
        let title = match count {
            1 => "Final".into(),
            _ => format!("Round {}", round + 1),
        };
        rounds.push(BracketRound { title, tables });
        if count == 1 {
            let title = "Friday Cup".into();
            return Bracket {
                title,
                rounds,
                theme: Theme::Classic,
            };
        }
        people = sizes.into_iter().map(through).sum();
    }
}

pub fn winners(count: usize) -> Podium {
    let place = |(display, points)| (vec![name(display)], format!("{points} points"));
    Podium {
        title: "Friday Ludo Night".into(),
        caption: "9 players · 14 games".into(),
        theme: Theme::Classic,
        places: (PEOPLE.into_iter().zip([12, 9, 7]).map(place))
            .take(count)
            .collect(),
    }
}

fn draw(bracket: &Bracket) -> Vec<u8> {
    bracket::png(PAINTER.fonts(), bracket).unwrap()
}

#[test]
fn a_bracket_and_a_podium_look_as_in_the_docs() {
    assert_reference("docs/images/bracket.png", &draw(&tournament(13, 1)));
    let podium = podium::png(PAINTER.fonts(), &winners(3)).unwrap();
    assert_reference("docs/images/podium.png", &podium);
}

#[test]
fn a_final_of_pairs_with_its_medals_and_two_champions_look_as_in_the_docs() {
    let mut bracket = tournament(8, 1);
    for table in bracket
        .rounds
        .iter_mut()
        .flat_map(|round| &mut round.tables)
    {
        table.pairs = true;
    }
    let medal = |(place, display)| BracketSeat::Medal(place, name(display));
    let finalists = [(1, "Falcon"), (1, "Лисица"), (2, "Ayesha"), (2, "Ben")];
    bracket.rounds[1].tables[0].seats = finalists.map(medal).into();
    bracket.rounds[1].tables[0].live = false;
    assert_reference("docs/images/pairs.png", &draw(&bracket));

    let step = |pair: &[(u8, &str)]| (pair.iter().map(|it| name(it.1)).collect(), String::new());
    let podium = Podium {
        title: bracket.title,
        caption: "Classic".into(),
        places: finalists.chunks(2).map(step).collect(),
        theme: Theme::Classic,
    };
    let podium = podium::png(PAINTER.fonts(), &podium).unwrap();
    assert_reference("docs/images/champions.png", &podium);
}

#[test]
fn every_field_shows_its_current_round_in_full_and_thirteen_show_all() {
    for people in 2..=64 {
        for current in 0..tournament(people, 0).rounds.len() {
            let in_full = bracket::shown_in_full(&tournament(people, current).rounds);
            assert!(in_full[current], "{people} in round {current}");
            assert!(people > 13 || !in_full.contains(&false), "{people}");
        }
    }
}

#[test]
fn the_fullest_brackets_are_no_taller_than_four_to_five() {
    for (people, current) in [(64, 0), (64, 3), (36, 0), (16, 2)] {
        let (width, height) = decode(&draw(&tournament(people, current))).dimensions();
        assert_eq!(width, 924);
        assert!(height as f32 <= TALLEST, "{people}: {height}");
    }
}

#[test]
fn every_state_of_a_seat_and_a_table_differs_without_colour() {
    let [playing, through, out] = [BracketSeat::Playing, BracketSeat::Through, BracketSeat::Out]
        .map(|seat| seat(name("Ben")));
    let states = [
        (BracketSeat::Open, false),
        (playing.clone(), false),
        (playing, true),
        (through, false),
        (out, false),
        (BracketSeat::Medal(2, name("Ben")), false),
    ];
    let light_pixels = states.map(|(seat, live)| {
        let mut bracket = tournament(2, 0);
        let seats = vec![seat; 2];
        bracket.rounds[0].tables = vec![BracketTable {
            seats,
            live,
            pairs: false,
        }];
        let picture = decode(&draw(&bracket));
        let is_light = |pixel: &image::Rgb<u8>| pixel.0.iter().any(|&channel| channel > 150);
        picture.pixels().map(is_light).collect::<Vec<_>>()
    });
    for (index, one) in light_pixels.iter().enumerate() {
        for other in &light_pixels[..index] {
            let changed = one.iter().zip(other).filter(|(one, other)| one != other);
            assert!(changed.count() > 200, "state {index}");
        }
    }
}

#[test]
fn a_line_stays_in_its_box() {
    for (width, height) in [(168.0, 36.0), (252.0, 54.0), (740.0, 96.0)] {
        for display in PEOPLE.into_iter().chain(["Ǻgjpq", "😀😀"]) {
            let line = Line::name(PAINTER.fonts(), &name(display), width, height);
            let ink = line.outline.bounds().unwrap();
            // Glyphs are moved to stand on whole pixels, and then enlarged.
            let fits = |from: f32, to: f32, room: f32| to.max(-from) <= room / 2.0 + 2.0;
            assert!(fits(ink.left(), ink.right(), width), "{display}: {ink:?}");
            assert!(fits(ink.top(), ink.bottom(), height), "{display}: {ink:?}");
        }
    }
}

#[test]
fn nobody_to_show_is_an_error_and_a_champion_alone_is_not() {
    let fonts = PAINTER.fonts();
    let empty = Bracket {
        title: String::new(),
        rounds: Vec::new(),
        theme: Theme::Classic,
    };
    assert!(matches!(bracket::png(fonts, &empty), Err(Error::Empty(_))));
    assert!(matches!(
        podium::png(fonts, &winners(0)),
        Err(Error::Empty(_))
    ));
    let alone = podium::png(fonts, &winners(1)).unwrap();
    assert_eq!(decode(&alone).dimensions(), (924, 924));
}
