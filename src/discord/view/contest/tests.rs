//! `Message` asserts Discord's limits as it is built, so making one at the extremes tests them.

use super::*;
use crate::contests::contest::ContestRequest;
use crate::contests::contest::tests::{ORGANISER, drawn, night, tournament};
use crate::discord::view::{Content, limit};
use crate::id::{RequestId, UserId};
use crate::tables::table::tests::person;
use crate::tables::table::{Change, HouseRule, Person, TurnLength};

const NAMES: [&str; 4] = ["@everyone <@1> ", "*_", "😀", "عائشہ "];

fn repeated(text: &str, length: usize) -> String {
    text.chars().cycle().take(length).collect()
}

fn enter(contest: &mut Contest, text: &str, people: u64) {
    contest.settings.name = Some(repeated(text, 60));
    for user in 1..=people {
        let person = Person {
            id: UserId(user),
            name: repeated(text, 32),
            username: "x".to_owned(),
        };
        contest.ask_as(person, Action::Enter).ok();
    }
}

fn check(contest: &Contest) {
    for language in Language::all() {
        let mut translated = contest.clone();
        translated.settings.language = language;
        check_messages(&translated);
        let request = ContestRequest {
            id: RequestId(1),
            person: person(ORGANISER),
            moderator: true,
            action: Action::Manage,
        };
        contest_answer(language, &translated, &request, None);
        for panel in [Panel::Options, Panel::Partner] {
            contest_panel(language, &translated, &request, panel);
        }
        translated.cancel(Cancelled::CalledOff);
        check_messages(&translated);
    }
}

fn check_messages(contest: &Contest) {
    let in_words = Restrictions {
        cannot_attach: true,
        ..Restrictions::default()
    };
    for restrictions in [Restrictions::default(), in_words] {
        for message in champion(contest, restrictions)
            .into_iter()
            .chain([super::contest(contest, restrictions)])
        {
            assert!(words::length(&message.text) <= limit::TEXT);
            assert!(!message.text.replace(r"\@", "").contains("@everyone"));
            let alt = message.file.and_then(|file| file.alt).unwrap_or_default();
            assert!(words::length(&alt) <= limit::ALT_TEXT);
        }
    }
    if let Some(news) = contest.news() {
        contest_news(contest, news, Restrictions::default());
    }
    assert!(contest_thread_name(contest).chars().count() <= 100);
}

#[test]
fn the_largest_contests_fit_discords_limits_and_names_stay_text() {
    for text in NAMES {
        let mut contest = tournament();
        enter(&mut contest, text, 64);
        check(&contest);
        contest.ask(ORGANISER, Action::Draw).unwrap();
        while !contest.is_over() {
            contest.open_tables();
            check(&contest);
            contest.play_round();
        }
        check(&contest);
        // The most tables that are shown with names, and more than are shown at all.
        for playing in [16, 100] {
            let mut contest = night();
            enter(&mut contest, text, 12);
            contest.play_round();
            enter(&mut contest, text, playing);
            contest.open_tables();
            enter(&mut contest, text, playing + 13);
            check(&contest);
        }
    }
}

#[test]
fn the_largest_contests_of_pairs_fit_with_every_house_rule() {
    let switches = HouseRule::all().filter(|it| matches!(it, HouseRule::Switch(_)));
    let all = switches.chain([HouseRule::StartOut(4), HouseRule::TurnLimit(20)]);
    let turn = TurnLength::from_seconds(604_799).unwrap();
    let changes = [
        Change::HouseRules(all.collect()),
        Change::Turn(turn),
        Change::AutoRoll(false),
    ];
    for text in NAMES {
        for mut contest in [night(), tournament()] {
            contest.settings = contest.settings.with(&changes).unwrap();
            enter(&mut contest, text, 16);
            contest.open_tables();
            enter(&mut contest, text, 64);
            for user in 17..60 {
                let entrant = contest.entrants.of(UserId(user)).unwrap();
                let person = contest.entrants.person(entrant).unwrap().clone();
                let wanted = if user < 22 { ORGANISER } else { user ^ 1 };
                contest.ask_as(person, Action::Ask(UserId(wanted))).unwrap();
            }
            check(&contest);
            contest.ask(ORGANISER, Action::Draw).unwrap();
            contest.open_tables();
            check(&contest);
        }
    }
}

#[test]
fn a_night_shows_its_queue_tables_time_and_standings() {
    let mut night = night();
    night.enter_all(1..=2);
    night.play_round();
    night.enter_all(3..=4);
    night.open_tables();
    night.enter_all([1]);
    let lines = [
        "### 🎉 Ludo night",
        "Sprint · ends <t:1800007200:R>",
        "⏳ Waiting: Player 1",
        "-# A table opens once somebody else presses Play. Meanwhile, **Solo** plays computers for no points, and keeps your place.",
        "🎲 <#1400000000000000002> Player 3, Player 4",
        "🥇 Player 1 · 1 point · 1 game",
        "🥈 Player 2 · 0 points · 1 game",
        "-# Play a game to the end, and score a point for each player you beat.",
    ];
    assert_eq!(
        contest(&night, Restrictions::default()).text,
        lines.join("\n")
    );
}

#[test]
fn equal_points_say_what_parted_them_and_everybody_can_see_their_place() {
    let mut night = night();
    night.enter_all(1..=12);
    night.play_round();
    let text = contest(&night, Restrictions::default()).text;
    assert!(text.contains("🥇 Player 1 · 3 points · 1 game · wins the tie: got there first\n"));
    assert!(text.contains("🥉 Player 9 · 3 points · 1 game\n") && !text.contains("Player 12"));
    let request = ContestRequest {
        id: RequestId(1),
        person: person(12),
        moderator: false,
        action: Action::Standing,
    };
    let own = contest_answer(Language::default(), &night, &request, None);
    assert_eq!(own.text, "#12 You · 0 points · 1 game");
    night.ask(ORGANISER, Action::Close).unwrap();
    let all = contest(&night, Restrictions::default())
        .file
        .unwrap()
        .content;
    assert!(
        matches!(all, Content::Bytes(text) if text.ends_with("#12 Player 12 · 0 points · 1 game".as_bytes()))
    );
}

#[test]
fn the_alt_text_has_the_bracket_and_only_the_announcement_pings() {
    let mut thirteen = drawn(13);
    thirteen.play_round();
    thirteen.open_tables();
    let message = contest(&thirteen, Restrictions::default());
    assert_eq!(message.text.matches("<#").count(), 2);
    let alt = message.file.unwrap().alt.unwrap();
    assert!(alt.starts_with("Round 2 of 3. Table 1: Player"), "{alt}");
    assert_eq!(
        (alt.matches("Player").count(), alt.matches('✓').count()),
        (21, 8)
    );
    assert!(message.pings.is_empty() && !message.text.contains(&"01".repeat(32)));

    thirteen.play_round();
    thirteen.play_round();
    let last = contest(&thirteen, Restrictions::default());
    assert!(last.rows.is_empty() && last.text.contains(&"01".repeat(32)));
    let announcement = champion(&thirteen, Restrictions::default()).unwrap();
    assert!(
        announcement
            .text
            .starts_with("### 🏆 <@1> wins Ludo tournament!")
    );
    assert_eq!(announcement.pings, [UserId(1)]);
}
