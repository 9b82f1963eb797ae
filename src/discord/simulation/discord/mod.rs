//! A pretend Discord: channels of messages, interactions that expire, and faults.

mod requests;
mod server;
mod wire;

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use self::requests::Request;
use self::server::Change;
pub use self::server::{NO_CHANNEL, Server};
pub use self::wire::Wire;
use crate::discord::api::{Click, Failure, GatewayEvent, Permission, Permissions};
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::discord::dispatch::Dispatcher;
use crate::discord::live::{Event, Place};
use crate::discord::view::{Message, Restrictions, Row};
use crate::game::rules::{Outcome, State};
use crate::id::{ChannelId, GameId, Install, InteractionId, MessageId, RoleId, TIME_SHIFT};
use crate::tables::table::Action;
use crate::time::{Clock, Moment};

/// The longest that the bot, while it works on an interaction, goes without a request about it.
const LONGEST_SILENCE: Duration = Duration::from_secs(70);
const TOKEN_LIFE: Duration = Duration::from_mins(15);
const ID_EPOCH: Moment = Moment(1_420_070_400_000);
/// How many milliseconds a scripted person takes to read a message and press one of its buttons.
const READING_TAKES: u64 = 1000;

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
    /// Where it is personal, the bot hears of no message and may make no channel request.
    pub install: Install,
    pub restrictions: Restrictions,
    /// What the bot may not do here, besides its restrictions.
    pub denied: Vec<Permission>,
    pub pinned: BTreeSet<MessageId>,
    /// Discord's own lines about a new pin, until the bot deletes them.
    pub pin_notices: BTreeSet<MessageId>,
    pub thread_name: Option<String>,
    pub archived: bool,
    /// The bot cannot reopen it.
    pub locked: bool,
    pub deleted: bool,
    /// A moderator has deleted a message, archived it or changed a permission.
    pub meddled_with: bool,
    /// The same, and whether it was a deletion, since the last lull.
    pub needs_a_word: bool,
    pub lost_a_message: bool,
    /// Applied to the next requests, in order.
    pub faults: VecDeque<Fault>,
    /// Applied to every request of its kind.
    pub post_fault: Option<Fault>,
    pub edit_fault: Option<Fault>,
    pub delete_fault: Option<Fault>,
    /// When each step of a game was first shown with the buttons that play it.
    pub asked: BTreeMap<(GameId, usize), Moment>,
    /// How long the same turn had lasted at the steps before that one.
    pub had_earlier: BTreeMap<(GameId, usize), Duration>,
    /// Every position that has been committed, and every one that has been shown.
    pub committed: HashSet<State>,
    pub shown: HashSet<(State, Option<Outcome>)>,
    /// What each follow-up replies to, if that was public.
    pub replies: BTreeMap<MessageId, Option<MessageId>>,
    /// A follow-up has landed long after the bot gave it up, or an outdated copy of a stub has been
    /// pressed, which a screen that was loaded since takes for an old board.
    pub may_have_orphans: bool,
    /// Who was pinged, message by message.
    pub pings: Vec<Vec<u64>>,
    /// When each role was pinged.
    pub role_pings: Vec<(RoleId, Moment)>,
    pub interactions: Vec<InteractionId>,
    pub requests: Vec<Moment>,
    nonces: BTreeMap<u64, MessageId>,
}

/// The time that an interaction's id is to hold.
#[derive(Clone, Copy)]
pub enum Timing {
    Now,
    /// Once its person could have read the answer to their last one. Only ids skip the wait.
    AfterReading,
    /// That many milliseconds after that one, or before it.
    After(InteractionId, i64),
}

impl Channel {
    pub fn permissions(&self) -> Permissions {
        let implied = [
            Some(Permission::Administrator),
            (self.restrictions.cannot_post).then_some(Permission::SendMessages),
            (self.restrictions.cannot_attach).then_some(Permission::AttachFiles),
        ];
        let denied = implied.iter().flatten().chain(&self.denied);
        Permissions::ALL.without(denied.copied().collect())
    }

    /// Whether Discord would head that message "Original message was deleted".
    pub fn is_orphan(&self, message: MessageId) -> bool {
        let is_there = |original| self.messages.contains_key(&original);
        self.replies
            .get(&message)
            .is_some_and(|it| !it.is_some_and(is_there))
    }
}

pub struct Issued {
    pub channel: ChannelId,
    pub click: Option<Click>,
    pub at: Moment,
    /// First responses that reached Discord in time.
    pub responses: u32,
    /// Private messages, in order, even if they have been deleted since.
    pub notes: Vec<Message>,
    /// Those that are still shown: its response, and its follow-ups by their ids.
    pub on_screen: BTreeMap<Option<MessageId>, Message>,
    /// A message was promised, or a private one was sent after a deferral, and has not come.
    pub owes_message: bool,
    /// An attempt at its first response met a fault.
    pub response_faulted: bool,
    /// Its process was killed while it may still have been at work on it.
    pub interrupted: bool,
    /// How many follow-ups it has made or been refused.
    pub follow_ups: u32,
    /// When it was issued, or the latest request on its token arrived.
    active_at: Moment,
    original: Option<MessageId>,
    /// Its response is still the placeholder of a deferral, which only an edit may fill.
    is_thinking: bool,
}

pub struct Discord {
    pub rng: Xoshiro256PlusPlus,
    pub server: Server,
    pub channels: BTreeMap<ChannelId, Channel>,
    pub interactions: BTreeMap<InteractionId, Issued>,
    /// The chance that a request meets a random fault.
    pub fault_rate: f64,
    /// When each request that counts against the global limit arrived.
    pub channel_requests: Vec<Moment>,
    /// Invariants found broken inside the bot's tasks, where a panic would go unseen.
    pub violations: Vec<String>,
    pub time_outs: usize,
    /// The least time between two new threads.
    pub thread_wait: Duration,
    next_thread_at: Moment,
    ids_made: u64,
    /// The milliseconds of reading that people have skipped.
    ids_ahead: u64,
    /// The time in each person's latest id.
    last_acted: BTreeMap<u64, u64>,
    /// The running process, or when the last one ended.
    connection: Result<Connection, Moment>,
    /// When no press could reach the bot. The last may not have ended.
    unreachable: Vec<(Moment, Option<Moment>)>,
    /// Until then, every request gets a server error.
    failing_until: Moment,
}

struct Connection {
    started: Moment,
    dispatcher: Arc<Dispatcher>,
    true_clock: Clock,
    bot_clock: Clock,
}

impl Discord {
    pub fn new(rng: Xoshiro256PlusPlus) -> Self {
        Self {
            rng,
            server: Server::default(),
            channels: BTreeMap::new(),
            interactions: BTreeMap::new(),
            fault_rate: 0.0,
            channel_requests: Vec::new(),
            violations: Vec::new(),
            time_outs: 0,
            thread_wait: Duration::ZERO,
            next_thread_at: Moment(0),
            ids_made: 0,
            ids_ahead: 0,
            last_acted: BTreeMap::new(),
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

    pub fn forget_nonces(&mut self) {
        self.channels.values_mut().for_each(|it| it.nonces.clear());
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

    pub fn connect(&mut self, dispatcher: Arc<Dispatcher>, true_clock: Clock, bot_clock: Clock) {
        self.connection = Ok(Connection {
            started: true_clock.now(),
            dispatcher,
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
        user: u64,
        channel: ChannelId,
        click: Option<Click>,
        timing: Timing,
    ) -> (InteractionId, Restrictions) {
        let (id, at) = (self.interaction_id(user, timing), self.now());
        let its = self.channel(channel.0);
        let pressed = click
            .as_ref()
            .and_then(|click| its.messages.get(&click.message));
        its.may_have_orphans |= pressed.is_some_and(|it| it.text.contains("See below"));
        self.interactions.insert(
            id,
            Issued {
                channel,
                click,
                at,
                responses: 0,
                notes: Vec::new(),
                on_screen: BTreeMap::new(),
                owes_message: false,
                response_faulted: false,
                interrupted: false,
                follow_ups: 0,
                active_at: at,
                original: None,
                is_thinking: false,
            },
        );
        let channel = self.channel(channel.0);
        channel.archived = false;
        channel.interactions.push(id);
        (
            id,
            Restrictions {
                install: channel.install,
                cannot_post: channel.restrictions.cannot_post && channel.install == Install::Bot,
                words_refused: false,
                ..channel.restrictions
            },
        )
    }

    /// Somebody says something.
    pub fn chat(&mut self, channel: u64) {
        let id = MessageId(self.next_id());
        self.tell(ChannelId(channel), Event::Appeared(id, None));
    }

    pub fn delete(&mut self, channel: u64, message: MessageId, announced: bool) {
        self.channel(channel).messages.remove(&message);
        self.channel(channel).lost_a_message = true;
        self.channel(channel).meddled_with = true;
        if announced {
            self.tell(ChannelId(channel), Event::Deleted(message));
        }
    }

    fn interaction_id(&mut self, user: u64, timing: Timing) -> InteractionId {
        let last_acted = self.last_acted.get(&user).copied().unwrap_or_default();
        let time = match timing {
            Timing::Now => self.id_time(),
            Timing::AfterReading => self.id_time().max(last_acted + READING_TAKES),
            Timing::After(first, gap) => (first.0 >> TIME_SHIFT).saturating_add_signed(gap),
        };
        self.ids_ahead += time.saturating_sub(self.id_time());
        self.last_acted.insert(user, time.max(last_acted));
        let serial = self.next_id() % (1 << TIME_SHIFT);
        InteractionId(time << TIME_SHIFT | serial)
    }

    fn id_time(&self) -> u64 {
        self.now().0 - ID_EPOCH.0 + self.ids_ahead
    }

    /// The low bits count all ids, so that one whose time has passed is new too.
    fn next_id(&mut self) -> u64 {
        self.ids_made += 1;
        self.id_time() << TIME_SHIFT | self.ids_made
    }

    fn tell(&self, channel: ChannelId, event: Event) {
        if let Ok(process) = &self.connection
            && !self.is_personal(channel)
        {
            match event {
                Event::Deleted(message) => process.dispatcher.live.note_deleted(channel, message),
                event => process
                    .dispatcher
                    .live
                    .tell(Place::of_table(channel), event),
            }
        }
    }

    fn pin(&mut self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        let notice = MessageId(self.next_id());
        let its = self.channel(channel.0);
        if !its.permissions().allow(Permission::PinMessages) {
            return Err(Failure::Forbidden);
        }
        its.messages.get(&id).ok_or(Failure::MessageGone)?;
        if its.pinned.insert(id) {
            its.pin_notices.insert(notice);
            if let Ok(process) = &self.connection {
                process
                    .dispatcher
                    .hear(GatewayEvent::Notice(channel, notice));
            }
        }
        Ok(())
    }

    pub fn is_personal(&self, channel: ChannelId) -> bool {
        let channel = self.channels.get(&channel);
        channel.is_some_and(|channel| channel.install == Install::Personal)
    }

    /// Whether the channel can be written only by tokens, and the running process has had none
    /// that is still good.
    pub fn lacks_token(&self, channel: ChannelId) -> bool {
        let started = self
            .connection
            .as_ref()
            .map_or(self.now(), |process| process.started);
        let is_good = |id| {
            let issued: &Issued = &self.interactions[id];
            issued.at >= started && self.now() - issued.at < TOKEN_LIFE
        };
        self.is_personal(channel)
            && !self.channels[&channel]
                .interactions
                .last()
                .is_some_and(is_good)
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
        let has_token = interaction.is_some_and(|id| now - self.interactions[&id].at < TOKEN_LIFE);
        if self.is_personal(channel) && !has_token {
            self.violations.push(format!(
                "channel {channel} had a request without a good token"
            ));
        }
        let outage = (now < self.failing_until).then_some(Fault::ServerError);
        let channel = self.channel(channel.0);
        let lasting = match request {
            Request::Post(..) | Request::Change(Change::CreateEvent(_)) => channel.post_fault,
            Request::Edit(..) | Request::EditResponse(..) | Request::Change(Change::Give(..)) => {
                channel.edit_fault
            }
            Request::Delete(_) | Request::DeleteResponse(_) | Request::DeleteFollowUp(..) => {
                channel.delete_fault
            }
            _ => None,
        };
        let fault = channel.faults.pop_front().or(lasting).or(outage).or(random);
        channel.may_have_orphans |=
            fault == Some(Fault::LateLanding) && matches!(request, Request::FollowUp(..));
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
    controls(message).find_map(|control| button::parse(control, &[]).game())
}

/// The game and the step that a message's buttons play.
pub fn turn_of(message: &Message) -> Option<(GameId, usize)> {
    controls(message).find_map(|control| match button::parse(control, &[]) {
        Intent::Act(game, Action::Roll { step } | Action::Move { step, .. }) => game.zip(step),
        _ => None,
    })
}
