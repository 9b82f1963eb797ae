//! What people at a table for six read, and what a fifth at a table for four does.

use super::screen_tests::phone_lines;
use super::tests::{check, with_long_names};
use super::*;
use crate::discord::commands::intent::Intent;
use crate::game::rules::tests::game;
use crate::game::rules::{Arms, Colour, Die, Impossible, Mode, Rules, RulesError};
use crate::id::UserId;
use crate::tables::league::Standing;
use crate::tables::table::tests::{START, begun, opened, opening, person, surroundings};
use crate::tables::table::{Refusal, SeededTable, StartOptions};

fn options(arms: Arms, language: Language) -> StartOptions {
    StartOptions {
        seats: Some(arms),
        language: Some(language),
        ..StartOptions::default()
    }
}

fn shown(table: &SeededTable) -> Message {
    let message = super::table(table, Restrictions::default());
    check(&message);
    message
}

fn buttons(message: &Message) -> impl Iterator<Item = &Button> {
    message.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons.as_slice(),
        Row::Menu(_) => &[],
    })
}

fn button<'a>(message: &'a Message, verb: &str) -> &'a Button {
    let mut found = buttons(message).filter(|it| it.id.split(':').nth(1) == Some(verb));
    found
        .find(|it| !it.disabled)
        .unwrap_or_else(|| panic!("no {verb} in {message:?}"))
}

fn press(table: &mut SeededTable, user: u64, verb: &str) {
    let Intent::Act(_, action) = button::parse(&button(&shown(table), verb).id, &[]) else {
        panic!("{verb} does not act")
    };
    table.ask(user, action).unwrap();
}

#[test]
fn a_fifth_asks_in_one_press_and_the_host_makes_room_in_one() {
    for language in Language::all() {
        let mut table = opened(1, options(Arms::Four, language));
        for user in 2..=5 {
            press(&mut table, user, "join");
        }
        let offered = shown(&table);
        assert!(offered.text.contains("Player 5") && !table.has_a_seat_for(UserId(5)));
        assert!(phone_lines(&offered.text) <= 6, "{}", offered.text);
        press(&mut table, 1, "seats");
        press(&mut table, 6, "join");
        let full = shown(&table);
        assert!(
            phone_lines(&full.text) <= 6 && full.rows.len() == 2,
            "{full:?}"
        );
        press(&mut table, 1, "fast");
        assert_eq!(table.played().seats().len(), 6);
    }
}

#[test]
fn a_lobby_for_six_gives_a_full_table_s_length_and_leads_to_shorter_games() {
    let numbers = |text: &str| -> u32 {
        let digits = text.rsplit('~').next().unwrap().split(' ').next();
        digits.unwrap().parse().unwrap()
    };
    let mut table = opened(1, options(Arms::Six, Language::default()));
    let when_full = numbers(&shown(&table).text);
    for user in 2..=6 {
        press(&mut table, user, "join");
    }
    let lobby = shown(&table);
    let [whole, fast, sprint] = ["begin", "fast", "sprint"].map(|verb| button(&lobby, verb));
    assert_eq!((whole.tone, fast.tone), (Tone::Plain, Tone::Good));
    let [whole, fast, sprint] = [whole, fast, sprint].map(|it| numbers(&it.label));
    assert!(
        whole == when_full && whole > 3 * fast && fast > sprint,
        "{lobby:?}"
    );

    press(&mut table, 1, "sprint");
    let lobby = shown(&table);
    assert_eq!(numbers(&button(&lobby, "begin").label), sprint);
    assert!(!lobby.text.contains("Try"), "{}", lobby.text);
}

#[test]
fn every_message_about_six_fits_in_every_language() {
    let worst = Restrictions {
        cannot_attach: true,
        cannot_post: true,
        ..Restrictions::default()
    };
    let requested = StartOptions {
        mode: Some(Mode::Sprint),
        ..options(Arms::Six, Language::default())
    };
    let mut ended = begun(1, 6, requested);
    ended.advance_until(|table| table.is_over());
    let mut ended = with_long_names(ended);
    let figures = ended.finished().unwrap().review();
    for language in Language::all() {
        let playing = begun(1, 5, options(Arms::Six, language));
        let last = playing.stopped(START).unwrap();
        let rematch =
            SeededTable::rematch(&opening(2, 1), last.finished().unwrap(), &surroundings(2));
        let rematch = rematch.unwrap();
        assert_eq!(
            buttons(&shown(&rematch))
                .filter(|it| it.id.contains("join"))
                .count(),
            6
        );
        check(&options_panel(language, &rematch, UserId(1), false, START));
        check(&rules_in_force(language, Some(&rematch), &rematch.options));
        ended.options.language = Some(language);
        for table in [&rematch, &playing, &ended] {
            check(&super::table(&with_long_names(table.clone()), worst));
        }
        let mut finished = ended.finished().unwrap().clone();
        finished.options.language = Some(language);
        check(&dice(language, &finished));
        check(&review(&finished, &figures, None));
        for why in [
            Refusal::AlreadyWaiting,
            Refusal::TooManySeated,
            Impossible::NotOnBoard(Colour::Orange).into(),
            Impossible::from(RulesError::TeamsNeedFourArms).into(),
        ] {
            let said = |why| refusal(language, why, Some(&rematch), None, true);
            assert_ne!(said(why), said(Refusal::RuleTwice));
        }
    }
}

#[test]
fn the_alt_text_has_room_for_all_24_pieces_at_their_wordiest() {
    let rules = Rules {
        arms: Arms::Six,
        ..Mode::Desi.rules()
    };
    for pieces in ["10 10 11 11", "53 53 54 54"] {
        // Two keep a piece on the ring, so that every column is still locked.
        let position = format!(
            "red 10 {0}; green 10 {0}; yellow {pieces}; blue {pieces}; purple {pieces}; orange {pieces}",
            &pieces[3..]
        );
        for language in Language::all() {
            let mut table = begun(1, 6, options(Arms::Six, language));
            let rolls = Die::ALL.repeat(3).into_iter().collect();
            table.in_play().game = game(rules, &position).state().with_unspent(rolls).into();
            let alt = shown(&table).file.unwrap().alt.unwrap();
            let orange = alt.rsplit(words::symbol(Colour::Orange)).next().unwrap();
            assert!(
                words::length(&alt) < limit::ALT_TEXT && orange.matches(')').count() == 5,
                "{alt}"
            );
        }
    }
}

#[test]
fn fifth_and_sixth_places_are_shown_to_those_who_have_had_one() {
    let shown = |places| {
        let standing = Standing {
            places,
            ..Standing::default()
        };
        stats(Language::default(), &person(1), Some(&standing), None).text
    };
    assert!(shown([1, 2, 3, 4, 0, 0]).contains("🥉 3 · 4️⃣ 4\n"));
    assert!(shown([1, 2, 3, 4, 0, 6]).contains("4️⃣ 4 · 5️⃣ 0 · 6️⃣ 6\n"));
}
