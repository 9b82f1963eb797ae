//! How a result is earned.

use super::*;
use crate::tables::league;

/// A sprint that person 1 has begun, and the others have only joined.
fn sprint(seed: u64, people: u64, teams: bool) -> SeededTable {
    let options = StartOptions {
        mode: Some(Mode::Sprint),
        auto_roll: Some(true),
        teams: Some(teams),
        ..StartOptions::default()
    };
    begun(seed, people, options)
}

impl SeededTable {
    fn entry(&self, user: u64) -> Entry {
        self.result().unwrap().of(self.colour_of(user)).unwrap()
    }

    fn rated_people(&self) -> Vec<u64> {
        let rated = league::rate(self.finished().unwrap(), |_| None);
        rated.into_iter().map(|(user, _)| user.0).collect()
    }

    /// Has that person make that many choices, and the others play along.
    fn let_choose(&mut self, user: u64, choices: u32) {
        let colour = self.colour_of(user);
        self.advance_until(|table| table.played().tally(colour).choices >= choices);
    }
}

/// The first such game that the computer wins with person 2's seat.
fn won_by_the_computer(play: impl Fn(u64) -> SeededTable) -> SeededTable {
    let is_won = |table: &SeededTable| table.played().place(table.colour_of(2)) == Some(1);
    (1..40).map(play).find(is_won).unwrap()
}

#[test]
fn somebody_who_never_presses_is_last_and_not_rated_however_the_computer_does() {
    let table = won_by_the_computer(|seed| {
        let mut table = sprint(seed, 3, false);
        table.finish_without(&[2]);
        table
    });
    let entry = table.entry(2);
    assert_eq!(
        (entry.attendance, entry.place),
        (Attendance::NeverCame, Some(3))
    );
    let places: Vec<_> = table.placings().map(|placing| placing.place).collect();
    assert_eq!(places, [1, 2]);
    assert!(table.rated_people().len() == 2 && !table.rated_people().contains(&2));
}

#[test]
fn somebody_who_walks_away_is_rated_behind_even_a_leaver() {
    let mut table = sprint(1, 3, false);
    table.let_choose(2, 2);
    table.let_choose(3, 2);
    table.ask(3, Action::Leave).unwrap();
    assert_eq!(table.entry(3).place, Some(3));
    table.finish_without(&[2]);
    assert_eq!(table.entry(2).attendance, Attendance::Absent);
    assert_eq!(
        [1, 3, 2].map(|user| table.entry(user).place),
        [1, 2, 3].map(Some)
    );
    assert_eq!(table.rated_people(), [1, 3, 2]);
}

#[test]
fn half_of_the_choices_are_enough_to_have_played() {
    let mut table = sprint(1, 2, false);
    table.let_choose(2, 6);
    let colour = table.colour_of(2);
    while table.played().tally(colour).choices < 16 {
        let choices = table.played().tally(colour).choices;
        assert_eq!(table.entry(2).has_played(), choices <= 12, "{choices}");
        match table.awaited() {
            Some(2) => table.time_out(),
            _ => table.advance(),
        }
    }
    assert_eq!(table.entry(2).attendance, Attendance::Absent);
}

#[test]
fn answering_the_first_or_the_second_request_is_rated_and_the_third_is_not() {
    for (ignored, is_rated) in [(0, true), (1, true), (2, false)] {
        let mut table = sprint(1, 2, false);
        for _ in 0..ignored {
            table.advance_until(|table| table.awaited() == Some(2));
            table.time_out();
        }
        table.ask(2, Action::Show).unwrap();
        table.finish_without(&[]);
        assert!(table.entry(2).has_played());
        assert_eq!(table.rated_people().len(), if is_rated { 2 } else { 0 });
    }
}

#[test]
fn somebody_who_has_had_no_time_to_answer_has_played() {
    for seed in 1..=4 {
        let mut table = sprint(seed, 2, false);
        table.ask(1, Action::Leave).unwrap();
        let result = table.result().unwrap();
        assert!(result.winners().eq([table.colour_of(2)]));
        assert!(!result.counts && !result.is_contested);
    }
}

#[test]
fn a_game_that_nobody_played_has_no_winner_and_counts_only_for_its_leavers() {
    let mut table = sprint(1, 2, false);
    table.let_choose(2, 1);
    while table.entry(2).has_played() || !table.result().unwrap().counts {
        match table.awaited() {
            Some(2) => table.time_out(),
            _ => table.advance(),
        }
    }
    table.ask(1, Action::Leave).unwrap();
    let result = table.result().unwrap();
    assert!(result.is_stopped() && result.winners().next().is_none());
    let counted: Vec<_> = table
        .placings()
        .map(|it| (it.person.id.0, it.place))
        .collect();
    assert_eq!(counted, [(1, 2)]);
}

#[test]
fn the_partner_of_somebody_absent_keeps_the_teams_place() {
    let table = won_by_the_computer(|seed| {
        let mut table = sprint(seed, 4, true);
        table.finish_without(&[2]);
        table
    });
    let result = table.result().unwrap();
    assert!(result.winners().eq([table.colour_of(2).partner()]));
    let places: Vec<_> = result.entries.iter().map(|entry| entry.place).collect();
    assert_eq!(places, [1, 2, 2, 4].map(Some));
    assert_eq!(table.rated_people().len(), 3);
}

#[test]
fn a_game_is_contested_once_two_opponents_have_each_made_five_choices() {
    let mut table = sprint(1, 2, false);
    table.advance_until_contested();
    let choices = [1, 2].map(|user| table.played().tally(table.colour_of(user)).choices);
    assert_eq!(choices.into_iter().min(), Some(5));

    let mut partners = sprint(1, 4, true);
    let is_green_or_blue = |&user: &u64| [Green, Blue].contains(&partners.colour_of(user));
    let idle: Vec<_> = (1..=4).filter(is_green_or_blue).collect();
    partners.finish_without(&idle);
    assert!(!partners.result().unwrap().is_contested);
}

#[test]
fn a_moderator_with_a_seat_has_one_vote() {
    let mut table = sprint(1, 3, false);
    table.seat_instead([person(0)]);
    table.ask(0, Action::Stop).unwrap();
    assert!(!table.is_over());
    table.ask(0, Action::Leave).unwrap();
    assert!(table.ask(0, Action::Stop).is_err() && !table.is_over());
}

#[test]
fn the_review_judges_only_a_persons_own_choices_and_its_chart_ends_with_the_winner() {
    let table = won_by_the_computer(|seed| {
        let mut table = sprint(seed, 3, false);
        table.let_choose(2, 3);
        table.finish_without(&[2]);
        table
    });
    let (review, result) = (table.finished().unwrap().review(), table.result().unwrap());
    let absent = table.colour_of(2);
    assert_eq!(review.seats[absent].choices, 3);
    assert!(review.chances.iter().all(|chances| chances[absent] == 0.0));
    let winner = result.winners().next().unwrap();
    assert_eq!(review.chances.last().unwrap()[winner], 1.0);
}

#[test]
fn a_table_restored_as_a_lobby_or_in_play_is_neither_rated_nor_contested() {
    let mut lobby = opened(1, StartOptions::default()).restored();
    lobby.ask(2, Action::Join(None)).unwrap();
    lobby.ask(1, BEGIN).unwrap();
    let untouched = begun(1, 2, StartOptions::default());
    let in_play = untouched.clone().restored();
    for (table, is_fair) in [(untouched, true), (lobby, false), (in_play, false)] {
        let mut table = SeededTable::from_json(&table.to_json().unwrap()).unwrap();
        table.finish_without(&[]);
        let archived = serde_json::to_string(table.finished().unwrap()).unwrap();
        let archived: Finished = serde_json::from_str(&archived).unwrap();
        assert_eq!(archived.result().is_contested, is_fair);
        assert_eq!(table.rated_people().len(), if is_fair { 2 } else { 0 });
    }
}
