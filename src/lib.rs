//! Ludo for Discord.
