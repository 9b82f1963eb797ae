//! The rules of contests of pairs.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::tests::{ORGANISER, night, tournament};
use super::*;
use crate::tables::table::tests::START;

const LEAVE: Action = Action::Leave { confirmed: true };

impl Contest {
    pub fn in_pairs(mut self) -> Self {
        self.settings.rules.teams = true;
        self
    }

    pub fn pair(&mut self, one: u64, other: u64) {
        self.ask(one, Action::Ask(UserId(other))).unwrap();
        self.ask(other, Action::Accept(UserId(one))).unwrap();
    }

    /// The sides of each table that is yet to be decided.
    fn line_ups(&self) -> Vec<Vec<Vec<u64>>> {
        let sides = |table: &Match| {
            let sides = self.entrants.sides_in(&table.seats);
            sides.iter().map(|side| self.users(side)).collect()
        };
        self.matches.iter().map(sides).collect()
    }

    fn champion_ids(&self) -> Vec<u64> {
        self.users(self.podium().first().map_or(&[], Vec::as_slice))
    }

    fn after(mut self, seconds: u64) -> Self {
        self.advance(START + Duration::from_secs(seconds));
        self
    }
}

#[test]
fn nobody_has_a_partner_who_has_not_agreed_whatever_is_asked() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for mut contest in [night().in_pairs(), tournament().in_pairs()] {
        // Whom each person last said that they want.
        let mut wanted = BTreeMap::new();
        let mut pairs_seen = 0;
        for _ in 0..4000 {
            let (user, other) = (rng.random_range(1..=6), UserId(rng.random_range(1..=6)));
            let action = match rng.random_range(0..12) {
                0 => Action::Enter,
                1 => Action::GoAlone,
                2 => LEAVE,
                3..8 => Action::Ask(other),
                _ => Action::Accept(other),
            };
            let before = contest.clone();
            match (contest.ask(user, action), action) {
                (Err(_), _) => assert_eq!(contest, before, "a refusal changes nothing"),
                (Ok(()), Action::Ask(_) | Action::Accept(_)) => drop(wanted.insert(user, other.0)),
                (Ok(()), Action::Enter) => {}
                (Ok(()), _) => drop(wanted.remove(&user)),
            }
            for one in contest.entrants.all_in() {
                if let Some(partner) = contest.entrants.partner(one) {
                    assert_eq!(contest.entrants.partner(partner), Some(one));
                    assert_eq!(
                        [wanted[&contest.users(&[one])[0]]],
                        *contest.users(&[partner])
                    );
                    pairs_seen += 1;
                }
            }
        }
        assert!(pairs_seen > 1000);
    }
}

#[test]
fn a_night_seats_everybody_whom_it_can_with_the_fewest_computers_and_keeps_partners_together() {
    for (pairs, alone) in (0..5).flat_map(|pairs| (0..10).map(move |alone| (pairs, alone))) {
        let mut night = night().in_pairs();
        night.enter_all(100..100 + alone);
        (0..pairs).for_each(|pair| night.pair(2 * pair + 1, 2 * pair + 2));
        let tables = night.after(20).line_ups();
        let sides = tables.concat();
        assert!(tables.iter().all(|table| table.len() == 2));
        assert!(
            sides
                .iter()
                .all(|side| side[0] >= 100 || *side == [side[0], side[0] + 1])
        );
        let waiting = 2 * pairs + alone - sides.concat().len() as u64;
        let computers = sides.iter().filter(|side| side.len() == 1).count();
        let is_odd = alone < 2 && (pairs + alone) % 2 == 1;
        assert!(
            waiting <= 2 && (waiting > 0) == is_odd && computers < 4,
            "{tables:?}"
        );
        // The one who came first is not the one who waits.
        assert!(alone == 0 || sides.is_empty() || sides.concat().contains(&100));
    }
}

#[test]
fn a_partner_is_waited_for_a_minute_and_asking_again_holds_the_other_person_no_longer() {
    let mut night = night().in_pairs();
    night.enter_all(2..=4);
    night.ask(1, Action::Ask(UserId(2))).unwrap();
    assert_eq!(night.clone().after(20).line_ups(), [[[3], [4]]]);
    let mut night = night.after(20).after(60);
    assert_eq!(night.wake_at(), Some(START + Duration::from_secs(80)));
    night.ask(1, Action::Ask(UserId(2))).unwrap();
    let Format::Night(its) = &night.format else {
        panic!("not a night")
    };
    let is_held = |user| {
        its.holds
            .until(night.entrants.of(UserId(user)).unwrap())
            .is_some()
    };
    assert!(is_held(1) && !is_held(2));
}

#[test]
fn partners_score_for_their_opponents_alone_and_share_a_night_that_they_win_together() {
    let mut night = night().in_pairs();
    night.pair(1, 2);
    night.pair(3, 4);
    night.play_round();
    let (people, points): (Vec<_>, Vec<_>) = night.points().into_iter().unzip();
    assert_eq!(points, [2, 2, 0, 0]);
    night.enter_all([1, 3]);
    assert!(night.clone().after(59).matches.is_empty());
    assert_eq!(night.clone().after(60).after(80).line_ups(), [[[1], [3]]]);
    night.ask(ORGANISER, Action::Close).unwrap();
    let champions = night.champion_ids();
    assert!([[1, 2], [3, 4]].contains(&[champions[0], champions[1]]));
    assert!(champions.iter().all(|it| people[..2].contains(it)));
}

#[test]
fn pairs_stay_together_the_winners_go_through_and_nobody_has_two_byes_while_another_has_none() {
    for people in (3..=14).chain([18]) {
        let mut contest = tournament().in_pairs();
        contest.enter_all(1..=people);
        contest.pair(1, 3);
        contest.ask(ORGANISER, Action::Draw).unwrap();
        let rounds = |contest: &Contest| match &contest.format {
            Format::Tournament(it) => (it.rounds.clone(), it.rounds_to_come().len()),
            _ => panic!("not a tournament"),
        };
        let sides_of = |contest: &Contest, table: &DrawnTable| -> Vec<_> {
            let sides = contest.entrants.sides(&table.seats);
            sides.iter().map(|side| contest.users(side)).collect()
        };
        let (first, to_come) = rounds(&contest);
        let field = first[0].iter().flat_map(|table| sides_of(&contest, table));
        let mut field: BTreeSet<_> = field.collect();
        assert!(field.contains(&vec![1, 3]) && field.len() as u64 == people.div_ceil(2));
        let mut byes = BTreeSet::new();
        while !contest.is_over() {
            let round = rounds(&contest).0.pop().unwrap();
            let tables: Vec<_> = round.iter().map(|it| sides_of(&contest, it)).collect();
            assert_eq!(BTreeSet::from_iter(tables.concat()), field);
            for bye in tables.iter().filter(|table| table.len() == 1) {
                assert!(byes.insert(bye[0].clone()) || byes.is_superset(&field));
            }
            contest.open_tables();
            for table in contest.matches.clone().iter() {
                let finished = contest.result_of(table);
                let beaten = finished.game.standings().pop().unwrap();
                let beaten =
                    [beaten, beaten.partner()].map(|it| finished.seats.get(it).unwrap().user());
                field.retain(|side| !beaten.contains(&Some(UserId(side[0]))));
                contest.decide(table.game, Some(&finished), START);
            }
            contest.advance(START);
        }
        assert_eq!(rounds(&contest).0.len(), 1 + to_come);
        assert_eq!(BTreeSet::from([contest.champion_ids()]), field);
    }
}

#[test]
fn two_people_cannot_be_drawn_as_pairs() {
    let mut contest = tournament().in_pairs();
    contest.enter_all(1..=2);
    assert_eq!(contest.ask(ORGANISER, Action::Draw), Err(Refusal::TooFew));
}

#[test]
fn whoever_never_comes_or_withdraws_leaves_their_partner_a_computer_and_the_title() {
    for withdraws in [true, false] {
        let mut contest = tournament().in_pairs();
        (0..4).for_each(|pair| contest.pair(2 * pair + 1, 2 * pair + 2));
        contest.ask(ORGANISER, Action::Draw).unwrap();
        // Every even number is missing, so whichever pair wins is one short.
        let (missing, present) = ([2, 4, 6, 8], [1, 3, 5, 7]);
        for user in missing.into_iter().filter(|_| withdraws) {
            contest.ask(user, LEAVE).unwrap();
            assert!(contest.has_stake(UserId(user)), "their partner plays on");
        }
        for _ in 0..2 {
            contest.play_first(&present, |table| table.finish_without(&missing));
        }
        let (opening, _) = contest.opening(&contest.matches[0]).unwrap();
        let computers = opening.guests.iter().map(|it| it.level().is_some());
        assert_eq!(computers.collect::<Vec<_>>(), [true, false, true]);
        contest.play_round();
        let medallists = contest.users(&contest.podium().concat());
        assert!(medallists.len() == 2 && medallists.iter().all(|it| present.contains(it)));
        assert_eq!(contest.champions().len(), 1);
    }
}

#[test]
fn somebody_who_was_only_asked_is_forgotten_too() {
    const USER: UserId = UserId(987_654_321_987);
    let mut contest = tournament().in_pairs();
    contest.ask(1, Action::Ask(USER)).unwrap();
    assert!(contest.named().contains(&USER));
    contest.forget(USER);
    assert!(
        !serde_json::to_string(&contest)
            .unwrap()
            .contains(&USER.to_string())
    );
}

#[test]
fn settings_of_schema_8_have_their_modes_rules() {
    let old = r#"{"name": null, "mode": "desi", "turn": 45, "language": "ur"}"#;
    let settings: Settings = serde_json::from_str(old).unwrap();
    assert_eq!(settings.rules, crate::game::rules::Mode::Desi.rules());
    assert!(settings.options().rolls_automatically());
    let stored = serde_json::to_string(&settings).unwrap();
    assert_eq!(serde_json::from_str::<Settings>(&stored).unwrap(), settings);
}
