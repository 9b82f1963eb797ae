//! Contests of pairs, and with house rules, from the command to the champions.

use super::{HOME, ORGANISER};
use crate::contests::contest::{Action, Contest};
use crate::discord::commands::contest::ContestQuery;
use crate::discord::commands::intent::Intent;
use crate::discord::simulation::scenarios::scenario;
use crate::discord::simulation::{Bot, pass};
use crate::discord::view::{Message, Row};
use crate::game::rules::{Mode, Rules};
use crate::id::UserId;
use crate::tables::table::ContestKind::{Night, Tournament};
use crate::tables::table::{self, ContestKind, Player};

impl Bot {
    async fn open_pairs(&self, kind: ContestKind, people: impl IntoIterator<Item = u64>) {
        self.open_contest_of(kind, 30, true);
        pass(2.0).await;
        for user in people {
            self.press_in(user, HOME, "enter").unwrap();
        }
        pass(3.0).await;
    }

    /// Picks those values in a private message's menu whose id has that part.
    pub(super) async fn pick(
        &self,
        user: u64,
        panel: &Message,
        part: &str,
        values: &[&str],
    ) -> Message {
        let menu = panel.rows.iter().find_map(|row| match row {
            Row::Menu(menu) if menu.id.contains(part) => Some(menu),
            _ => None,
        });
        let menu = menu.expect(part);
        assert!(
            values
                .iter()
                .all(|value| menu.choices.iter().any(|it| it.value == *value))
        );
        let picked: Vec<_> = values.iter().map(|&value| value.to_owned()).collect();
        self.use_privately(user, &menu.id, &picked).await
    }

    pub(super) async fn panel(&self, user: u64, verb: &str) -> Message {
        let press = self.press_in(user, HOME, verb).unwrap();
        self.private_answer(press).await
    }

    fn partner_at(&self, thread: u64, user: u64) -> Player {
        let table = self.stored(thread);
        let colour = table.players().colour_of(UserId(user)).unwrap();
        table.players().get(colour.partner()).unwrap().clone()
    }
}

#[test]
fn a_partner_is_pinged_once_and_alone_can_accept_and_the_two_are_champions_together() {
    scenario(async |bot| {
        bot.open_pairs(Tournament, [2, 3]).await;
        for _ in 0..2 {
            bot.type_in(1, HOME, ContestQuery::Partner(UserId(4)).into());
            pass(1.0).await;
        }
        assert_eq!(bot.pings(HOME), [[4]]);
        let intruder = bot.panel(3, "pair").await;
        assert!(intruder.text.contains("for somebody else"));
        bot.press_in(4, HOME, "pair").unwrap();
        pass(3.0).await;
        assert_eq!(
            bot.world.posted("Player 1 and Player 4 are a pair").len(),
            1
        );
        assert!(
            bot.contest_text()
                .contains("Player 2, Player 3, Player 1 🤝 Player 4")
        );

        bot.press_in(ORGANISER, HOME, "draw");
        pass(5.0).await;
        let thread = bot.live_threads()[0].0;
        assert_eq!(bot.partner_at(thread, 1).person().unwrap().id, UserId(4));
        bot.play_until(Contest::is_over).await;
        pass(10.0).await;
        let mut pinged = bot.world.announcements()[0].pings.clone();
        pinged.sort();
        let table = bot.stored(thread);
        let winners = table.result().unwrap().winners().collect::<Vec<_>>();
        let mut winners: Vec<_> = winners
            .iter()
            .map(|&it| table.players().person(it).unwrap().id)
            .collect();
        winners.sort();
        assert_eq!((pinged.len(), &pinged), (2, &winners));
        let league = bot.dispatcher.tables.league();
        for user in 1..=4 {
            let standing = league.standing(bot.world.contest().guild, UserId(user));
            let titles = standing.await.unwrap().unwrap().tournaments_won;
            assert_eq!(titles, u32::from(pinged.contains(&UserId(user))));
        }
    });
}

#[test]
fn a_computer_takes_the_seat_of_one_who_withdraws_and_a_pair_that_has_gone_is_not_waited_for() {
    for has_begun in [false, true] {
        scenario(async |bot| {
            bot.open_pairs(Tournament, 1..=4).await;
            bot.press_in(ORGANISER, HOME, "draw");
            pass(5.0).await;
            let thread = bot.live_threads()[0].0;
            let partner = bot.partner_at(thread, 1).person().unwrap().id.0;
            if has_begun {
                bot.play_until_contested(thread).await;
            }
            let leave = || Intent::Act(None, table::Action::Leave);
            bot.type_in(1, thread, leave());
            pass(5.0).await;
            assert!(!bot.stored(thread).is_over());
            assert!(has_begun || bot.partner_at(thread, partner).level().is_some());
            bot.type_in(partner, thread, leave());
            pass(15.0).await;
            assert!(bot.last_text(thread).contains("A walkover"));
            let contest = bot.world.contest();
            let champions = contest.champions();
            assert!(contest.is_over() && champions.len() == if has_begun { 2 } else { 0 });
            assert!(champions.iter().all(|it| ![1, partner].contains(&it.id.0)));
        });
    }
}

#[test]
fn a_night_of_three_is_a_pair_against_one_and_a_computer() {
    scenario(async |bot| {
        bot.open_pairs(Night, 1..=3).await;
        assert!(bot.contest_text().contains("An odd pair or person waits"));
        for (user, wanted) in [(1, "3"), (3, "1")] {
            let panel = bot.panel(user, "partner").await;
            let Row::Menu(menu) = &panel.rows[0] else {
                panic!("{panel:?}")
            };
            assert!(menu.choices.iter().any(|it| it.value == wanted));
            bot.ask_contest(user, Action::Ask(UserId(wanted.parse().unwrap())));
            pass(1.0).await;
        }
        pass(25.0).await;
        assert!(
            bot.contest_text()
                .contains("Player 1 🤝 Player 3 v Player 2 🤝 🤖")
        );
        let thread = bot.live_threads()[0].0;
        assert!(bot.partner_at(thread, 2).level().is_some());
        bot.play_until(Contest::is_over).await;
        let audit = bot.world.database.audit.lock().unwrap();
        assert!(!audit.latest.as_ref().unwrap().champions().is_empty());
        audit.check_results(&bot.world.stored());
    });
}

#[test]
fn nobody_pings_a_whole_server_for_a_partner_or_drops_theirs_by_asking_another() {
    scenario(async |bot| {
        bot.open_pairs(Tournament, [2, 3]).await;
        for wanted in 100..120 {
            bot.type_in(1, HOME, ContestQuery::Partner(UserId(wanted)).into());
            pass(1.0).await;
        }
        assert_eq!(bot.pings(HOME).len(), 10);
        for (user, wanted) in [(2, 3), (3, 2), (2, 4)] {
            bot.ask_contest(user, Action::Ask(UserId(wanted)));
            pass(3.0).await;
        }
        assert!(bot.contest_text().contains("Player 2 🤝 Player 3"));
    });
}

#[test]
fn the_organiser_sets_house_rules_until_the_first_table_and_anybody_reads_them() {
    for kind in [Night, Tournament] {
        scenario(async |bot| {
            bot.open_contest(kind, 30);
            pass(2.0).await;
            let panel = bot.panel(ORGANISER, "options").await;
            bot.pick(
                ORGANISER,
                &panel,
                ":rules",
                &["enter_on_one", "turn_limit=20"],
            )
            .await;
            bot.pick(ORGANISER, &panel, ":turn", &["60"]).await;
            bot.press_on(ORGANISER, &panel, "rule").await;
            let clash = bot
                .pick(ORGANISER, &panel, ":rules", &["teams", "pieces_to_win=2"])
                .await;
            assert!(clash.text.contains("Teams need all four"));
            let refused = bot.pick(1, &panel, ":mode", &["desi"]).await;
            assert!(refused.text.contains("Only the organiser"));
            let read = bot.panel(1, "options").await;
            assert!(
                read.rows.is_empty() && read.text.contains("20 turns"),
                "{}",
                read.text
            );
            assert!(bot.contest_text().contains("Auto-roll: off"));

            for user in [1, 2] {
                bot.press_in(user, HOME, "enter");
            }
            pass(1.0).await;
            bot.ask_contest(ORGANISER, Action::Draw);
            pass(25.0).await;
            let options = bot.stored(bot.live_threads()[0].0).options;
            let rules = Rules {
                enter_on_one: true,
                turn_limit: 20,
                ..Mode::Classic.rules()
            };
            assert_eq!((options.rules, options.turn.seconds()), (rules, 60));
            assert!(!options.rolls_automatically());
            let late = bot.pick(ORGANISER, &panel, ":mode", &["desi"]).await;
            assert!(late.text.contains("fixed") && bot.world.contest().settings.rules == rules);
        });
    }
}
