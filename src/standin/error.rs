//! What Discord answers when it refuses a bot, and what its client says when it refuses a person.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Why Discord's client would not let a person do something. The bot never hears of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refused(pub(super) String);

impl Refused {
    pub(super) fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

impl From<ApiError> for Refused {
    fn from(error: ApiError) -> Self {
        Self(error.describe().2.to_owned())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum ApiError {
    Unauthorized,
    NotFound,
    UnknownChannel,
    UnknownEvent,
    UnknownMember,
    UnknownMessage,
    UnknownRole,
    UnknownWebhook,
    UnknownInteraction,
    TooLarge,
    AlreadyAcknowledged,
    TooManyFollowUps,
    MissingAccess,
    NotTheAuthor,
    EmptyMessage,
    MissingPermissions,
    WrongChannelType,
    InvalidWebhookToken,
    ThreadArchived,
    ThreadLocked,
    InvalidJson,
    EntryPointMissing,
    InvalidForm { field: &'static str, reason: String },
    RateLimited { retry_after: Duration, global: bool },
    Injected { status: u16, code: u32 },
}

pub(super) type ApiResult<T> = Result<T, ApiError>;

impl ApiError {
    pub fn form(field: &'static str, reason: impl ToString) -> Self {
        Self::InvalidForm {
            field,
            reason: reason.to_string(),
        }
    }

    /// The HTTP status, Discord's error code and its message.
    pub fn describe(&self) -> (u16, u32, &'static str) {
        match *self {
            Self::Unauthorized => (401, 0, "401: Unauthorized"),
            Self::NotFound => (404, 0, "404: Not Found"),
            Self::UnknownChannel => (404, 10003, "Unknown Channel"),
            Self::UnknownMessage => (404, 10008, "Unknown Message"),
            Self::UnknownMember => (404, 10007, "Unknown Member"),
            Self::UnknownRole => (404, 10011, "Unknown Role"),
            Self::UnknownEvent => (404, 10070, "Unknown Guild Scheduled Event"),
            Self::UnknownWebhook => (404, 10015, "Unknown Webhook"),
            Self::UnknownInteraction => (404, 10062, "Unknown interaction"),
            Self::TooLarge => (413, 40005, "Request entity too large"),
            Self::AlreadyAcknowledged => (400, 40060, "Interaction has already been acknowledged."),
            Self::TooManyFollowUps => (
                400,
                40094,
                "This interaction has hit the maximum number of follow up messages",
            ),
            Self::MissingAccess => (403, 50001, "Missing Access"),
            Self::NotTheAuthor => (403, 50005, "Cannot edit a message authored by another user"),
            Self::EmptyMessage => (400, 50006, "Cannot send an empty message"),
            Self::MissingPermissions => (403, 50013, "Missing Permissions"),
            Self::WrongChannelType => (400, 50024, "Cannot execute action on this channel type"),
            Self::InvalidWebhookToken => (401, 50027, "Invalid Webhook Token"),
            Self::InvalidForm { .. } => (400, 50035, "Invalid Form Body"),
            Self::ThreadArchived => (400, 50083, "Thread is archived"),
            Self::InvalidJson => (400, 50109, "The request body contains invalid JSON."),
            Self::EntryPointMissing => (
                400,
                50240,
                "You cannot remove this app's Entry Point command in a bulk update operation.",
            ),
            Self::ThreadLocked => (403, 160005, "Thread is locked"),
            Self::RateLimited { .. } => (429, 0, "You are being rate limited."),
            Self::Injected { status, code } => (status, code, "Injected fault"),
        }
    }

    pub fn body(&self) -> Value {
        let (_, code, message) = self.describe();
        match self {
            Self::RateLimited {
                retry_after,
                global,
            } => json!({
                "message": message,
                "retry_after": retry_after.as_secs_f64(),
                "global": global,
            }),
            Self::InvalidForm { field, reason } => json!({
                "message": message,
                "code": code,
                "errors": {*field: {"_errors": [{"code": "BASE_TYPE_INVALID", "message": reason}]}},
            }),
            _ => json!({"message": message, "code": code}),
        }
    }
}

/// Reads a request's JSON as a `T`, or says where it does not fit.
pub(super) fn read_form<T: DeserializeOwned>(json: &Value) -> ApiResult<T> {
    T::deserialize(json).map_err(|error| ApiError::form("body", error))
}

pub(super) fn require(holds: bool, field: &'static str, reason: &str) -> ApiResult<()> {
    if holds {
        Ok(())
    } else {
        Err(ApiError::form(field, reason))
    }
}

pub(super) fn check_count(
    field: &'static str,
    count: usize,
    allowed: RangeInclusive<usize>,
) -> ApiResult<()> {
    if allowed.contains(&count) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    Err(ApiError::form(
        field,
        format!("Must be between {least} and {most} in length, not {count}."),
    ))
}

pub(super) fn check_length(
    field: &'static str,
    text: &str,
    allowed: RangeInclusive<usize>,
) -> ApiResult<()> {
    check_count(field, text.chars().count(), allowed)
}
