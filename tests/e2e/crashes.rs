//! The kill test: `kill -9` at random moments, with clicks in flight, loses nothing that was shown.
//!
//! The dice would repeat a lost roll, so a verified record alone would prove little. What is
//! checked is that no board ever goes back, and that every move shown is the move on record.

use std::time::Duration;

use futures_util::future::join_all;
use ludo_bot::standin::Permissions;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::board::{self, Turn};
use crate::support::{Database, Stage, Table, on_both_databases};

const TABLES: usize = 4;
const LONGEST_LIFE_MS: u64 = 400;

pub fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap())
}

/// A table, and what its people have seen of the game there.
struct WatchedTable<'a> {
    table: Table<'a>,
    /// The step and the piece of each move whose result was shown.
    moves: Vec<(usize, u64)>,
    clicks: usize,
}

impl WatchedTable<'_> {
    /// Clicks as fast as the bot answers, until it is dropped or the game ends.
    async fn play(&mut self) {
        let mut next = self.table.turn_from(0).await;
        while let Some(turn) = next {
            let reply = self.table.send(&turn).response().await;
            let shown = reply
                .and_then(|it| it.message)
                .is_some_and(|it| it.private_to.is_none());
            if shown && board::verb(turn.choice()) == "move" {
                let piece = turn.choice().custom_id.rsplit(':').next().unwrap();
                self.moves.push((turn.step, piece.parse().unwrap()));
            }
            self.clicks += usize::from(shown);
            next = self.table.turn_from(turn.step + 1).await;
        }
    }

    /// Asks a restarted bot for its board, and compares that with the last one shown.
    async fn check_board(&mut self, shown: Option<Turn>) {
        let table = self.table;
        let ann = self.table.people[0];
        if let Some(shown) = shown {
            table.command(ann, "/ludo board").await;
            let board = table
                .shows("a new board", |it| it.id > shown.board.id)
                .await;
            let is_as_far = board::step(&board) >= Some(shown.step);
            assert!(
                is_as_far || board::is_over(&board),
                "back from {shown:#?} to {board:#?}"
            );
        }
        if table.turn_from(0).await.is_none() {
            self.check_record().await;
            let lobby = table.seat(2, "").await;
            table.press(ann, &lobby, "begin").await;
        }
    }

    async fn check_record(&mut self) {
        let record = self.table.verified_record().await;
        for (step, piece) in self.moves.drain(..) {
            assert_eq!(
                record["events"][step]["move"], piece,
                "at step {step} of {record}"
            );
        }
    }
}

on_both_databases!(nothing_shown_is_lost_to_kill_9);
async fn nothing_shown_is_lost_to_kill_9(database: Database) {
    let seed = setting("KILL_SEED").unwrap_or_else(rand::random);
    println!("KILL_SEED={seed}");
    let mut random = StdRng::seed_from_u64(seed);
    let stage = Stage::new(database).await;
    let mut bot = stage.start(&[]).await;
    let mut watched = [(); TABLES].map(|()| WatchedTable {
        table: stage.table().with_new_people(),
        moves: Vec::new(),
        clicks: 0,
    });
    join_all(watched.iter().map(|it| it.table.begin(2, ""))).await;
    join_all(watched.iter().map(|it| it.table.play_to_a_choice())).await;

    let rounds = setting("KILL_ROUNDS").unwrap_or(5);
    for _ in 0..rounds {
        let life = Duration::from_micros(random.random_range(0..LONGEST_LIFE_MS * 1000));
        let _ =
            tokio::time::timeout(life, join_all(watched.iter_mut().map(WatchedTable::play))).await;
        bot.kill().await;
        stage
            .until("the bot to be gone", |it| {
                (it.connected_sessions(stage.guild) == 0).then_some(())
            })
            .await;
        let shown = join_all(watched.iter().map(|it| it.table.turn_from(0))).await;
        // The new process starts with a full budget of requests, so Discord's must be full too.
        stage.discord.advance(Duration::from_secs(1));
        bot = stage.start(&[]).await;
        join_all(
            watched
                .iter_mut()
                .zip(shown)
                .map(|(it, shown)| it.check_board(shown)),
        )
        .await;
    }

    let moderator = stage.people[3];
    stage
        .discord
        .set_member_permissions(stage.guild, moderator, Permissions::MANAGE_MESSAGES)
        .unwrap();
    for game in &mut watched {
        game.table.command(moderator, "/ludo stop").await;
        game.check_record().await;
    }
    let clicks: usize = watched.iter().map(|it| it.clicks).sum();
    println!("{rounds} kills among {clicks} answered clicks");
    assert!(clicks > 0);
}
