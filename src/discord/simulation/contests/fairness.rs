//! Nobody is waited for once they have gone, and no title comes of a fault or of a power.

use super::{HOME, ORGANISER};
use crate::contests::contest::{Action, Cancelled, Conclusion};
use crate::discord::api::Interaction;
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::simulation::scenarios::scenario;
use crate::discord::simulation::{Bot, pass};
use crate::id::{ChannelId, GuildId, UserId};
use crate::tables::Unseen;
use crate::tables::table::ContestKind::{Night, Tournament};
use crate::tables::table::{self, ContestKind};

impl Bot {
    /// Opens a contest of that many people, and gives its first table's thread.
    pub(super) async fn first_table(&self, kind: ContestKind, people: u64) -> u64 {
        self.gather(kind, people).await;
        pass(25.0).await;
        self.live_threads()[0].0
    }

    pub(super) async fn play_until_contested(&self, thread: u64) {
        let is_contested = |_: &_| {
            self.stored(thread)
                .result()
                .is_some_and(|it| it.is_contested)
        };
        self.play_until(is_contested).await;
    }

    pub(super) fn last_text(&self, channel: u64) -> String {
        let mut discord = self.world.discord();
        let messages = &discord.channel(channel).messages;
        messages.values().next_back().unwrap().text.clone()
    }

    fn lose(&self, channel: u64, unseen: Unseen) {
        let mut discord = self.world.discord();
        discord.channel(channel).deleted = unseen == Unseen::ForGood;
        discord.channel(channel).archived = unseen == Unseen::ForNow;
        drop(discord);
        let venue = self.world.contest().venue(ChannelId(channel));
        self.dispatcher.note_unseen(venue, unseen);
    }
}

#[test]
fn withdrawing_by_any_route_and_at_any_stage_gives_the_last_one_left_a_walkover_at_once() {
    let leave = || Intent::Act(None, table::Action::Leave);
    let remove = || Intent::Act(None, table::Action::Remove(UserId(1)));
    for (has_begun, route) in (0..12).map(|case| (case < 6, case % 6)) {
        scenario(async |bot| {
            let thread = bot.first_table(Tournament, 2).await;
            bot.press_in(2, thread, "ready");
            if has_begun {
                bot.press_in(1, thread, "ready");
            }
            pass(2.0).await;
            match route {
                0 => bot.ask_contest(1, Action::Leave { confirmed: true }),
                1 => bot.type_in(1, HOME, leave()),
                2 => bot.type_in(1, thread, leave()),
                3 => bot.type_in(ORGANISER, HOME, remove()),
                4 => bot.type_in(ORGANISER, thread, remove()),
                _ => bot.type_in(1, HOME, Intent::Ask(Query::Forget { confirmed: true })),
            };
            pass(5.0).await;
            for text in [bot.last_text(thread), bot.contest_text()] {
                assert!(text.contains("A walkover"), "{has_begun} {route}: {text}");
            }
            assert!(bot.world.contest().champions().is_empty());
        });
    }
}

#[test]
fn a_cancelled_tournaments_waiting_table_closes_and_its_game_goes_on_as_an_ordinary_one() {
    scenario(async |bot| {
        bot.first_table(Tournament, 6).await;
        let contest = bot.world.contest();
        bot.attend(&contest.matches[0], |_| true);
        let [playing, waiting] = [0, 1].map(|it| contest.matches[it].stage.thread().unwrap().0);
        pass(2.0).await;
        bot.ask_contest(ORGANISER, Action::Cancel);
        pass(5.0).await;
        assert!(bot.last_text(waiting).contains("was cancelled"));
        while !bot.stored(playing).is_over() {
            bot.attend(&contest.matches[0], |_| true);
            pass(3.0).await;
        }
        let result = bot.last_text(playing);
        assert!(
            result.contains("wins") && !result.contains("through"),
            "{result}"
        );
        assert!(bot.world.button(playing, "rematch").is_some());
        assert!(bot.stored(waiting).game().is_none());
    });
}

#[test]
fn a_leaver_is_told_until_when_they_sit_out_while_their_table_plays_on() {
    scenario(async |bot| {
        let thread = bot.first_table(Night, 3).await;
        bot.type_in(1, thread, Intent::Act(None, table::Action::Leave));
        pass(1.0).await;
        let until = bot.now().unix_seconds() + 299;
        let press = bot.press_in(1, HOME, "enter").unwrap();
        pass(1.0).await;
        let answer = bot.answer(press).1;
        let is_told = (until - 1..=until + 1).any(|at| answer.contains(&format!("<t:{at}:R>")));
        assert!(is_told, "{answer}");
    });
}

#[test]
fn a_moderator_who_is_an_entrant_cannot_stop_a_table_and_one_who_has_cannot_enter() {
    scenario(async |bot| {
        let thread = bot.first_table(Night, 6).await;
        let rival = (1..=6).find(|&user| !bot.stored(thread).has_a_seat_for(UserId(user)));
        for (user, may_stop) in [(rival.unwrap(), false), (ORGANISER, true)] {
            let moderator = Interaction {
                moderator: true,
                ..bot.interaction(user, thread, None)
            };
            bot.send(moderator, Intent::Act(None, table::Action::Stop));
            pass(1.0).await;
            assert_eq!(bot.stored(thread).is_over(), may_stop);
        }
        let entered = bot.press_in(ORGANISER, HOME, "enter").unwrap();
        pass(1.0).await;
        assert!(bot.answer(entered).1.contains("stopped a table"));
    });
}

#[test]
fn a_final_that_is_deleted_archived_or_deserted_goes_to_its_leader_only_if_it_was_contested() {
    for trouble in [Some(Unseen::ForGood), Some(Unseen::ForNow), None] {
        for is_contested in [true, false] {
            scenario(async |bot| {
                let thread = bot.first_table(Tournament, 2).await;
                bot.attend(&bot.world.contest().matches[0], |_| true);
                pass(2.0).await;
                if is_contested {
                    bot.play_until_contested(thread).await;
                }
                if let Some(unseen) = trouble {
                    bot.lose(thread, unseen);
                }
                pass(360.0).await;
                let table = bot.stored(thread);
                let seats = table.players().people();
                let least = seats.map(|(colour, _)| table.played().to_go(colour)).min();
                let contest = bot.world.contest();
                let champion = contest
                    .champions()
                    .first()
                    .and_then(|it| table.players().colour_of(it.id));
                let to_go = champion.map(|colour| table.played().to_go(colour));
                assert!(contest.is_over() && table.played().was_stopped());
                assert_eq!(to_go, least.filter(|_| is_contested), "{trouble:?}");
            });
        }
    }
}

#[test]
fn a_contest_whose_channel_or_server_goes_is_cancelled_whichever_event_comes_first() {
    for kind in [Night, Tournament] {
        for (is_server, is_thread_first) in (0..4).map(|case| (case < 2, case % 2 == 0)) {
            scenario(async |bot| {
                let thread = bot.first_table(kind, 2).await;
                bot.play_until_contested(thread).await;
                bot.ask_contest(ORGANISER, Action::Close);
                pass(5.0).await;
                if is_thread_first {
                    bot.lose(thread, Unseen::ForGood);
                    pass(2.0).await;
                }
                if is_server {
                    bot.dispatcher.close_server(GuildId(1));
                } else {
                    bot.lose(HOME, Unseen::ForGood);
                }
                pass(3.0).await;
                let contest = bot.world.contest();
                assert_eq!(
                    contest.outcome,
                    Some(Conclusion::Cancelled(Cancelled::CalledOff))
                );
                assert!(bot.stored(thread).is_over());
            });
        }
    }
}
