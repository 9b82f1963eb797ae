//! A pretend database: the memory store, with delays and faults, that watches every commit.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use rand::RngExt;
use tokio::time::sleep;

use super::contests::Audit;
use super::discord::{Discord, turn_of};
use crate::contests::contest::Contest;
use crate::contests::store::memory::MemoryContests;
use crate::contests::store::{self as contest_store, ContestStore};
use crate::discord::board_sync::{Board, BoardStore, MemoryBoards};
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::game::rules::{Colour, Event};
use crate::id::{ChannelId, ContestId, GameId, GuildId, RequestId, Shard, UserId, Venue};
use crate::language::Language;
use crate::tables::league::{Leaderboard, LeagueChange, Season, Standing};
use crate::tables::store::memory::Contents;
use crate::tables::store::{Error, ServerStore, Store, Which};
use crate::tables::table::{Action, Finished, Options, SeededTable};
use crate::time::Moment;

/// What a board may be late by without its turn being given back, and the way there.
const LATENESS: Duration = Duration::from_millis(2200);

pub struct Database {
    pub memory: MemoryBoards,
    pub languages: Mutex<HashMap<UserId, Language>>,
    pub contests: MemoryContests,
    pub audit: Mutex<Audit>,
    pub is_down: AtomicBool,
    pub saves_boards_slowly: AtomicBool,
    discord: Arc<Mutex<Discord>>,
}

impl Database {
    pub fn new(discord: Arc<Mutex<Discord>>) -> Self {
        Self {
            memory: MemoryBoards::default(),
            languages: Mutex::default(),
            contests: MemoryContests::default(),
            audit: Mutex::default(),
            is_down: AtomicBool::new(false),
            saves_boards_slowly: AtomicBool::new(false),
            discord,
        }
    }

    pub fn stored(&self) -> MutexGuard<'_, Contents> {
        self.memory.tables.contents.lock().unwrap()
    }

    fn is_unlucky(&self) -> bool {
        let mut discord = self.discord.lock().unwrap();
        let chance = discord.fault_rate / 4.0;
        discord.rng.random_bool(chance)
    }

    /// Runs an operation, which may be slow, may fail, or may succeed and be reported as failed.
    async fn run<T>(&self, operation: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
        let failure = || Err(Error::Database("injected".into()));
        sleep(Duration::from_millis(if self.is_unlucky() {
            2500
        } else {
            2
        }))
        .await;
        if self.is_down.load(Ordering::Relaxed) || self.is_unlucky() {
            return failure();
        }
        let result = operation.await;
        if self.is_unlucky() { failure() } else { result }
    }

    /// Whether the table's contest has taken that seat from its person.
    fn has_withdrawn(&self, table: &SeededTable, seat: Colour) -> bool {
        let contest = self.audit.lock().unwrap().latest.clone();
        let user = table.players().person(seat).map(|person| person.id);
        contest.zip(user).is_some_and(|(contest, user)| {
            let planned = contest.matches.get(table.id);
            planned.is_some_and(|planned| contest.to_unseat(planned, table).contains(&user))
        })
    }

    /// Every event must have a cause of its own: a deadline, or an interaction not seen before
    /// whose button, if any, was drawn for exactly this step.
    fn audit(&self, before: Option<&SeededTable>, after: &SeededTable) {
        let mut discord = self.discord.lock().unwrap();
        let (now, Some(game)) = (discord.bot_now(), after.game()) else {
            return;
        };
        let channel = discord.channel(after.venue.channel.0);
        channel.committed.insert(*game.state());
        let Some((before, was)) = before
            .filter(|before| before.id == after.id)
            .and_then(|before| Some((before, before.game()?)))
        else {
            return;
        };
        let cause = channel
            .interactions
            .iter()
            .rev()
            .take(200)
            .copied()
            .find(|&id| after.has_handled(RequestId(id.0)) && !before.has_handled(RequestId(id.0)));
        let click = cause.and_then(|id| discord.interactions[&id].click.clone());
        let pressed = click
            .as_ref()
            .map(|click| button::parse(&click.control, &[]));
        // A lost channel, for one, ends a game with no interaction and no deadline.
        let is_cut_short = matches!(
            game.events().get(was.step()..),
            Some([Event::Stop | Event::Finish])
        );
        let is_unseated = match game.events().get(was.step()) {
            Some(&Event::Leave(seat)) => self.has_withdrawn(before, seat),
            _ => false,
        };
        let is_justified = match pressed {
            _ if game.step() == was.step() || is_cut_short || is_unseated => true,
            Some(Intent::Act(_, Action::Roll { step } | Action::Move { step, .. })) => {
                step == Some(was.step())
            }
            _ => cause.is_some() || before.wake_at() <= now,
        };
        if !is_justified {
            discord.violations.push(format!(
                "an action happened twice at step {} of game {}, by {click:?}",
                was.step(),
                after.id
            ));
        }
        let was_awaited = before.play().and_then(|play| play.wait.seat()).is_some();
        if was_awaited
            && cause.is_none()
            && game.step() > was.step()
            && before.deadline() <= now
            && !is_cut_short
            && !is_unseated
        {
            audit_time_out(&mut discord, before, was.step());
        }
        // A bystander's leaving makes a new step of the same turn, whose clock runs on.
        let awaited = |table: &SeededTable| table.play().and_then(|play| play.wait.seat());
        if let Some([Event::Leave(_)]) = game.events().get(was.step()..)
            && was_awaited
            && awaited(before) == awaited(after)
        {
            let had = time_had(&mut discord, before, was.step());
            let channel = discord.channel(after.venue.channel.0);
            channel.had_earlier.insert((after.id, game.step()), had);
        }
        if !game.events().starts_with(was.events()) {
            discord.violations.push(format!(
                "game {} lost or changed a committed event",
                after.id
            ));
        }
    }
}

/// For how long the player could both see their turn and play it.
fn time_had(discord: &mut Discord, table: &SeededTable, step: usize) -> Duration {
    let turn = (table.id, step);
    let channel = discord.channel(table.venue.channel.0);
    // The bot may not have been told that a moderator deleted the board.
    let is_shown = channel.meddled_with
        || channel
            .messages
            .values()
            .any(|message| turn_of(message) == Some(turn));
    let asked = channel.asked.get(&turn).copied().filter(|_| is_shown);
    let earlier = channel.had_earlier.get(&turn).copied().unwrap_or_default();
    earlier + asked.map_or(Duration::ZERO, |asked| discord.reachable_since(asked))
}

/// Nobody loses a turn that they could not see, or whose press could not have arrived.
fn audit_time_out(discord: &mut Discord, table: &SeededTable, step: usize) {
    let had = time_had(discord, table, step);
    discord.time_outs += 1;
    if discord.lacks_token(table.venue.channel) {
        let game = table.id;
        discord
            .violations
            .push(format!("game {game} timed out with no token to show it"));
    }
    if had + LATENESS < table.options.turn.duration() {
        discord.violations.push(format!(
            "step {step} of game {} timed out when its player had had {had:?} of {:?}",
            table.id,
            table.options.turn.duration()
        ));
    }
}

#[async_trait]
impl Store for Database {
    async fn load(&self, channel: ChannelId) -> Result<Option<SeededTable>, Error> {
        self.run(self.memory.tables.load(channel)).await
    }

    async fn commit(
        &self,
        before: Option<&SeededTable>,
        after: Option<&SeededTable>,
    ) -> Result<(), Error> {
        self.run(async {
            let stored =
                after.and_then(|after| self.stored().tables.get(&after.venue.channel).cloned());
            self.memory.tables.commit(before, after).await?;
            after.inspect(|after| self.audit(stored.as_ref(), after));
            let is_new =
                |after: &&SeededTable| stored.as_ref().is_none_or(|old| old.id != after.id);
            if let Some(opened) = after
                .filter(is_new)
                .filter(|it| it.policy.sequel.contest().is_some())
            {
                self.audit
                    .lock()
                    .unwrap()
                    .note_opened(opened, &self.stored());
            }
            Ok(())
        })
        .await
    }

    async fn record_heartbeat(
        &self,
        shard: Shard,
        now: Moment,
        after_outage: bool,
    ) -> Result<(), Error> {
        self.run(
            self.memory
                .tables
                .record_heartbeat(shard, now, after_outage),
        )
        .await
    }

    async fn find(&self, which: Which) -> Result<Vec<Venue>, Error> {
        self.run(self.memory.tables.find(which)).await
    }

    async fn finished(
        &self,
        channel: ChannelId,
        game: Option<GameId>,
    ) -> Result<Option<Finished>, Error> {
        self.run(self.memory.tables.finished(channel, game)).await
    }

    async fn defaults(&self, guild: GuildId) -> Result<Options, Error> {
        self.run(self.memory.tables.defaults(guild)).await
    }
}

#[async_trait]
impl BoardStore for Database {
    async fn load_board(&self, channel: ChannelId, game: GameId) -> Result<Board, Error> {
        self.run(self.memory.load_board(channel, game)).await
    }

    async fn save_board(&self, channel: ChannelId, board: Board) -> Result<(), Error> {
        if self.saves_boards_slowly.load(Ordering::Relaxed) {
            sleep(Duration::from_secs(10)).await;
        }
        self.run(self.memory.save_board(channel, board)).await
    }

    async fn delete_unused_boards(&self, channel: Option<ChannelId>) -> Result<(), Error> {
        self.run(self.memory.delete_unused_boards(channel)).await
    }

    async fn boards_behind(&self, shard: Shard) -> Result<Vec<Venue>, Error> {
        self.run(self.memory.boards_behind(shard)).await
    }
}

#[async_trait]
impl ContestStore for Database {
    async fn load_contest(&self, id: ContestId) -> Result<Option<Contest>, Error> {
        self.run(self.contests.load_contest(id)).await
    }

    async fn commit_contest(&self, before: Option<&Contest>, after: &Contest) -> Result<(), Error> {
        self.run(async {
            self.contests.commit_contest(before, after).await?;
            self.audit.lock().unwrap().latest = Some(after.clone());
            Ok(())
        })
        .await
    }

    async fn find_contests(&self, which: contest_store::Which) -> Result<Vec<ContestId>, Error> {
        self.run(self.contests.find_contests(which)).await
    }

    async fn delete_contest(&self, id: ContestId) -> Result<(), Error> {
        self.run(self.contests.delete_contest(id)).await
    }
}

/// The simulation keeps no league, so every server's is empty.
#[async_trait]
impl ServerStore for Database {
    async fn standing(&self, _: GuildId, _: UserId) -> Result<Option<Standing>, Error> {
        self.run(async { Ok(None) }).await
    }

    async fn leaderboard(&self, _: GuildId, _: UserId) -> Result<Leaderboard, Error> {
        self.run(async { Ok(Leaderboard::new()) }).await
    }

    async fn save_defaults(&self, _: GuildId, options: Options) -> Result<(), Error> {
        self.run(async {
            self.stored().defaults = options;
            Ok(())
        })
        .await
    }

    async fn season_number(&self, _: GuildId) -> Result<u64, Error> {
        self.run(async { Ok(1) }).await
    }

    async fn last_season(&self, _: GuildId) -> Result<Option<Season>, Error> {
        self.run(async { Ok(None) }).await
    }

    async fn change_league(&self, _: GuildId, _: LeagueChange) -> Result<(), Error> {
        self.run(async { Ok(()) }).await
    }

    async fn forget(&self, _: UserId, _: Moment) -> Result<Vec<ChannelId>, Error> {
        self.run(async { Ok(Vec::new()) }).await
    }

    async fn languages(&self) -> Result<HashMap<UserId, Language>, Error> {
        self.run(async { Ok(self.languages.lock().unwrap().clone()) })
            .await
    }

    async fn save_language(&self, user: UserId, language: Language) -> Result<(), Error> {
        self.run(async {
            self.languages.lock().unwrap().insert(user, language);
            Ok(())
        })
        .await
    }
}
