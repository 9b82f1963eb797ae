//! What a lobby promises, and what is left of it once play has begun.

use super::*;
use crate::computer::Level;
use crate::game::rules::{Arms, Colour, Mode, Switch};
use crate::id::UserId;
use crate::tables::table::tests::{START, opened, opening, surroundings};
use crate::tables::table::{
    Action, Change, HouseRule, Options, SeededTable, StartOptions, Surroundings,
};

fn text(table: &SeededTable) -> String {
    super::table(table, Restrictions::default()).text
}

fn kept(table: &SeededTable) -> String {
    commitment(table, Restrictions::default()).text
}

fn begin(table: &mut SeededTable, lucky: Option<&str>) {
    let lucky = lucky.map(str::to_owned);
    table.ask(1, Action::Begin { lucky, fast: false }).unwrap();
}

#[test]
fn the_whole_commitment_is_there_for_the_asking_and_half_of_it_stays_from_the_start() {
    for lucky in [None, Some("1453000000000000000")] {
        let mut table = opened(1, StartOptions::default());
        let (whole, _) = table.commitment_and_salt().unwrap();
        table.ask(2, Action::Join(None)).unwrap();
        assert!(!text(&table).contains(&whole[..8]));
        for _ in ["in the lobby", "in play"] {
            let panel = options_panel(Language::default(), &table, UserId(9), false, START);
            let rules = rules_in_force(Language::default(), Some(&table), &Options::default());
            assert!(panel.text.contains(&whole) && rules.text.contains(&whole));
            if table.lobby().is_some() {
                begin(&mut table, lucky);
            }
        }
        let salt = lucky
            .map(|it| format!(" · salt `{it}`"))
            .unwrap_or_default();
        let line = format!("-# Dice commitment {}{salt}", &whole[..32]);
        assert_eq!(kept(&table).lines().last(), Some(&*line));
    }
}

#[test]
fn a_colour_that_the_lobby_shows_is_the_one_that_its_player_gets() {
    let picks = || {
        [None]
            .into_iter()
            .chain(Arms::Four.colours().iter().map(Some))
    };
    let mut hidden = 0;
    for (host, guest) in picks().flat_map(|host| picks().map(move |guest| (host, guest))) {
        let requested = StartOptions {
            colour: host,
            ..StartOptions::default()
        };
        let mut table = opened(1, requested);
        let mut lobbies = text(&table);
        if table.ask(2, Action::Join(guest)).is_err() {
            continue;
        }
        lobbies += &text(&table);
        begin(&mut table, None);
        for (colour, person) in table.players().people() {
            let shows = |it| lobbies.contains(&format!("{} {}", words::symbol(it), person.name));
            assert!(
                Colour::ALL.into_iter().all(|it| it == colour || !shows(it)),
                "{lobbies}"
            );
            hidden += usize::from(!shows(colour));
        }
    }
    assert_eq!(hidden, 2, "a host with no colour, beside green or blue");
}

#[test]
fn a_lobby_s_buttons_keep_their_places_as_it_fills() {
    let labels = |table: &SeededTable| {
        let rows = super::table(table, Restrictions::default()).rows;
        let buttons = rows.into_iter().flat_map(|row| match row {
            Row::Buttons(buttons) => buttons,
            Row::Menu(_) => Vec::new(),
        });
        let without_minutes = |it: Button| it.label.replace(char::is_numeric, "");
        buttons.map(without_minutes).collect::<Vec<_>>()
    };
    let mut table = opened(1, StartOptions::default());
    let first = labels(&table);
    table.ask(1, Action::AddComputer(Level::Normal)).unwrap();
    table.ask(2, Action::Join(None)).unwrap();
    assert_eq!(labels(&table), first);
}

#[test]
fn an_option_that_gives_way_is_named_and_one_that_was_asked_to_go_is_not() {
    let on_one = Change::HouseRules(vec![HouseRule::Switch(Switch::EnterOnOne)]);
    let (quick, teams) = (Change::Mode(Mode::Quick), Change::Teams(true));
    for (first, second, dropped) in [
        (&teams, &quick, Some("Teams")),
        (&quick, &teams, Some("Win with 2 home")),
        (&on_one, &quick, Some("Enter on 1")),
        (&Change::Mode(Mode::Modern), &quick, None),
        (&teams, &Change::Teams(false), None),
        (&quick, &on_one, None),
    ] {
        let mut table = opened(1, StartOptions::default());
        for change in [first, second] {
            table.ask(1, Action::Change(change.clone())).unwrap();
        }
        let text = text(&table);
        let line = text.lines().find(|line| line.contains("Turned off"));
        assert_eq!(line.and_then(|it| it.split(": ").nth(1)), dropped, "{text}");
    }

    let surroundings = Surroundings {
        defaults: Options::default().with(&[teams]).unwrap(),
        ..surroundings(1)
    };
    let at_once = StartOptions {
        mode: Some(Mode::Quick),
        computers: Some(3),
        ..StartOptions::default()
    };
    let table = SeededTable::open(&opening(1, 1), at_once, &surroundings).unwrap();
    assert!(kept(&table).contains("Turned off, to fit the new choice: Teams"));
}
