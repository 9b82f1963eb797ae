//! One channel with four people: what they do, and what comes of it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use futures_util::{StreamExt, TryStreamExt, stream};
use ludo_bot::harness::aged_games::Seating;
use ludo_bot::standin::{
    Attachment, ChannelId, GuildId, Interaction, Message, MessageId, ReplyKind, Standin, User,
    UserId,
};
use tokio::time::{sleep, timeout};

use crate::board::{self, Turn};

/// The tables that are set up or checked at once, by a bot that has just started.
const AT_ONCE: usize = 64;
/// How long a board may take to follow a deferral, or to finish its automatic turns.
const TIMEOUT: Duration = Duration::from_secs(30);
/// How often an untimed step looks at its channel again.
const POLL: Duration = Duration::from_millis(5);
/// Half of the default turn.
const REMINDER_AFTER: Duration = Duration::from_secs(15);
const LATE_AFTER: Duration = Duration::from_secs(2);
/// How long after the last click a slow player clicks.
const SLOW_WAIT: Duration = Duration::from_secs(18);
const BURIED_UNDER: usize = 5;
const NAMES: [&str; 4] = ["Ayesha", "Ben", "Chitra", "Дмитрий"];

pub struct Table {
    discord: Standin,
    guild: GuildId,
    channel: ChannelId,
    people: [UserId; 4],
    number: usize,
}

/// What became of one click.
pub struct Click {
    sent: Instant,
    /// How many events its game had before the click.
    pub step: usize,
    /// From when it was due to its first response, if one came in time to be accepted.
    pub first_response: Option<Duration>,
    pub deferred: bool,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// A board with a new picture of this size came, this long after the click was due.
    Shown {
        after: Duration,
        bytes: usize,
        /// The picture is the same as the last, as two unusable rolls in a row can make it.
        is_repeat: bool,
        /// It is in a new message, as after chat.
        has_moved: bool,
    },
    /// A board came without a new picture.
    Stale,
    Refused,
    Lost,
}

pub struct Reminder {
    /// Counted from the click that began the wait. `None` if it had not come when its player clicked.
    pub delay: Option<Duration>,
}

impl Reminder {
    pub fn is_late(&self) -> bool {
        self.delay.is_none_or(|delay| delay > LATE_AFTER)
    }
}

pub struct Review {
    /// `None` if it was refused or never came.
    pub took: Option<Duration>,
}

/// Runs `work` on every table, a few at a time.
pub async fn each<T, Work: Future<Output = Result<T>>>(
    tables: Vec<Table>,
    work: impl Fn(Table) -> Work,
) -> Result<Vec<T>> {
    stream::iter(tables)
        .map(work)
        .buffer_unordered(AT_ONCE)
        .try_collect()
        .await
}

impl Table {
    pub fn add_all(discord: &Standin, count: usize, per_server: usize) -> Vec<Self> {
        let guilds: Vec<_> = (0..count.div_ceil(per_server))
            .map(|_| discord.add_guild("en-US"))
            .collect();
        let table = |number: usize| {
            let guild = guilds[number % guilds.len()];
            let channel = discord.add_channel(guild, "ludo");
            // Distinct names, so that tables do not share cached name plates.
            let people =
                NAMES.map(|name| discord.add_user(User::named(&format!("{name} {number}"))));
            Self {
                discord: discord.clone(),
                guild,
                channel,
                people,
                number,
            }
        };
        (0..count).map(table).collect()
    }

    pub const fn seating(&self) -> Seating {
        (self.guild, self.channel, self.people)
    }

    pub fn is_served(&self) -> bool {
        self.discord.connected_sessions(self.guild) > 0
            && !self.discord.commands(self.channel).is_empty()
    }

    pub fn turn(&self) -> Option<Turn> {
        Turn::of(
            &self.discord,
            &board::live(&self.discord, self.channel)?,
            &self.people,
        )
    }

    /// Brings up the board of the game that was stored for it.
    pub async fn show(self) -> Result<Self> {
        self.command(self.people[0], "/ludo board").await?;
        self.settled_board(None).await?;
        Ok(self)
    }

    async fn new_game(&self) -> Result<()> {
        let [host, guests @ ..] = self.people;
        self.command(host, "/ludo start").await?;
        for guest in guests {
            self.command(guest, "/ludo join").await?;
        }
        let lobby = board::live(&self.discord, self.channel).context("no lobby")?;
        self.command(host, "/ludo begin").await?;
        self.settled_board(Some(lobby.id)).await?;
        Ok(())
    }

    /// Waits until the board asks a person to act. A game that is over is reviewed and replaced.
    pub async fn wait_for_turn(&self) -> Result<Option<Review>> {
        let board = self.settled_board(None).await?;
        if !board::is_over(&board) {
            return Ok(None);
        }
        let button = board::buttons(&board, "review").next();
        let button = button.context("a last board has no Review button")?;
        let asked = Instant::now();
        let mut interaction = self
            .discord
            .click(self.people[0], &board, &button.custom_id)?;
        let review = message_of(&mut interaction).await;
        let review = review.filter(|review| !review.attachments.is_empty());
        let took = review.map(|_| asked.elapsed());
        self.new_game().await?;
        Ok(Some(Review { took }))
    }

    pub fn bury_board(&self) -> Result<()> {
        for &person in self.people.iter().cycle().take(BURIED_UNDER) {
            self.discord.say(person, self.channel, "So close!")?;
        }
        Ok(())
    }

    /// Lets the wait that a click began run past its reminder, if it is a wait for a person.
    pub async fn await_reminder(&self, click: &Click) -> Option<Reminder> {
        let turn = self.turn().filter(|turn| turn.step > click.step)?;
        sleep(SLOW_WAIT).await;
        let is_reminder = |it: &Arc<Message>| it.id > turn.board.id && it.pinged == [turn.player];
        let reminder = self
            .discord
            .messages(self.channel)
            .into_iter()
            .find(is_reminder);
        let due = click.sent + REMINDER_AFTER;
        Some(Reminder {
            delay: reminder.map(|it| it.posted.saturating_duration_since(due)),
        })
    }

    /// The live board once it is over or waits for a person, in a message later than `after`.
    async fn settled_board(&self, after: Option<MessageId>) -> Result<Arc<Message>> {
        let started = Instant::now();
        while started.elapsed() < TIMEOUT {
            match board::live(&self.discord, self.channel).filter(|it| Some(it.id) > after) {
                Some(board) if board::is_over(&board) || board::step(&board).is_some() => {
                    return Ok(board);
                }
                // Not `wait_for`, which would wake for every change at every other table.
                _ => sleep(POLL).await,
            }
        }
        bail!(
            "table {} is stuck after {:?}",
            self.number,
            self.discord
                .messages(self.channel)
                .last()
                .map(|it| &it.content)
        )
    }

    async fn command(&self, user: UserId, text: &str) -> Result<Arc<Message>> {
        let mut interaction = self.discord.command(user, self.channel, text)?;
        let message = message_of(&mut interaction).await;
        message.with_context(|| format!("{text} got no answer"))
    }

    pub async fn click(&self, turn: &Turn, due: Instant) -> Result<Click> {
        let sent = Instant::now();
        let mut interaction =
            self.discord
                .click(turn.player, &turn.board, &turn.choice().custom_id)?;
        let first = interaction.response().await;
        let first_response = first.as_ref().map(|reply| reply.at - due);
        let deferred = first.as_ref().is_some_and(|reply| {
            matches!(
                reply.kind,
                ReplyKind::DeferredUpdate | ReplyKind::DeferredMessage
            )
        });
        let answer = match first {
            Some(_) if deferred => message_after_deferral(&mut interaction).await,
            first => first.and_then(|reply| Some((reply.message?, reply.at))),
        };
        let outcome = match answer {
            None => Outcome::Lost,
            Some((message, _)) if message.private_to.is_some() => Outcome::Refused,
            Some((message, at)) => match new_picture(&turn.board, &message) {
                Some(picture) => Outcome::Shown {
                    after: at - due,
                    bytes: picture.size,
                    has_moved: message.id != turn.board.id,
                    is_repeat: turn
                        .board
                        .attachments
                        .iter()
                        .any(|old| old.checksum == picture.checksum),
                },
                None => Outcome::Stale,
            },
        };
        Ok(Click {
            sent,
            step: turn.step,
            first_response,
            deferred,
            outcome,
        })
    }

    /// Whether a restarted bot's board is at least as far on as the last one shown.
    pub async fn has_kept_what_it_showed(self) -> Result<bool> {
        let shown = board::live(&self.discord, self.channel).context("a table has no board")?;
        self.command(self.people[0], "/ludo board").await?;
        let now = self.settled_board(Some(shown.id)).await?;
        let step = |board| board::step(board).unwrap_or(0);
        Ok(board::is_over(&now) || (!board::is_over(&shown) && step(&now) >= step(&shown)))
    }
}

/// The message that answers an interaction, at once or after a deferral.
async fn message_of(interaction: &mut Interaction) -> Option<Arc<Message>> {
    match interaction.response().await?.message {
        Some(message) if !message.loading => Some(message),
        _ => Some(message_after_deferral(interaction).await?.0),
    }
}

/// The message that follows a deferral, and when it came.
async fn message_after_deferral(interaction: &mut Interaction) -> Option<(Arc<Message>, Instant)> {
    let reply = timeout(TIMEOUT, interaction.next_reply()).await.ok()??;
    Some((reply.message?, reply.at))
}

/// The one PNG on `after`, if it is an upload that `before` did not have.
fn new_picture<'a>(before: &Message, after: &'a Message) -> Option<&'a Attachment> {
    let [picture] = &after.attachments[..] else {
        return None;
    };
    let is_new = before.attachments.iter().all(|old| old.id != picture.id);
    (is_new && picture.content_type == "image/png").then_some(picture)
}
