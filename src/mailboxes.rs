//! One queue for each channel or contest that has work, each read by a task of its own.

use std::collections::BTreeMap;
use std::ops::RangeBounds;

use parking_lot::Mutex;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use crate::id::ChannelId;

/// `None` once closed. Senders bound the queues, by waiting for their answers.
pub struct Mailboxes<M, K = ChannelId>(Mutex<Option<BTreeMap<K, UnboundedSender<Box<M>>>>>);

/// A task's end of its queue. Messages are boxed, because each of ten thousand queues sets aside
/// room for 32 of them.
pub struct Inbox<M>(UnboundedReceiver<Box<M>>);

impl<M> Inbox<M> {
    /// `None` once it is closed and empty.
    pub async fn recv(&mut self) -> Option<M> {
        self.0.recv().await.map(|message| *message)
    }

    pub fn try_recv(&mut self) -> Option<M> {
        self.0.try_recv().ok().map(|message| *message)
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_closed() && self.0.is_empty()
    }
}

impl<M, K> Default for Mailboxes<M, K> {
    fn default() -> Self {
        Self(Mutex::new(Some(BTreeMap::new())))
    }
}

impl<M, K: Ord> Mailboxes<M, K> {
    /// Queues a message, calling `spawn` first if the key has no task. Once the mailboxes are
    /// closed, the message is dropped.
    pub fn send(&self, key: K, message: M, spawn: impl FnOnce(Inbox<M>)) {
        let Some(senders) = &mut *self.0.lock() else {
            return;
        };
        // A task that has died must not take its key with it.
        let living = senders.get(&key).filter(|sender| !sender.is_closed());
        if let Some(sender) = living {
            sender.send(message.into()).ok();
        } else {
            let (sender, receiver) = mpsc::unbounded_channel();
            sender.send(message.into()).ok();
            senders.insert(key, sender);
            spawn(Inbox(receiver));
        }
    }

    /// Queues a message only if the key has a task.
    pub fn send_if_running(&self, key: K, message: M) {
        if let Some(sender) = self.0.lock().as_ref().and_then(|all| all.get(&key)) {
            sender.send(message.into()).ok();
        }
    }

    /// Queues a message for each of those keys that has a task.
    pub fn send_to_each(&self, keys: impl RangeBounds<K>, message: impl Fn() -> M) {
        if let Some(senders) = &*self.0.lock() {
            for (_, sender) in senders.range(keys) {
                sender.send(message().into()).ok();
            }
        }
    }

    /// Removes a task's mailbox if it is empty, and says whether the task may end. `on_removal`
    /// runs before any other task can be spawned for the key.
    pub fn remove_if_empty(&self, key: K, inbox: &Inbox<M>, on_removal: impl FnOnce()) -> bool {
        let mut senders = self.0.lock();
        let is_empty = inbox.0.is_empty();
        if is_empty && let Some(senders) = &mut *senders {
            senders.remove(&key);
            on_removal();
        }
        is_empty
    }

    pub fn count(&self) -> usize {
        self.0.lock().as_ref().map_or(0, BTreeMap::len)
    }

    /// Takes nothing more. Each task reads what is queued and then finds its mailbox closed.
    pub fn close(&self) {
        self.0.lock().take();
    }
}
