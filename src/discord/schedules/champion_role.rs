//! Passes a champion's role on. Each request is stored as intended before it is made, and does no
//! more when it is repeated.

use std::sync::Arc;

use super::driver::{Setback, settled};
use crate::contests::schedule::{Schedule, Wearer, WearerStore, Wearing};
use crate::db::{Database, Error};
use crate::discord::api::{Call, Client, Failure};
use crate::discord::view::{self, NotGiven};
use crate::id::{GuildId, UserId};
use crate::locks::Locks;

pub struct ChampionRoles {
    client: Arc<Client>,
    store: WearerStore,
    /// Two channels may share a role.
    locks: Locks<GuildId>,
}

impl ChampionRoles {
    pub fn new(client: Arc<Client>, database: Database) -> Self {
        Self {
            client,
            store: WearerStore(database),
            locks: Locks::default(),
        }
    }

    pub async fn pass_on(&self, schedule: &Schedule) -> Result<(), Setback> {
        let _alone = self.locks.lock(schedule.guild).await;
        let mut not_given = None;
        for wearer in self.store.unsettled(schedule.guild).await? {
            if wearer.wearing == Wearing::ToBeTaken {
                self.take(wearer).await?;
            } else if let Some(why) = self.give(wearer).await? {
                not_given = Some(view::role_not_given(schedule, wearer.role, why));
            }
        }
        if let Some(message) = &not_given {
            let channel = schedule.channel;
            let nonce = !channel.0.wrapping_add(schedule.version);
            self.client
                .call_within_budget(Call::Post {
                    channel,
                    nonce,
                    message,
                })
                .await
                .ok();
        }
        Ok(())
    }

    /// Afterwards the bot could not know that a role was its gift, so it takes that back if it can.
    pub async fn forget(&self, user: UserId) -> Result<(), Error> {
        for Wearer { guild, .. } in self.store.of_person(user).await? {
            let _alone = self.locks.lock(guild).await;
            // Again, now that no role of that server is on its way to them.
            for wearer in self.store.of_person(user).await? {
                if wearer.guild != guild {
                    continue;
                }
                if wearer.wearing != Wearing::Earned {
                    self.client.budget.spend().await;
                    self.client
                        .call_with_retries(Call::TakeRole(guild, user, wearer.role))
                        .await
                        .ok();
                }
                self.store.step(wearer, None).await?;
            }
        }
        Ok(())
    }

    /// Says why not, if the channel should hear that.
    async fn give(&self, mut wearer: Wearer) -> Result<Option<NotGiven>, Setback> {
        let Wearer {
            guild,
            role,
            person,
            ..
        } = wearer;
        let fitness = settled(self.client.roles(guild).await)?.map(|roles| roles.check_fit(role));
        let has_it =
            settled(self.client.roles_of(guild, person).await)?.map(|held| held.contains(&role));
        let (end, why) = match (fitness, has_it) {
            // They have left the server, or the bot has.
            (Err(_), _) | (_, Err(_)) => (None, None),
            (_, Ok(true)) if wearer.wearing == Wearing::Earned => (None, None),
            (Ok(Ok(())), Ok(true)) => (Some(Wearing::Given), None),
            (Ok(Err(unfit)), Ok(has_it)) => {
                if has_it {
                    self.take(wearer).await?;
                } else {
                    self.store.step(wearer, None).await?;
                }
                return Ok(Some(NotGiven::Unfit(unfit)));
            }
            (Ok(Ok(())), Ok(false)) => {
                self.store.step(wearer, Some(Wearing::BeingGiven)).await?;
                wearer.wearing = Wearing::BeingGiven;
                match settled(
                    self.client
                        .call_within_budget(Call::GiveRole(guild, person, role))
                        .await,
                )? {
                    Ok(_) => (Some(Wearing::Given), None),
                    Err(failure) => (
                        None,
                        (failure == Failure::Forbidden).then_some(NotGiven::Forbidden),
                    ),
                }
            }
        };
        self.store.step(wearer, end).await?;
        Ok(why)
    }

    async fn take(&self, wearer: Wearer) -> Result<(), Setback> {
        let take = Call::TakeRole(wearer.guild, wearer.person, wearer.role);
        // One that the bot may not take now is tried again at the next title.
        if settled(self.client.call_within_budget(take).await)? != Err(Failure::Forbidden) {
            self.store.step(wearer, None).await?;
        }
        Ok(())
    }
}
