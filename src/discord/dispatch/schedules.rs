//! Sets a channel's weekly schedule, once nothing is in its way, and answers its buttons.

use std::sync::Arc;

use super::queries::{Problem, Reply};
use crate::contests::contest::{Night, Settings};
use crate::contests::schedule::{Plan, Schedule, Weekly, Zone};
use crate::discord::api::{Client, Failure, Interaction, Permission};
use crate::discord::commands::schedule::{ScheduleButton, ScheduleOptions, ScheduleQuery};
use crate::discord::schedules::Schedules;
use crate::discord::view::{self, NoThread, Note, Obstacle};
use crate::id::{GuildId, RoleId, UserId};
use crate::language::Language;
use crate::tables::Tables;
use crate::tables::table::{Change, ContestKind};

/// Without any of these, no contest can be played.
const NEEDED: [Permission; 4] = [
    Permission::ViewChannel,
    Permission::SendMessages,
    Permission::CreatePublicThreads,
    Permission::SendMessagesInThreads,
];
const ZONES_SUGGESTED: usize = 3;

/// One interaction's dealings with its channel's schedule.
pub struct Scheduler<'a> {
    pub schedules: &'a Arc<Schedules>,
    pub tables: &'a Tables,
    pub client: &'a Client,
    pub interaction: &'a Interaction,
    pub language: Language,
}

impl Scheduler<'_> {
    pub async fn answer(&self, query: &ScheduleQuery) -> Result<Reply, Problem> {
        let guild = super::server_with_bot(self.interaction)?;
        if !self.interaction.manager {
            return Err(Note::ManagersOnly.into());
        }
        let mut stored = self
            .schedules
            .store
            .load(self.interaction.venue.channel)
            .await?;
        let now = self.tables.now();
        // Just after a start, its driver may have yet to pass over the weeks that were missed.
        stored.iter_mut().for_each(|it| it.advance(now));
        match (query, stored.filter(|it| !it.is_ended)) {
            (ScheduleQuery::Set(options), stored) => {
                let defaults = self.tables.defaults(self.interaction.venue).await?;
                let usual = Settings::in_server(&defaults, self.interaction.server_locale);
                match self.plan(options, stored.as_ref().map(|it| &it.plan), &usual) {
                    Ok(plan) => self.set(guild, plan).await,
                    Err(obstacles) => Ok(self.refuse(&obstacles)),
                }
            }
            (_, None) => Ok(self.show(None)),
            (ScheduleQuery::Change(change), Some(_)) => self.configure(change).await,
            (&ScheduleQuery::Press(button), Some(stored)) => match button {
                ScheduleButton::Show => Ok(self.show(Some(&stored))),
                ScheduleButton::Options => Ok(self.show_options(&stored)),
                ScheduleButton::Skip(start) => self.change(|it| it.skip(start, now)).await,
                ScheduleButton::Unskip => self.change(|it| it.unskip(now)).await,
                ScheduleButton::NoPing => self.change(|it| it.plan.ping = None).await,
                ScheduleButton::NoRole => self.change(|it| it.plan.champion_role = None).await,
                ScheduleButton::PingAgain => self.set(guild, stored.plan).await,
                ScheduleButton::End { confirmed: true } => self.change(Schedule::end).await,
                ScheduleButton::End { confirmed: false } => {
                    Ok(Reply::InPlace(view::schedule_end_question(self.language)))
                }
            },
        }
    }

    /// Whatever is not typed stays as it was.
    fn plan(
        &self,
        options: &ScheduleOptions,
        old: Option<&Plan>,
        usual: &Settings,
    ) -> Result<Plan, Vec<Obstacle>> {
        let when = self.when(options, old.map(|it| &it.when))?;
        let kind = options
            .kind
            .or(old.map(|it| it.kind))
            .unwrap_or(ContestKind::Night);
        if kind == ContestKind::Tournament && options.contest.minutes.is_some() {
            return Err(vec![Obstacle::MinutesOfATournament]);
        }
        let minutes = options.contest.minutes.or(old.map(|it| it.minutes));
        let settings = options
            .contest
            .applied_to(old.map_or(usual, |it| &it.settings));
        Ok(Plan {
            kind,
            when,
            minutes: minutes.unwrap_or(Night::USUAL_MINUTES),
            settings: settings.map_err(|why| vec![Obstacle::Unplayable(why)])?,
            ping: options.ping.or(old.and_then(|it| it.ping)),
            champion_role: options
                .champion_role
                .or(old.and_then(|it| it.champion_role)),
        })
    }

    fn when(
        &self,
        options: &ScheduleOptions,
        old: Option<&Weekly>,
    ) -> Result<Weekly, Vec<Obstacle>> {
        let day = options
            .day
            .or(old.map(|it| it.day))
            .ok_or(Obstacle::Missing("day"));
        let time = match &options.time {
            Some(text) => text
                .parse()
                .map_err(|why| Obstacle::Time(text.clone(), why)),
            None => old.map(|it| it.time).ok_or(Obstacle::Missing("time")),
        };
        let zone = match &options.zone {
            // A phone sends a suggestion's label, clock and all, once the command has been edited.
            Some(text) => Zone::named(text.split(" (").next().unwrap_or(text)).ok_or_else(|| {
                let nearest = Zone::nearest(text, self.tables.now()).take(ZONES_SUGGESTED);
                Obstacle::Zone(text.clone(), nearest.cloned().collect())
            }),
            None => old
                .map(|it| it.zone.clone())
                .ok_or(Obstacle::Missing("zone")),
        };
        match (day, time, zone) {
            (Ok(day), Ok(time), Ok(zone)) => Ok(Weekly { day, time, zone }),
            (day, time, zone) => Err([day.err(), time.err(), zone.err()]
                .into_iter()
                .flatten()
                .collect()),
        }
    }

    /// Whoever changes a plan answers for all of it, the roles that another chose included.
    async fn set(&self, guild: GuildId, plan: Plan) -> Result<Reply, Problem> {
        let interaction = self.interaction;
        if !interaction.can_open_thread {
            return Err(Note::NoContestThreads(NoThread::WrongChannel).into());
        }
        let missing = interaction.app_permissions.missing(NEEDED);
        let mut obstacles =
            Vec::from_iter((!missing.is_empty()).then_some(Obstacle::BotLacks(missing)));
        let of_roles = self.obstacles_to_roles(guild, &plan).await;
        obstacles.extend(of_roles.unwrap_or_else(|_| vec![Obstacle::RolesUnread]));
        if !obstacles.is_empty() {
            return Ok(self.refuse(&obstacles));
        }
        let channel = interaction.venue.channel;
        let stored = self
            .schedules
            .store
            .set(guild, channel, plan, self.tables.now())
            .await;
        self.schedules.wake(channel);
        Ok(self.show(Some(&stored?)))
    }

    async fn obstacles_to_roles(
        &self,
        guild: GuildId,
        plan: &Plan,
    ) -> Result<Vec<Obstacle>, Failure> {
        if plan.ping.or(plan.champion_role).is_none() {
            return Ok(Vec::new());
        }
        let Interaction {
            person,
            permissions,
            app_permissions,
            token,
            ..
        } = self.interaction;
        let roles = self.client.roles(guild).await?;
        let mut obstacles = Vec::from_iter(plan.ping.and_then(|role| match role {
            _ if role == RoleId(guild.0) => Some(Obstacle::PingOfEverybody),
            _ if roles.is_mentionable(role) => None,
            _ if !permissions.allow(Permission::MentionEveryone) => {
                Some(Obstacle::ManagerMayNotPing(role))
            }
            _ if !app_permissions.allow(Permission::MentionEveryone) => {
                Some(Obstacle::BotMayNotPing(role))
            }
            _ => None,
        }));
        if let Some(role) = plan.champion_role {
            let bot = UserId(self.client.own_id().unwrap_or(token.application));
            let bots_roles = self.client.roles_of(guild, bot).await?;
            let checks = [
                roles
                    .check_fit(role)
                    .map_err(|why| Obstacle::Unfit(role, why)),
                roles
                    .check_giver(person.id, &self.interaction.roles, role)
                    .map_err(|why| Obstacle::ManagerMayNotGive(role, why)),
                roles
                    .check_giver(bot, &bots_roles, role)
                    .map_err(|why| Obstacle::BotMayNotGive(role, why)),
            ];
            obstacles.extend(checks.into_iter().find_map(Result::err));
        }
        Ok(obstacles)
    }

    async fn change(&self, step: impl Fn(&mut Schedule)) -> Result<Reply, Problem> {
        let channel = self.interaction.venue.channel;
        let changed = self.schedules.store.change(channel, step).await;
        self.schedules.wake(channel);
        Ok(self.show(changed?.map(|(schedule, ())| schedule).as_ref()))
    }

    async fn configure(&self, change: &Change) -> Result<Reply, Problem> {
        let channel = self.interaction.venue.channel;
        let changed = self
            .schedules
            .store
            .change(channel, |it| it.configure(change))
            .await;
        self.schedules.wake(channel);
        Ok(match changed? {
            Some((schedule, Ok(()))) => self.show_options(&schedule),
            Some((_, Err(why))) => self.refuse(&[Obstacle::Unplayable(why)]),
            None => self.show(None),
        })
    }

    fn show_options(&self, schedule: &Schedule) -> Reply {
        Reply::InPlace(view::schedule_options(
            self.language,
            &schedule.plan.settings,
        ))
    }

    fn show(&self, schedule: Option<&Schedule>) -> Reply {
        let (now, granted) = (self.tables.now(), self.interaction.app_permissions);
        let missing = granted.missing(NEEDED.into_iter().chain([Permission::AttachFiles]));
        let may_keep_event = granted.allow(Permission::CreateEvents);
        Reply::InPlace(view::schedule(
            self.language,
            schedule,
            &missing,
            may_keep_event,
            now,
        ))
    }

    fn refuse(&self, obstacles: &[Obstacle]) -> Reply {
        Reply::New(view::schedule_refusal(self.language, obstacles))
    }
}
