//! What the tables and the contests tell their live messages, and what those tell them back.

use std::sync::Arc;

use super::{Errand, Event, Live, Origin, Place, Presence, Subject};
use crate::contests::{self, contest::Contest};
use crate::id::Shard;
use crate::tables::table::{Phase, Table};
use crate::tables::{self, Notice, Unseen};

impl tables::Listener for Live {
    fn hear(self: Arc<Self>, notice: Notice) {
        let show = |table: &Arc<Table>, origin| {
            self.notes
                .delete_old_hints(table.venue.channel, Some(table));
            self.show(Subject::Table(table.clone()), Presence::InMemory, origin);
            self.withdraw_text_of_the_removed(table);
            Place::of_table(table.venue.channel)
        };
        let errand = |place, errand| self.inboxes.send_if_running(place, errand);
        match notice {
            Notice::Loaded(table) => {
                show(&table, Origin::Store);
                self.show_signpost(table, Origin::Store);
            }
            Notice::Changed {
                table,
                was_requested,
            } => {
                show(
                    &table,
                    if was_requested {
                        Origin::Request
                    } else {
                        Origin::Change
                    },
                );
                if has_just_changed_its_lobby(&table) {
                    let origin = if table.version == 1 {
                        Origin::Change
                    } else {
                        Origin::Store
                    };
                    self.show_signpost(table, origin);
                }
            }
            Notice::GivenBack(table) => self.tell(show(&table, Origin::Store), Event::GivenBack),
            Notice::Overdue(table) => self.tell(show(&table, Origin::Store), Event::Overdue),
            Notice::Removed(channel) => {
                errand(Place::of_table(channel), Errand::Left(Presence::Removed))
            }
            Notice::Unloaded(channel) => {
                errand(Place::of_table(channel), Errand::Left(Presence::Unloaded))
            }
            Notice::ServedAgain(shard) => drop(self.tasks.spawn(self.clone().catch_up(shard))),
        }
    }
}

impl contests::Listener for Live {
    fn hear(self: Arc<Self>, contest: Arc<Contest>) {
        let presence = if contest.is_over() {
            Presence::Removed
        } else {
            Presence::InMemory
        };
        if !contest.misnamed_threads().is_empty() {
            self.rename_threads_in(contest.guild);
        }
        self.show(Subject::Contest(contest.clone()), presence, Origin::Store);
        if let Some(news) = contest.news()
            && self.latest_news.replace(contest.id, news) != Some(news)
        {
            self.show(
                Subject::News(contest, news),
                Presence::Unloaded,
                Origin::Store,
            );
        }
    }
}

impl Live {
    /// Hears that a subject's message is out of its readers' reach.
    pub(super) fn report(self: &Arc<Self>, subject: &Subject, unseen: Unseen) {
        match (subject, unseen) {
            (Subject::Table(table), _) => self.tables.report(table.venue, unseen),
            (Subject::Contest(contest), Unseen::ForGood) => self.abandon(contest.id),
            _ => {}
        }
    }

    /// Clears up after a subject whose end has been shown, or cannot be.
    pub(super) async fn retire(self: &Arc<Self>, subject: &Subject) {
        match subject {
            Subject::Contest(contest) if !contest.champions().is_empty() => {
                self.show(
                    Subject::Champion(contest.clone()),
                    Presence::Removed,
                    Origin::Store,
                );
            }
            Subject::Contest(contest) | Subject::Champion(contest) => {
                if contest.pickup().is_some() {
                    self.take_down(contest.channel, contest.id.0).await;
                }
                self.retry(|| self.contests.delete(contest.id)).await;
                if let Some(thread) = contest.matches.unused_thread() {
                    self.client.discard_thread(thread).await;
                }
            }
            // If this fails, the next start deletes them. A contest's rows wait for either, so
            // that late news of its end is not announced again.
            Subject::Table(table) => {
                drop(self.store.delete_unused(Some(table.venue.channel)).await)
            }
            Subject::Signpost(..) | Subject::Seal(_) | Subject::News(..) | Subject::Panel(_) => {}
        }
    }

    /// What is not on the table's own message: its thread's name, and the line with its salt.
    fn withdraw_text_of_the_removed(self: &Arc<Self>, table: &Arc<Table>) {
        if let Some(guild) = table
            .venue
            .guild
            .filter(|_| table.removals.cover_the_threads_name())
        {
            self.rename_threads_in(guild);
        }
        if table.removals.cover_the_salt() {
            let (live, seal) = (self.clone(), Subject::Seal(table.clone()));
            self.tasks
                .spawn(async move { live.retry(|| live.show_if_posted(seal.clone())).await });
        }
    }

    fn show_signpost(self: &Arc<Self>, table: Arc<Table>, origin: Origin) {
        if let Some(parent) = table.parent {
            self.show(Subject::Signpost(parent, table), Presence::Unloaded, origin);
        }
    }

    /// Loads the tables whose boards a crash or an outage left behind, which repairs them.
    async fn catch_up(self: Arc<Self>, shard: Shard) {
        let behind = self.retry(|| self.store.tables_behind(shard)).await;
        for venue in behind.unwrap_or_default() {
            self.tables.load(venue);
        }
        self.retry(|| self.store.delete_unused(None)).await;
        self.rename_threads_on(shard).await;
    }
}

fn has_just_changed_its_lobby(table: &Table) -> bool {
    matches!(table.phase, Phase::Lobby(_) | Phase::Closed(_))
        || table
            .milestones()
            .is_some_and(|it| it.began == table.version)
}
