//! Bounds how many interactions wait for an answer: from one person, at one table or contest,
//! and in all.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::contests::contest::Night;
use crate::discord::view::Note;
use crate::id::{ChannelId, UserId};

/// Fast play never comes near this: a player waits for each answer before the next press.
const PER_PERSON: usize = 8;
/// More than four flooding players can fill, so that they cannot lock anybody else out.
const PER_TABLE: usize = 48;
/// A full game night can press at one ping, and each of them twice.
const PER_CROWD: usize = 2 * Night::MOST_PEOPLE;
/// About what one process answers in a second. Beyond it, a quick refusal beats a late answer.
const IN_ALL: usize = 600;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Queue {
    Person(UserId),
    Table(ChannelId),
    Crowd(ChannelId),
    All,
}

#[derive(Clone, Default)]
pub struct Admission(Arc<Mutex<HashMap<Queue, usize>>>);

/// A place in the queues, given up when dropped.
pub struct Ticket {
    admission: Admission,
    queues: [Queue; 3],
}

impl Admission {
    pub fn admit(&self, person: UserId, channel: ChannelId) -> Result<Ticket, Note> {
        self.admit_to(Queue::Table(channel), PER_TABLE, person)
    }

    /// The same for what a whole server may press at once. It takes no place from the table.
    pub fn admit_in_crowd(&self, person: UserId, channel: ChannelId) -> Result<Ticket, Note> {
        self.admit_to(Queue::Crowd(channel), PER_CROWD, person)
    }

    fn admit_to(&self, queue: Queue, most: usize, person: UserId) -> Result<Ticket, Note> {
        let queues = [Queue::Person(person), queue, Queue::All];
        let limits = [
            (PER_PERSON, Note::Flood),
            (most, Note::Flood),
            (IN_ALL, Note::Overloaded),
        ];
        let mut lengths = self.0.lock();
        for (queue, (limit, refusal)) in queues.iter().zip(limits) {
            if lengths.get(queue).is_some_and(|&length| length >= limit) {
                return Err(refusal);
            }
        }
        for queue in queues {
            *lengths.entry(queue).or_default() += 1;
        }
        Ok(Ticket {
            admission: self.clone(),
            queues,
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut lengths = self.admission.0.lock();
        for queue in self.queues {
            if let Some(length @ 2..) = lengths.remove(&queue) {
                lengths.insert(queue, length - 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ninth_unanswered_press_is_a_flood_and_starves_nobody() {
        let admission = Admission::default();
        let admit = |person| admission.admit(UserId(person), ChannelId(1));
        let mut tickets: Vec<_> = (0..8).map(|_| admit(1).unwrap()).collect();
        assert_eq!(admit(1).err(), Some(Note::Flood));
        assert!(admit(2).is_ok());
        tickets.pop();
        assert!(admit(1).is_ok());
        tickets.clear();
        assert!(admission.0.lock().is_empty());
    }

    #[test]
    fn a_crowd_is_bounded_and_leaves_its_channel_s_table_alone() {
        let admission = Admission::default();
        let crowd: Vec<_> = (0..1000)
            .filter_map(|n| admission.admit_in_crowd(UserId(n), ChannelId(0)).ok())
            .collect();
        assert_eq!(crowd.len(), 400);
        assert!(admission.admit(UserId(0), ChannelId(0)).is_ok());
    }

    #[test]
    fn a_table_s_queue_and_the_whole_are_bounded() {
        let admission = Admission::default();
        let at_one_table: Vec<_> = (0..100)
            .filter_map(|n| admission.admit(UserId(n), ChannelId(0)).ok())
            .collect();
        let elsewhere: Vec<_> = (100..1000)
            .filter_map(|n| admission.admit(UserId(n), ChannelId(n)).ok())
            .collect();
        assert_eq!((at_one_table.len(), elsewhere.len()), (48, 552));
    }
}
