//! The ways in which a request fails: a [`Failure`] to act on, and an [`ApiError`] to explain.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::route_limits::LONGEST_WAIT;

/// In characters. A form's errors can list every field.
const LONGEST_REASON: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    RateLimited {
        retry_after: Duration,
        global: bool,
    },
    /// A server error, a broken connection or no answer. The call may have taken effect, or still may.
    Uncertain,
    TokenVoid,
    AlreadyAnswered,
    MessageGone,
    ChannelGone,
    /// The thread is archived or locked.
    Archived,
    Forbidden,
    /// The message is too old to be edited again.
    TooOld,
    TooLarge,
    TooManyThreads,
    /// AutoMod refused the text.
    Censored,
    /// The bot's own token is no longer accepted.
    Unauthorised,
    /// Any other refusal. The same request would be refused again.
    Rejected,
}

impl Failure {
    /// By then a call that was [`Self::Uncertain`] has taken effect, or never will.
    pub const CERTAIN_AFTER: Duration = Duration::from_secs(30);

    /// Whether the same request could work later, with nothing changed by anybody.
    pub const fn may_pass(self) -> bool {
        matches!(
            self,
            Self::RateLimited { .. } | Self::Uncertain | Self::Unauthorised
        )
    }

    /// The wait before a request that is safe to repeat is made again, given the back-off's.
    pub(super) fn pause(self, backoff: Option<Duration>) -> Option<Duration> {
        match self {
            Self::RateLimited { retry_after, .. } => backoff.and(Some(retry_after)),
            Self::Uncertain => backoff,
            _ => None,
        }
    }

    /// What an HTTP status and Discord's error code mean, a 429 aside.
    const fn from_status(status: u16, code: u64) -> Self {
        match (status, code) {
            (500.. | 408, _) => Self::Uncertain,
            (_, 10015 | 10062 | 40094 | 50027) => Self::TokenVoid,
            (_, 40060) => Self::AlreadyAnswered,
            (_, 10008) => Self::MessageGone,
            (_, 10003 | 10004) => Self::ChannelGone,
            (_, 50083 | 160_005) => Self::Archived,
            (_, 30046) => Self::TooOld,
            (413, _) | (_, 40005 | 400_001) => Self::TooLarge,
            (_, 160_006) => Self::TooManyThreads,
            (_, 200_000 | 200_001) => Self::Censored,
            (403, _) | (_, 50001 | 50013) => Self::Forbidden,
            (401, _) => Self::Unauthorised,
            _ => Self::Rejected,
        }
    }
}

/// A failure in words for the operator.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord rejected the token")]
    Token,
    /// `reason` has Discord's own words.
    #[error("Discord answered with {reason}")]
    Refused {
        failure: Failure,
        code: u64,
        reason: String,
    },
    /// Only the operator can cure it, and the text says how.
    #[error("{0}")]
    Incurable(String),
    #[error("{0}")]
    Unreachable(String),
}

impl ApiError {
    pub const fn failure(&self) -> Failure {
        match *self {
            Self::Token => Failure::Unauthorised,
            Self::Refused { failure, .. } => failure,
            Self::Incurable(_) => Failure::Rejected,
            Self::Unreachable(_) => Failure::Uncertain,
        }
    }

    /// How long Discord asked the bot to wait.
    pub const fn retry_after(&self) -> Duration {
        match self.failure() {
            Failure::RateLimited { retry_after, .. } => retry_after,
            _ => Duration::ZERO,
        }
    }

    pub(super) fn too_few_shards(count: u32, servers: &str) -> Self {
        Self::Incurable(format!(
            "SHARD_COUNT={count} is too low for {servers} servers. Raise it, or leave it unset to take Discord's advice at each start"
        ))
    }

    /// Reads an answer that was no success. A 429's wait and scope may be in its headers alone.
    pub(super) fn refusal(
        status: u16,
        retry_after: Option<f64>,
        global: bool,
        body: &[u8],
    ) -> Self {
        let body: RefusalBody = serde_json::from_slice(body).unwrap_or_default();
        let code = body.code;
        count_error(if code == 0 { status.into() } else { code });
        let failure = match Failure::from_status(status, code) {
            Failure::Unauthorised => return Self::Token,
            Failure::Rejected if status == 429 => {
                let seconds = body
                    .retry_after
                    .into_iter()
                    .chain(retry_after)
                    .reduce(f64::max);
                let wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
                Failure::RateLimited {
                    retry_after: wait.unwrap_or(Duration::from_secs(1)).min(LONGEST_WAIT),
                    global: global || body.global,
                }
            }
            failure => failure,
        };
        let parts = [
            Some(format!("status {status}, code {code}")),
            body.message,
            body.errors.map(|errors| errors.to_string()),
        ];
        let reason = Vec::from_iter(parts.into_iter().flatten()).join(": ");
        Self::Refused {
            failure,
            code,
            reason: reason.chars().take(LONGEST_REASON).collect(),
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        count_error("network");
        // The address holds an interaction's token.
        Self::Unreachable(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RefusalBody {
    code: u64,
    retry_after: Option<f64>,
    global: bool,
    message: Option<String>,
    errors: Option<Value>,
}

pub(super) fn count_error(code: impl ToString) {
    metrics::counter!("ludo_discord_errors_total", "code" => code.to_string()).increment(1);
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_429_waits_for_the_longer_of_header_and_body_and_survives_nonsense() {
        let wait = |header, body: &str| match ApiError::refusal(429, header, false, body.as_bytes())
            .failure()
        {
            Failure::RateLimited {
                retry_after,
                global,
            } => (retry_after.as_millis(), global),
            other => panic!("{other:?}"),
        };
        assert_eq!(
            wait(Some(2.0), r#"{"retry_after": 1.25, "global": true}"#),
            (2000, true)
        );
        assert_eq!(wait(None, r#"{"retry_after": 0.25}"#), (250, false));
        assert_eq!(wait(Some(-1.0), "<html>"), (1000, false));
        assert_eq!(wait(Some(1e12), ""), (3_600_000, false));
        let by_header = ApiError::refusal(429, None, true, b"").failure();
        assert!(matches!(
            by_header,
            Failure::RateLimited { global: true, .. }
        ));
    }

    #[test]
    fn a_refusal_keeps_discords_own_words() {
        let body =
            json!({"code": 50035, "message": "Invalid Form Body", "errors": {"name": "long"}});
        assert_eq!(
            ApiError::refusal(400, None, false, body.to_string().as_bytes()).to_string(),
            r#"Discord answered with status 400, code 50035: Invalid Form Body: {"name":"long"}"#
        );
    }

    #[test]
    fn each_error_code_has_its_meaning() {
        for (status, codes, failure) in [
            (404, &[10015, 10062][..], Failure::TokenVoid),
            (401, &[50027], Failure::TokenVoid),
            (400, &[40094], Failure::TokenVoid),
            (400, &[40060], Failure::AlreadyAnswered),
            (404, &[10008], Failure::MessageGone),
            (404, &[10003, 10004], Failure::ChannelGone),
            (403, &[50083, 160_005], Failure::Archived),
            (403, &[50001, 50013], Failure::Forbidden),
            (429, &[30046], Failure::TooOld),
            (413, &[40005, 0], Failure::TooLarge),
            (400, &[400_001], Failure::TooLarge),
            (400, &[160_006], Failure::TooManyThreads),
            (400, &[200_000, 200_001], Failure::Censored),
            (400, &[50035], Failure::Rejected),
            (401, &[0], Failure::Unauthorised),
            (502, &[0], Failure::Uncertain),
        ] {
            for code in codes {
                assert_eq!(
                    ApiError::refusal(
                        status,
                        None,
                        false,
                        json!({"code": code}).to_string().as_bytes()
                    )
                    .failure(),
                    failure,
                    "{code}"
                );
            }
        }
    }
}
