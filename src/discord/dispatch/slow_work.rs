//! Reviews and replays. One is made at a time, so that live games keep the other cores, and
//! people and servers take turns.

use std::time::Duration;

use async_trait::async_trait;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::discord::view::{self, Message, Note};
use crate::id::{GuildId, UserId};
use crate::locks::{Locks, PlaceInLine};
use crate::picture::{self, Chart, Film};
use crate::tables::table::Finished;

/// A review and a replay.
const PER_PERSON: usize = 2;
const PER_SERVER: usize = 4;
/// More would keep people waiting too long.
const IN_ALL: usize = 16;
/// How long a shutdown waits for the one that is being made. It leaves time to send it.
const FINISH_WITHIN: Duration = Duration::from_secs(3);

/// A public message that takes a while to make.
pub struct Showpiece {
    pub finished: Finished,
    pub kind: Kind,
    /// In bytes. It is 0 where the bot may not attach files.
    pub size_limit: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Review,
    Replay,
    Highlights,
}

/// The simulation has one that takes only virtual time.
#[async_trait]
pub trait Maker: Send + Sync {
    async fn make(&self, showpiece: Showpiece) -> anyhow::Result<Message>;
}

/// Makes each message on a thread that may block.
pub struct OnThread;

#[async_trait]
impl Maker for OnThread {
    async fn make(&self, showpiece: Showpiece) -> anyhow::Result<Message> {
        tokio::task::spawn_blocking(move || showpiece.make()).await?
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Queue {
    Person(UserId),
    Server(GuildId),
    All,
}

pub struct SlowWork {
    maker: Box<dyn Maker>,
    queues: Locks<Queue>,
    closing: CancellationToken,
}

impl SlowWork {
    pub fn new(maker: Box<dyn Maker>) -> Self {
        Self {
            maker,
            queues: Locks::default(),
            closing: CancellationToken::new(),
        }
    }

    /// Takes a place in a person's queue, their server's and everybody's.
    pub fn enter(&self, person: UserId, server: Option<GuildId>) -> Result<Vec<PlaceInLine>, Note> {
        let limits = [
            Some((Queue::Person(person), PER_PERSON, Note::Flood)),
            server.map(|server| (Queue::Server(server), PER_SERVER, Note::Overloaded)),
            Some((Queue::All, IN_ALL, Note::Overloaded)),
        ];
        let places = limits.into_iter().flatten().map(|(queue, limit, refusal)| {
            let place = self.queues.line_up(queue);
            (place.queue_length() <= limit)
                .then_some(place)
                .ok_or(refusal)
        });
        places.collect()
    }

    /// Only the first of each queue waits in the next, so nobody's second goes before another's first.
    pub async fn make(
        &self,
        places: Vec<PlaceInLine>,
        showpiece: Showpiece,
    ) -> Result<Message, Note> {
        let mut held = Vec::new();
        for place in places {
            held.push(tokio::select! {
                biased;
                () = self.closing.cancelled() => return Err(Note::Restarting),
                guard = place.lock() => guard,
            });
        }
        let too_late = async {
            self.closing.cancelled().await;
            sleep(FINISH_WITHIN).await;
        };
        tokio::select! {
            biased;
            made = self.maker.make(showpiece) => made.map_err(|error| {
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

impl Showpiece {
    fn make(&self) -> anyhow::Result<Message> {
        let (finished, game, limit) = (&self.finished, &self.finished.game, self.size_limit);
        let names = view::picture_names(finished.language(), finished.seats.players());
        let film = Film {
            game,
            names,
            medals: finished.result().medals(),
            theme: finished.options.theme,
        };
        Ok(match self.kind {
            Kind::Review => {
                let review = finished.review();
                let chart = Chart {
                    names: film.names,
                    theme: film.theme,
                    chances: review.chances.clone(),
                    turning_points: review.turning_steps(),
                    teams: game.rules().teams,
                };
                let png = (limit > 0)
                    .then(|| picture::chart_png(&chart))
                    .transpose()?;
                view::review(finished, &review, png)
            }
            Kind::Replay => {
                let gif = picture::replay_gif(&film, limit, |_, _| {})?;
                view::replay(finished, gif)
            }
            Kind::Highlights => {
                let steps = finished.review().turning_steps();
                view::highlights(finished, picture::highlights_gif(&film, &steps, limit)?)
            }
        })
    }
}
