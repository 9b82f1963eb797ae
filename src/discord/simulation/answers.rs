//! Every press gets its answer, and a channel is left with no more messages than it needs.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use tokio_util::task::TaskTracker;

use super::discord::Wire;
use super::scenarios::scenario;
use super::{Bot, MAKING_TAKES, pass};
use crate::db;
use crate::discord::api::Client;
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::dispatch::language_store::LanguageStore;
use crate::discord::responder::{Notes, Responder};
use crate::discord::view::{self, Note};
use crate::game::rules::{Outcome, Rules};
use crate::id::{GuildId, InteractionId, MessageId, UserId};
use crate::language::Language;
use crate::tables::table::{Action, StartOptions};

impl Bot {
    async fn end_a_game(&self, channel: u64) {
        self.begin(channel, 600).await;
        self.type_in(channel * 10, channel, Intent::Act(None, Action::Leave));
        pass(1.0).await;
    }

    fn ask_for_replay(&self, user: u64, server: u64) -> InteractionId {
        let mut interaction = self.interaction(user, 1, None);
        interaction.venue.guild = Some(GuildId(server));
        self.send(interaction, Intent::Ask(Query::Replay))
    }

    fn was_told(&self, id: InteractionId, note: Note) -> bool {
        self.answer(id).1 == note.message(Default::default()).text
    }

    fn texts(&self, channel: u64) -> Vec<String> {
        let mut discord = self.world.discord();
        let messages = discord.channel(channel).messages.values();
        messages.map(|message| message.text.clone()).collect()
    }
}

#[test]
fn a_press_that_failed_can_be_tried_again_and_one_that_worked_is_a_double_tap() {
    scenario(async |bot| {
        bot.end_a_game(1).await;
        let game = bot.stored(1).id;
        for (query, control) in [
            (Query::Review(Some(game)), "review"),
            (Query::Highlights(game), "highlights"),
            (Query::Forget { confirmed: true }, "forget"),
        ] {
            let mut got_an_answer = Vec::new();
            for is_down in [true, false, false] {
                bot.world.database.is_down.store(is_down, Ordering::Relaxed);
                let press = bot.interaction(10, 1, Some((MessageId(0), control)));
                let id = bot.send(press, Intent::Ask(query.clone()));
                pass(3.0).await;
                got_an_answer.push(!bot.answer(id).1.is_empty());
            }
            assert_eq!(got_an_answer, [true, true, false], "{control}");
        }
    });
}

#[test]
fn an_answered_command_does_not_count_as_a_flood_while_its_board_is_being_stored() {
    scenario(async |bot| {
        let channels = 1..=9;
        for channel in channels.clone() {
            bot.begin(channel, 600).await;
        }
        let database = &bot.world.database;
        database.saves_boards_slowly.store(true, Ordering::Relaxed);
        for channel in channels {
            let (old, _) = bot.board(channel);
            let asked = bot.type_in(7, channel, Intent::Act(None, Action::Show));
            pass(0.5).await;
            assert!(!bot.was_told(asked, Note::Flood), "{channel}");
            let mut discord = bot.world.discord();
            assert!(discord.channel(channel).messages.keys().any(|&id| id > old));
        }
    });
}

#[test]
fn people_and_servers_take_turns_at_slow_work() {
    scenario(async |bot| {
        bot.end_a_game(1).await;
        let mut asked = Vec::new();
        for (user, server) in [(1, 1), (1, 1), (1, 1), (2, 1), (3, 1), (4, 1), (5, 2)] {
            asked.push(bot.ask_for_replay(user, server));
            pass(0.15).await;
        }
        assert!(bot.was_told(asked[2], Note::Flood) && bot.was_told(asked[5], Note::Overloaded));
        let mut waiting = vec![0, 1, 3, 4, 6];
        let mut served = Vec::new();
        for _ in 0..waiting.len() {
            pass(MAKING_TAKES.as_secs_f64()).await;
            served.extend(waiting.extract_if(.., |&mut nth| !bot.answer(asked[nth]).1.is_empty()));
        }
        assert_eq!(served, [0, 6, 3, 4, 1]);
    });
}

#[test]
fn a_shutdown_gives_each_queued_replay_its_picture_or_an_apology() {
    scenario(async |bot| {
        bot.end_a_game(1).await;
        let asked: Vec<_> = (1..=12).map(|n| bot.ask_for_replay(n, n)).collect();
        pass(0.5).await;
        let started = bot.now();
        bot.dispatcher.close().await;
        assert!((bot.now() - started).as_secs() < 5);
        let (sorry, made): (Vec<_>, Vec<_>) = asked
            .into_iter()
            .partition(|&id| bot.was_told(id, Note::Restarting));
        assert_eq!((sorry.len(), made.len()), (11, 1));
        assert_eq!(bot.answer(made[0]), (1, "made".to_owned()));
    });
}

#[test]
fn old_boards_are_deleted_but_for_the_commitment_and_a_line_for_each_capture_or_place() {
    scenario(async |bot| {
        bot.world.database.set_default_rules(Rules {
            start_out: 4,
            ..Rules::CLASSIC
        });
        bot.begin(1, 600).await;
        let commitment = view::commitment(&bot.stored(1), Default::default()).text;
        let captures = || {
            let is_capture = |outcome: &Outcome| matches!(outcome, Outcome::Moved { played, .. } if played.captures().next().is_some());
            bot.stored(1)
                .game()
                .unwrap()
                .history()
                .map(|(outcome, _)| outcome)
                .filter(is_capture)
                .count()
        };
        while !bot.stored(1).is_over() {
            bot.take_turn(1);
            for _ in 0..2 {
                pass(1.0).await;
                bot.type_in(10, 1, Intent::Act(None, Action::Show));
            }
            pass(1.0).await;
            let texts = bot.texts(1);
            assert_eq!(
                (&texts[0], texts.len()),
                (&commitment, 2 + captures()),
                "{texts:#?}"
            );
            let kept = &texts[1..texts.len() - 1];
            assert!(kept.iter().all(|text| text.lines().count() == 1));
        }
        assert!(captures() > 0);
        assert_eq!(bot.world.discord().channel_requests, []);
    });
}

#[test]
fn a_game_with_no_lobby_gets_a_message_for_its_commitment_even_where_the_bot_may_not_post() {
    for cannot_post in [false, true] {
        scenario(async |bot| {
            bot.world.discord().channel(1).restrictions.cannot_post = cannot_post;
            let requested = StartOptions {
                computers: Some(3),
                ..StartOptions::default()
            };
            bot.type_in(10, 1, Intent::Open(requested));
            pass(0.5).await;
            let commitment = view::commitment(&bot.stored(1), Default::default()).text;
            assert_eq!((&bot.texts(1)[0], bot.texts(1).len()), (&commitment, 2));
            bot.board(1);
            pass(30.0).await;
            bot.type_in(99, 1, Intent::Act(None, Action::Show));
            pass(1.0).await;
            assert_eq!((&bot.texts(1)[0], bot.texts(1).len()), (&commitment, 2));
        });
    }
}

#[test]
fn a_failing_database_leaves_no_empty_thread() {
    for fails_first in [true, false] {
        scenario(async |bot| {
            let is_down = &bot.world.database.is_down;
            is_down.store(fails_first, Ordering::Relaxed);
            let query = Query::OpenInThread(StartOptions::default());
            let asked = bot.type_in(10, 1000, Intent::Ask(query));
            while !fails_first && bot.world.discord().channels.len() < 2 {
                pass(0.005).await;
            }
            is_down.store(true, Ordering::Relaxed);
            pass(2.0).await;
            assert!(bot.was_told(asked, Note::NothingChanged));
            let discord = bot.world.discord();
            let open = discord
                .channels
                .values()
                .filter(|channel| !channel.archived);
            assert_eq!(open.count(), 1);
        });
    }
}

#[test]
fn a_chosen_language_needs_no_database_and_reaches_other_processes_within_a_minute() {
    scenario(async |bot| {
        let hindi = Language::from_tag("hi").unwrap();
        bot.type_in(10, 1, Intent::Ask(Query::Language(Some(hindi))));
        pass(1.0).await;
        let another_process = LanguageStore(db::Database::new(bot.world.database.clone()));
        another_process.save(UserId(11), hindi).await.unwrap();
        pass(60.0).await;
        bot.world.database.is_down.store(true, Ordering::Relaxed);
        pass(60.0).await;
        for (user, language) in [(10, hindi), (11, hindi), (12, Language::default())] {
            let asked = bot.type_in(user, 1, Intent::Ask(Query::Help));
            pass(1.0).await;
            assert_eq!(bot.answer(asked), (1, view::help(language).text));
        }
    });
}

#[test]
fn a_deferred_command_gets_an_ending_however_long_it_is_held() {
    for is_dropped in [false, true] {
        scenario(async |bot| {
            let interaction = bot.interaction(10, 1, None);
            let id = interaction.token.interaction;
            let client = Arc::new(Client::new(Arc::new(Wire(bot.world.discord.clone())), 1.0));
            let notes = Notes::new(client.clone());
            let responder = Responder::new(interaction, None, client, notes, &TaskTracker::new());
            pass(5.0).await;
            let held = (!is_dropped).then_some(responder);
            pass(30.0).await;
            assert!(bot.was_told(id, Note::Delayed));
            if let Some(responder) = held {
                responder
                    .reply(Note::Done.message(Language::default()))
                    .await;
                assert!(
                    bot.answer(id)
                        .1
                        .ends_with(&Note::Done.message(Language::default()).text)
                );
            }
        });
    }
}
