//! What a contest has to say in a message of its own, since an edit notifies nobody.

use super::{Conclusion, Contest, EntrantId, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// That round has been drawn, counting from 1.
    Round(usize),
    /// No table is coming for [`Contest::left_waiting`].
    NoMoreTables,
}

impl Contest {
    /// Its latest news, other than its champion.
    pub fn news(&self) -> Option<News> {
        match &self.format {
            _ if !self.left_waiting().is_empty() => Some(News::NoMoreTables),
            Format::Tournament(tournament) if tournament.is_drawn() && !self.is_over() => {
                Some(News::Round(tournament.rounds.len()))
            }
            _ => None,
        }
    }

    /// Those who expect to be called to a table, and now never will be.
    pub fn left_waiting(&self) -> Vec<EntrantId> {
        let is_cancelled = matches!(self.outcome, Some(Conclusion::Cancelled(_)));
        let mut people = match &self.format {
            Format::Night(night) if night.is_closed => night.turned_away.clone(),
            Format::Night(night) if is_cancelled => {
                let waiting = night.queue.waiting.iter().copied();
                waiting.chain(self.matches.without_a_thread()).collect()
            }
            Format::Tournament(tournament) if is_cancelled && !tournament.is_drawn() => {
                self.entrants.all_in()
            }
            // Those at a table hear it there.
            Format::Tournament(tournament) if is_cancelled && !self.matches.is_empty() => {
                let has_a_thread = |one| self.matches.seating(one)?.stage.thread();
                let mut all = self.entrants.all_in();
                all.retain(|&one| {
                    tournament.is_in(one, &self.entrants) && has_a_thread(one).is_none()
                });
                all
            }
            _ => Vec::new(),
        };
        people.retain(|&one| self.entrants.is_in(one));
        people
    }
}
