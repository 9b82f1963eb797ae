//! A pretend Discord: channels of messages, interactions that expire, and faults.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use tokio::time::sleep;

use crate::discord::api::{Call, Click, Failure, Response, Transport};
use crate::discord::board_sync::Boards;
use crate::discord::board_sync::Input;
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::discord::view::{Content, Message, Restrictions, Row};
use crate::game::rules::{Outcome, State};
use crate::id::{ChannelId, GameId, InteractionId, MessageId};
use crate::tables::table::Action;
use crate::time::{Clock, Moment};

/// The longest that the bot, while it works on an interaction, goes without a request about it.
const LONGEST_SILENCE: Duration = Duration::from_secs(70);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    RateLimited {
        global: bool,
    },
    ServerError,
    Hang,
    /// It takes effect, and the answer is lost.
    LostAnswer,
    /// It takes effect long after the bot has given up on it.
    LateLanding,
}

impl Fault {
    const ALL: [Self; 6] = [
        Self::RateLimited { global: false },
        Self::RateLimited { global: true },
        Self::ServerError,
        Self::Hang,
        Self::LostAnswer,
        Self::LateLanding,
    ];
}

#[derive(Default)]
pub struct Channel {
    /// The bot's public messages.
    pub messages: BTreeMap<MessageId, Message>,
    pub restrictions: Restrictions,
    pub archived: bool,
    pub deleted: bool,
    /// A moderator has deleted a message, archived it or changed a permission.
    pub meddled_with: bool,
    /// The same, and whether it was a deletion, since the last lull.
    pub needs_a_word: bool,
    pub lost_a_message: bool,
    /// Applied to the next requests, in order.
    pub faults: VecDeque<Fault>,
    /// Applied to every request of its kind.
    pub edit_fault: Option<Fault>,
    pub delete_fault: Option<Fault>,
    /// When each step of a game was first shown with the buttons that play it.
    pub asked: BTreeMap<(GameId, usize), Moment>,
    /// Every position that has been committed, and every one that has been shown.
    pub committed: HashSet<State>,
    pub shown: HashSet<(State, Option<Outcome>)>,
    /// Who was pinged, message by message.
    pub pings: Vec<Vec<u64>>,
    pub interactions: Vec<InteractionId>,
    pub requests: Vec<Moment>,
    nonces: BTreeMap<u64, MessageId>,
}

pub struct Issued {
    pub channel: ChannelId,
    pub click: Option<Click>,
    pub at: Moment,
    /// First responses that reached Discord in time.
    pub responses: u32,
    /// Private messages, in order.
    pub notes: Vec<Message>,
    /// A message was promised, or a private one was sent after a deferral, and has not come.
    pub owes_message: bool,
    /// An attempt at its first response met a fault.
    pub response_faulted: bool,
    /// Its process was killed while it may still have been at work on it.
    pub interrupted: bool,
    /// When it was issued, or the latest request on its token arrived.
    active_at: Moment,
    original: Option<MessageId>,
}

pub struct Discord {
    pub rng: Xoshiro256PlusPlus,
    pub channels: BTreeMap<ChannelId, Channel>,
    pub interactions: BTreeMap<InteractionId, Issued>,
    /// The chance that a request meets a random fault.
    pub fault_rate: f64,
    /// When each request that counts against the global limit arrived.
    pub channel_requests: Vec<Moment>,
    /// Invariants found broken inside the bot's tasks, where a panic would go unseen.
    pub violations: Vec<String>,
    pub time_outs: usize,
    last_id: u64,
    /// The running process, or when the last one ended.
    connection: Result<Connection, Moment>,
    /// When no press could reach the bot. The last may not have ended.
    unreachable: Vec<(Moment, Option<Moment>)>,
    /// Until then, every request gets a server error.
    failing_until: Moment,
}

struct Connection {
    boards: Arc<Boards>,
    true_clock: Clock,
    bot_clock: Clock,
}

/// A call that owns its parts, so that it can land after its caller has gone.
enum Request {
    New(InteractionId, Message),
    Update(InteractionId, Message),
    Acknowledge(InteractionId),
    /// The promise of a new message, which is not the one that was clicked.
    Thinking(InteractionId),
    Find(InteractionId),
    EditResponse(InteractionId, Message),
    FollowUp(InteractionId, Message),
    Post(u64, Message),
    /// Of any message, by a channel's route or a follow-up's.
    Edit(MessageId, Message),
    Delete(MessageId),
    DeleteResponse(InteractionId),
    OpenThread,
    Archive,
}

impl Discord {
    pub fn new(rng: Xoshiro256PlusPlus) -> Self {
        Self {
            rng,
            channels: BTreeMap::new(),
            interactions: BTreeMap::new(),
            fault_rate: 0.0,
            channel_requests: Vec::new(),
            violations: Vec::new(),
            time_outs: 0,
            last_id: 0,
            connection: Err(Moment(1_800_000_000_000)),
            unreachable: Vec::new(),
            failing_until: Moment(0),
        }
    }

    pub fn now(&self) -> Moment {
        self.connection
            .as_ref()
            .map_or_else(|stopped| *stopped, |process| process.true_clock.now())
    }

    /// The time as the bot has it.
    pub fn bot_now(&self) -> Moment {
        self.connection
            .as_ref()
            .map_or_else(|stopped| *stopped, |process| process.bot_clock.now())
    }

    pub fn fail_for(&mut self, outage: Duration) {
        self.failing_until = self.now() + outage;
    }

    pub fn is_reachable(&self) -> bool {
        !matches!(self.unreachable.last(), Some((_, None)))
    }

    pub fn set_reachable(&mut self, reachable: bool) {
        let now = self.now();
        match (self.unreachable.last_mut(), reachable) {
            (Some((_, end @ None)), true) => *end = Some(now),
            (Some((_, None)), false) | (_, true) => {}
            (_, false) => self.unreachable.push((now, None)),
        }
    }

    /// For how long since that moment a press could have reached the bot.
    pub fn reachable_since(&self, since: Moment) -> Duration {
        let now = self.now();
        let outages = self.unreachable.iter();
        let lost = outages.map(|&(start, end)| end.unwrap_or(now) - start.max(since));
        (now - since).saturating_sub(lost.sum())
    }

    pub fn connect(&mut self, boards: Arc<Boards>, true_clock: Clock, bot_clock: Clock) {
        self.connection = Ok(Connection {
            boards,
            true_clock,
            bot_clock,
        });
        self.set_reachable(true);
    }

    pub fn disconnect(&mut self) {
        let now = self.now();
        self.set_reachable(false);
        self.connection = Err(now);
        for issued in self.interactions.values_mut() {
            let is_open = issued.responses == 0 || issued.owes_message;
            issued.interrupted |= is_open && now - issued.active_at < LONGEST_SILENCE;
        }
    }

    pub fn channel(&mut self, channel: u64) -> &mut Channel {
        self.channels.entry(ChannelId(channel)).or_default()
    }

    /// A new interaction, and what it says of the bot's permissions.
    pub fn issue(
        &mut self,
        channel: ChannelId,
        click: Option<Click>,
    ) -> (InteractionId, Restrictions) {
        let (id, at) = (InteractionId(self.next_id()), self.now());
        self.interactions.insert(
            id,
            Issued {
                channel,
                click,
                at,
                responses: 0,
                notes: Vec::new(),
                owes_message: false,
                response_faulted: false,
                interrupted: false,
                active_at: at,
                original: None,
            },
        );
        let channel = self.channel(channel.0);
        channel.archived = false;
        channel.interactions.push(id);
        (
            id,
            Restrictions {
                words_refused: false,
                ..channel.restrictions
            },
        )
    }

    /// Somebody says something.
    pub fn chat(&mut self, channel: u64) {
        let id = MessageId(self.next_id());
        self.tell(ChannelId(channel), Input::Appeared(id, None));
    }

    pub fn delete(&mut self, channel: u64, message: MessageId, announced: bool) {
        self.channel(channel).messages.remove(&message);
        self.channel(channel).lost_a_message = true;
        self.channel(channel).meddled_with = true;
        if announced {
            self.tell(ChannelId(channel), Input::Deleted(message));
        }
    }

    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    fn tell(&self, channel: ChannelId, input: Input) {
        if let Ok(process) = &self.connection {
            process.boards.tell(channel, input);
        }
    }

    /// Notes a request, and picks its fault and how long it takes each way.
    fn receive(
        &mut self,
        channel: ChannelId,
        interaction: Option<InteractionId>,
        request: &Request,
    ) -> (Option<Fault>, Duration) {
        let (now, is_unlucky) = (self.now(), self.rng.random_bool(self.fault_rate));
        let random = Fault::ALL
            .choose(&mut self.rng)
            .copied()
            .filter(|_| is_unlucky);
        self.channel(channel.0).requests.push(now);
        let outage = (now < self.failing_until).then_some(Fault::ServerError);
        let channel = self.channel(channel.0);
        let lasting = match request {
            Request::Edit(..) | Request::EditResponse(..) => channel.edit_fault,
            Request::Delete(_) | Request::DeleteResponse(_) => channel.delete_fault,
            _ => None,
        };
        let fault = channel.faults.pop_front().or(lasting).or(outage).or(random);
        match interaction.and_then(|id| self.interactions.get_mut(&id)) {
            Some(issued) => {
                issued.active_at = now;
                match request {
                    Request::New(..)
                    | Request::Update(..)
                    | Request::Acknowledge(_)
                    | Request::Thinking(_) => {
                        issued.response_faulted |= fault.is_some();
                    }
                    Request::FollowUp(_, message) if message.private => {
                        issued.owes_message |= issued.responses > 0 && issued.notes.is_empty();
                    }
                    _ => {}
                }
            }
            None => self.channel_requests.push(now),
        }
        (fault, Duration::from_millis(self.rng.random_range(10..100)))
    }

    fn apply(&mut self, channel: ChannelId, request: Request) -> Result<Option<u64>, Failure> {
        self.permit(channel, &request)?;
        let made = match request {
            Request::New(id, message) => {
                self.first_response(id)?;
                let made = self.create(channel, Some(id), message);
                self.issued(id).original = made;
                made
            }
            Request::Update(id, message) if message.private => {
                self.first_response(id)?;
                self.create(channel, Some(id), message)
            }
            Request::Update(id, message) => {
                let clicked = self.issued(id).click.as_ref().unwrap().message;
                self.first_response(id)?;
                self.issued(id).original = Some(clicked);
                self.edit(channel, clicked, message)?
            }
            Request::Thinking(id) => {
                self.first_response(id)?;
                self.issued(id).owes_message = true;
                None
            }
            Request::Acknowledge(id) => {
                self.first_response(id)?;
                let issued = self.issued(id);
                issued.original = issued.click.as_ref().map(|click| click.message);
                None
            }
            Request::Find(id) => {
                let original = self.answered(id)?.original;
                Some(
                    original
                        .filter(|id| self.channel(channel.0).messages.contains_key(id))
                        .ok_or(Failure::MessageGone)?,
                )
            }
            Request::EditResponse(id, message) => match self.answered(id)?.original {
                Some(original) => self.edit(channel, original, message)?,
                None => self.create(
                    channel,
                    Some(id),
                    Message {
                        private: true,
                        ..message
                    },
                ),
            },
            Request::FollowUp(id, message) => {
                self.answered(id)?;
                self.create(channel, Some(id), message)
            }
            Request::Post(nonce, message) => {
                let made = self
                    .channel(channel.0)
                    .nonces
                    .get(&nonce)
                    .copied()
                    .or_else(|| self.create(channel, None, message));
                self.channel(channel.0)
                    .nonces
                    .extend(made.map(|id| (nonce, id)));
                made
            }
            Request::Edit(id, message) => self.edit(channel, id, message)?,
            Request::OpenThread => {
                let thread = self.next_id();
                self.channel(thread);
                return Ok(Some(thread));
            }
            Request::Archive => {
                self.channel(channel.0).archived = true;
                None
            }
            Request::Delete(id) => self.remove(channel, id)?,
            Request::DeleteResponse(id) => match self.answered(id)?.original {
                Some(original) => self.remove(channel, original)?,
                None => self.issued(id).notes.pop().and(None),
            },
        };
        Ok(made.map(|id| id.0))
    }

    fn permit(&mut self, channel: ChannelId, request: &Request) -> Result<(), Failure> {
        let channel = self.channel(channel.0);
        let (Request::New(_, message)
        | Request::Update(_, message)
        | Request::EditResponse(_, message)
        | Request::FollowUp(_, message)
        | Request::Post(_, message)
        | Request::Edit(_, message)) = request
        else {
            return Ok(());
        };
        match request {
            Request::New(..) if message.private => Ok(()),
            _ if channel.deleted => Err(Failure::ChannelGone),
            Request::FollowUp(..) | Request::Post(..) | Request::Edit(..)
                if channel.archived && !message.private =>
            {
                Err(Failure::Archived)
            }
            Request::Post(..) if channel.restrictions.cannot_post => Err(Failure::Forbidden),
            _ if message.file.is_some() && channel.restrictions.cannot_attach => {
                Err(Failure::Forbidden)
            }
            _ if message.text.contains("Player")
                && channel.restrictions.words_refused
                && !message.private =>
            {
                Err(Failure::Censored)
            }
            _ => Ok(()),
        }
    }

    fn issued(&mut self, id: InteractionId) -> &mut Issued {
        self.interactions.get_mut(&id).unwrap()
    }

    fn first_response(&mut self, id: InteractionId) -> Result<(), Failure> {
        let (now, issued) = (self.now(), self.issued(id));
        if now - issued.at > Duration::from_secs(3) {
            return Err(Failure::TokenVoid);
        }
        issued.responses += 1;
        if issued.responses > 1 {
            Err(Failure::AlreadyAnswered)
        } else {
            Ok(())
        }
    }

    fn answered(&mut self, id: InteractionId) -> Result<&mut Issued, Failure> {
        let now = self.now();
        Some(self.issued(id))
            .filter(|issued| issued.responses > 0 && now - issued.at < Duration::from_mins(15))
            .ok_or(Failure::TokenVoid)
    }

    fn create(
        &mut self,
        channel: ChannelId,
        interaction: Option<InteractionId>,
        message: Message,
    ) -> Option<MessageId> {
        if message.private {
            let issued = self.issued(interaction?);
            issued.owes_message = false;
            issued.notes.push(message);
            return None;
        }
        let id = MessageId(self.next_id());
        self.tell(channel, Input::Appeared(id, game_of(&message)));
        if !message.pings.is_empty() {
            self.channel(channel.0)
                .pings
                .push(message.pings.iter().map(|user| user.0).collect());
        }
        self.display(channel, id, message);
        Some(id)
    }

    fn edit(
        &mut self,
        channel: ChannelId,
        id: MessageId,
        message: Message,
    ) -> Result<Option<MessageId>, Failure> {
        if !self.channel(channel.0).messages.contains_key(&id) {
            return Err(Failure::MessageGone);
        }
        self.display(channel, id, message);
        Ok(Some(id))
    }

    fn remove(&mut self, channel: ChannelId, id: MessageId) -> Result<Option<MessageId>, Failure> {
        let removed = self.channel(channel.0).messages.remove(&id);
        removed.ok_or(Failure::MessageGone)?;
        self.tell(channel, Input::Deleted(id));
        Ok(None)
    }

    fn display(&mut self, at: ChannelId, id: MessageId, message: Message) {
        let now = self.now();
        let channel = self.channels.entry(at).or_default();
        if let Some(turn) = turn_of(&message) {
            channel.asked.entry(turn).or_insert(now);
        }
        if let Some(Content::Board(scene)) = message.file.as_ref().map(|file| &file.content) {
            channel
                .shown
                .insert((scene.state, scene.outcomes.last().copied()));
            if !channel.committed.contains(&scene.state) {
                self.violations.push(format!(
                    "channel {at} was shown a position before it was committed"
                ));
            }
        }
        channel.messages.insert(id, message);
    }
}

/// The ids of a message's buttons.
pub fn controls(message: &Message) -> impl Iterator<Item = &str> {
    let rows = message.rows.iter().filter_map(|row| {
        if let Row::Buttons(buttons) = row {
            Some(buttons)
        } else {
            None
        }
    });
    rows.flatten()
        .filter(|button| !button.disabled)
        .map(|button| button.id.as_str())
}

pub fn game_of(message: &Message) -> Option<GameId> {
    button::parse(controls(message).next()?, &[]).game()
}

/// The game and the step that a message's buttons play.
pub fn turn_of(message: &Message) -> Option<(GameId, usize)> {
    controls(message).find_map(|control| match button::parse(control, &[]) {
        Intent::Act(game, Action::Roll { step } | Action::Move { step, .. }) => game.zip(step),
        _ => None,
    })
}

/// The way from the bot to the pretend Discord.
pub struct Wire(pub Arc<Mutex<Discord>>);

#[async_trait]
impl Transport for Wire {
    async fn call(&self, call: Call<'_>) -> Result<Option<u64>, Failure> {
        let message = call.message().cloned().unwrap_or_default();
        let (by, request) = match call {
            Call::Respond(token, Response::New(_)) => {
                (Ok(token), Request::New(token.interaction, message))
            }
            Call::Respond(token, Response::Update(_)) => {
                (Ok(token), Request::Update(token.interaction, message))
            }
            Call::Respond(token, Response::Thinking { .. }) => {
                (Ok(token), Request::Thinking(token.interaction))
            }
            Call::Respond(token, _) => (Ok(token), Request::Acknowledge(token.interaction)),
            Call::FindResponse(token) => (Ok(token), Request::Find(token.interaction)),
            Call::EditResponse(token, _) => {
                (Ok(token), Request::EditResponse(token.interaction, message))
            }
            Call::FollowUp(token, _) => (Ok(token), Request::FollowUp(token.interaction, message)),
            Call::Post { channel, nonce, .. } => (Err(channel), Request::Post(nonce, message)),
            Call::Edit { channel, id, .. } => (Err(channel), Request::Edit(id, message)),
            Call::EditFollowUp(token, id, _) => (Ok(token), Request::Edit(id, message)),
            Call::Delete { channel, id } => (Err(channel), Request::Delete(id)),
            Call::DeleteFollowUp(token, id) => (Ok(token), Request::Delete(id)),
            Call::DeleteResponse(token) => (Ok(token), Request::DeleteResponse(token.interaction)),
            Call::OpenThread { channel, .. } => (Err(channel), Request::OpenThread),
            Call::ArchiveThread(thread) => (Err(thread), Request::Archive),
            Call::FindThread { .. } => return Ok(None),
            // The invite link does not ask for Manage Threads.
            Call::DeleteThread(_) => return Err(Failure::Forbidden),
        };
        let channel = by.map_or_else(
            |channel| channel,
            |token| self.0.lock().unwrap().interactions[&token.interaction].channel,
        );
        let (fault, latency) = self.0.lock().unwrap().receive(
            channel,
            by.ok().map(|token| token.interaction),
            &request,
        );
        sleep(latency).await;
        let result = match fault {
            None => self.0.lock().unwrap().apply(channel, request),
            Some(Fault::RateLimited { global }) => Err(Failure::RateLimited {
                retry_after: latency * 40,
                global,
            }),
            Some(Fault::ServerError) => Err(Failure::Uncertain),
            Some(Fault::LostAnswer) => self
                .0
                .lock()
                .unwrap()
                .apply(channel, request)
                .and(Err(Failure::Uncertain)),
            Some(Fault::Hang) => std::future::pending().await,
            Some(Fault::LateLanding) => {
                let discord = self.0.clone();
                tokio::spawn(async move {
                    sleep(latency * 200).await;
                    discord.lock().unwrap().apply(channel, request).ok();
                });
                std::future::pending().await
            }
        };
        sleep(latency).await;
        result
    }
}
