//! Posts each server's standing panel, and gives its live message something new to show.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tokio::time::{sleep, timeout};

use super::happenings::{Offer, happenings};
use super::panel_store::{PanelRow, PanelStore};
use super::post;
use crate::contests::schedule::ScheduleStore;
use crate::contests::{self, contest::Contest};
use crate::db::{Database, Error};
use crate::discord::api::{Call, Client, Interaction, Permission};
use crate::discord::live::{Live, Subject};
use crate::discord::view::{self, Restrictions, StandingPanel};
use crate::id::{ChannelId, GuildId, Shard};
use crate::locks::Locks;
use crate::mailboxes::{Inbox, Mailboxes};
use crate::tables::{self, Notice};

/// Changes come in bunches, as when a queue becomes a table.
const SETTLE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_mins(1);
/// After each edit. So a quiet server's panel is prompt, and a busy one's costs an edit a minute.
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(2))
    .with_max_delay(LONGEST_PAUSE)
    .without_max_times();
const LEADERS: u32 = 3;

pub struct Panels {
    live: Arc<Live>,
    client: Arc<Client>,
    store: PanelStore,
    schedules: ScheduleStore,
    /// A message only tells a server's task to look again.
    refreshers: Mailboxes<(), GuildId>,
    locks: Locks<GuildId>,
    /// Of the tables in memory, so that an ordinary move costs a panel nothing.
    offers: Mutex<HashMap<ChannelId, Offer>>,
}

#[derive(PartialEq, Eq)]
enum Refreshed {
    NoPanel,
    Unchanged,
    Changed,
}

impl Panels {
    pub(super) fn start(live: Arc<Live>, client: Arc<Client>, database: Database) -> Arc<Self> {
        let panels = Arc::new(Self {
            live,
            client,
            store: PanelStore(database.clone()),
            schedules: ScheduleStore(database),
            refreshers: Mailboxes::default(),
            locks: Locks::default(),
            offers: Mutex::default(),
        });
        let listener = Arc::downgrade(&panels);
        panels.live.tables.add_listener(listener.clone());
        panels.live.contests.add_listener(listener);
        panels
    }

    /// Says that what the server's panel shows may have changed.
    pub fn refresh(self: &Arc<Self>, guild: GuildId) {
        self.refreshers.send(guild, (), |inbox| {
            tokio::spawn(self.clone().keep_current(guild, inbox));
        });
    }

    /// Posts a panel, and takes down the server's last. Says whether it is pinned, if it was posted.
    pub async fn post(
        &self,
        guild: GuildId,
        interaction: &Interaction,
    ) -> Result<Option<bool>, Error> {
        let _alone = self.locks.lock(guild).await;
        let channel = interaction.venue.channel;
        let last = self.store.load(guild).await?;
        let mut row = PanelRow {
            guild,
            id: interaction.token.interaction.0,
            channel,
            locale: interaction.server_locale.unwrap_or_default(),
            version: 1,
            digest: 0,
        };
        let panel = Arc::new(self.read(&row).await?);
        row.digest = digest(&panel);
        let word = |restrictions| view::standing_panel(&panel, restrictions);
        let Ok(id) = post(&self.client, channel, row.id, word).await else {
            return Ok(None);
        };
        // It is in the channel now, so these wait for the database if they must.
        self.live.retry(|| self.store.save(&row)).await;
        self.live.adopt(&Subject::Panel(panel), id).await;
        if let Some(last) = last {
            self.live.take_down(last.channel, last.id).await;
        }
        let pin = self.client.call_within_budget(Call::Pin { channel, id });
        let may_pin = interaction.app_permissions.allow(Permission::PinMessages);
        Ok(Some(may_pin && pin.await.is_ok()))
    }

    async fn keep_current(self: Arc<Self>, guild: GuildId, mut inbox: Inbox<()>) {
        let mut pauses = PAUSES.build();
        loop {
            sleep(SETTLE).await;
            while inbox.try_recv().is_some() {}
            let refreshed = self.live.retry(|| self.refresh_now(guild)).await;
            if refreshed == Some(Refreshed::Changed) {
                sleep(pauses.next().unwrap_or(LONGEST_PAUSE)).await;
            }
            let linger = match refreshed {
                None => return,
                Some(Refreshed::NoPanel) => Duration::ZERO,
                Some(_) => LONGEST_PAUSE,
            };
            let is_asked_again = timeout(linger, inbox.recv()).await == Ok(Some(()));
            if !is_asked_again && self.refreshers.remove_if_empty(guild, &inbox, || ()) {
                return;
            }
        }
    }

    async fn refresh_now(&self, guild: GuildId) -> Result<Refreshed, Error> {
        let _alone = self.locks.lock(guild).await;
        let Some(mut row) = self.store.load(guild).await? else {
            return Ok(Refreshed::NoPanel);
        };
        let mut panel = self.read(&row).await?;
        let is_changed = digest(&panel) != row.digest;
        if is_changed {
            panel.version = row.version.saturating_add(1);
            (row.version, row.digest) = (panel.version, digest(&panel));
            self.store.save(&row).await?;
        }
        // Whoever deleted its message meant it to be gone.
        if !self
            .live
            .show_if_posted(Subject::Panel(panel.into()))
            .await?
        {
            self.store.delete(&row).await?;
            return Ok(Refreshed::NoPanel);
        }
        Ok(if is_changed {
            Refreshed::Changed
        } else {
            Refreshed::Unchanged
        })
    }

    async fn read(&self, row: &PanelRow) -> Result<StandingPanel, Error> {
        let tables = &self.live.tables;
        Ok(StandingPanel {
            id: row.id,
            venue: row.venue(),
            version: row.version,
            language: tables
                .defaults(row.venue())
                .await?
                .language
                .unwrap_or(row.locale),
            happenings: happenings(&self.live, row.guild, row.channel).await?,
            leaders: tables.league().leaders(row.guild, LEADERS).await?,
            schedule: self.schedules.next_in(row.guild).await?,
        })
    }

    /// One at a time, since a shard may have thousands. Only those that differ are edited.
    async fn catch_up(self: Arc<Self>, shard: Shard) {
        let guilds = self.live.retry(|| self.store.on_shard(shard)).await;
        for guild in guilds.unwrap_or_default() {
            self.live.retry(|| self.refresh_now(guild)).await;
        }
    }
}

impl tables::Listener for Panels {
    fn hear(self: Arc<Self>, notice: Notice) {
        match notice {
            Notice::Loaded(table) => {
                self.offers
                    .lock()
                    .insert(table.venue.channel, Offer::of(&table));
            }
            Notice::Changed { table, .. } => {
                let offer = Offer::of(&table);
                let before = self.offers.lock().insert(table.venue.channel, offer);
                if let Some(guild) = table.venue.guild
                    && (before != Some(offer) || table.is_over())
                {
                    self.refresh(guild);
                }
            }
            Notice::Removed(channel) | Notice::Unloaded(channel) => {
                self.offers.lock().remove(&channel);
            }
            Notice::ServedAgain(shard) => drop(tokio::spawn(self.catch_up(shard))),
            Notice::Overdue(_) | Notice::GivenBack(_) => {}
        }
    }
}

impl contests::Listener for Panels {
    fn hear(self: Arc<Self>, contest: Arc<Contest>) {
        self.refresh(contest.guild);
    }
}

/// Of the words and the buttons, so that a release which changes either redraws every panel.
fn digest(panel: &StandingPanel) -> u64 {
    let message = view::standing_panel(panel, Restrictions::default());
    let hash = Sha256::digest(format!("{}{:?}", message.text, message.rows));
    hash.iter()
        .fold(0, |high, &byte| high << 8 | u64::from(byte))
}
