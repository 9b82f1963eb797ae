//! Reviews and replays. One is made at a time, so that live games keep the other cores, and
//! people and servers take turns.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::discord::view::{self, Message, Note};
use crate::id::{GuildId, UserId};
use crate::picture::{self, Chart};
use crate::tables::table::Finished;

/// A review and a replay.
const PER_PERSON: usize = 2;
const PER_SERVER: usize = 4;
/// More would keep people waiting too long.
const IN_ALL: usize = 16;
/// How long a shutdown waits for the one that is being made. It leaves time to send it.
const FINISH_WITHIN: Duration = Duration::from_secs(3);

/// A public message that takes a while to make.
pub enum Order {
    Review {
        finished: Finished,
        with_chart: bool,
    },
    Replay {
        finished: Finished,
        size_limit: usize,
    },
    Highlights {
        finished: Finished,
        size_limit: usize,
    },
}

/// The simulation has one that takes only virtual time.
#[async_trait]
pub trait Maker: Send + Sync {
    async fn make(&self, order: Order) -> anyhow::Result<Message>;
}

/// Makes each message on a thread that may block.
pub struct OnThread;

#[async_trait]
impl Maker for OnThread {
    async fn make(&self, order: Order) -> anyhow::Result<Message> {
        let make = move || match order {
            Order::Review {
                finished,
                with_chart,
            } => review(&finished, with_chart),
            Order::Replay {
                finished,
                size_limit,
            } => replay(&finished, size_limit),
            Order::Highlights {
                finished,
                size_limit,
            } => highlights(&finished, size_limit),
        };
        tokio::task::spawn_blocking(make).await?
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Queue {
    Person(UserId),
    Server(GuildId),
    All,
}

/// First come, first served. Its count of references is the queue's length.
type Turn = tokio::sync::Mutex<()>;

pub struct SlowWork {
    maker: Box<dyn Maker>,
    queues: Mutex<HashMap<Queue, Weak<Turn>>>,
    closing: CancellationToken,
}

/// A place in a person's queue, their server's and everybody's, given up when dropped.
pub struct Place(Vec<Arc<Turn>>);

impl SlowWork {
    pub fn new(maker: Box<dyn Maker>) -> Self {
        Self {
            maker,
            queues: Mutex::default(),
            closing: CancellationToken::new(),
        }
    }

    pub fn enter(&self, person: UserId, server: Option<GuildId>) -> Result<Place, Note> {
        let limits = [
            Some((Queue::Person(person), PER_PERSON, Note::Flood)),
            server.map(|server| (Queue::Server(server), PER_SERVER, Note::Overloaded)),
            Some((Queue::All, IN_ALL, Note::Overloaded)),
        ];
        let mut queues = self.queues.lock();
        queues.retain(|_, turn| turn.strong_count() > 0);
        let turns = limits.into_iter().flatten().map(|(queue, limit, refusal)| {
            let known = queues.entry(queue).or_default();
            if known.strong_count() >= limit {
                return Err(refusal);
            }
            let turn = known.upgrade().unwrap_or_default();
            *known = Arc::downgrade(&turn);
            Ok(turn)
        });
        turns.collect::<Result<_, _>>().map(Place)
    }

    /// Only the first of each queue waits in the next, so nobody's second goes before another's first.
    pub async fn make(&self, place: Place, order: Order) -> Result<Message, Note> {
        let mut held = Vec::new();
        for turn in &place.0 {
            held.push(tokio::select! {
                biased;
                () = self.closing.cancelled() => return Err(Note::Restarting),
                guard = turn.lock() => guard,
            });
        }
        let too_late = async {
            self.closing.cancelled().await;
            sleep(FINISH_WITHIN).await;
        };
        tokio::select! {
            biased;
            made = self.maker.make(order) => made.map_err(|error| {
                tracing::error!(%error, "cannot make a review or replay");
                Note::Unavailable
            }),
            () = too_late => Err(Note::Restarting),
        }
    }

    /// Ends the waits, so that each can get its apology before the process ends.
    pub fn close(&self) {
        self.closing.cancel();
    }
}

fn review(finished: &Finished, with_chart: bool) -> anyhow::Result<Message> {
    let review = finished.review();
    let chart = Chart {
        names: view::picture_names(finished.language(), finished.seats.players()),
        chances: review.chances.clone(),
        turning_points: review.turning_steps(),
        teams: finished.game.rules().teams,
    };
    Ok(view::review(
        finished,
        &review,
        with_chart.then(|| picture::chart_png(&chart)).transpose()?,
    ))
}

fn replay(finished: &Finished, size_limit: usize) -> anyhow::Result<Message> {
    let names = view::picture_names(finished.language(), finished.seats.players());
    let medals = finished.result().medals();
    Ok(view::replay(
        finished,
        picture::replay_gif(&finished.game, &names, medals, size_limit, |_, _| {})?,
    ))
}

fn highlights(finished: &Finished, size_limit: usize) -> anyhow::Result<Message> {
    let names = view::picture_names(finished.language(), finished.seats.players());
    let turning_steps = finished.review().turning_steps();
    let medals = finished.result().medals();
    let gif = picture::highlights_gif(&finished.game, &names, medals, &turning_steps, size_limit)?;
    Ok(view::highlights(finished, gif))
}
