//! Makes the requests that a screen asks for.

use tokio::time::Instant;

use super::screen::{Cleanup, Posted, Request};
use crate::discord::api::{Call, Client, Failure, Response, Token};
use crate::discord::view::Message;
use crate::id::{ChannelId, MessageId};

/// Gives the id of the message that the request made or found, if Discord says.
pub async fn send(
    client: &Client,
    channel: ChannelId,
    request: &Request,
) -> Result<Option<MessageId>, Failure> {
    let result = match request {
        Request::Acknowledge(token) => client.respond(token, Response::Acknowledge).await,
        Request::RespondInPlace(token, draft) => {
            client
                .respond(token, Response::Update(&draft.message))
                .await
        }
        Request::RespondAnew(token, draft) => respond_anew(client, token, &draft.message).await,
        Request::FollowUp(token, draft) => {
            client
                .call_with_retries(Call::FollowUp(token, &draft.message))
                .await
        }
        &Request::Post { nonce, ref draft } => {
            let message = &draft.message;
            let call = Call::Post {
                channel,
                nonce,
                message,
            };
            client.call(call).await
        }
        Request::Edit(live, draft) => edit(client, channel, live, &draft.message).await,
        Request::Cleanup(Cleanup::Rewrite(old, content)) => {
            edit(client, channel, old, content).await
        }
        Request::Cleanup(Cleanup::Locate(token)) => client.call(Call::FindResponse(token)).await,
    };
    result
        .map(|id| id.map(MessageId))
        .inspect_err(|failure| tracing::debug!(%channel, ?failure, "a write to Discord failed"))
}

async fn respond_anew(
    client: &Client,
    token: &Token,
    message: &Message,
) -> Result<Option<u64>, Failure> {
    match client.respond(token, Response::New(message)).await {
        // A proxy may drop the request for the new message's id.
        Ok(None) => client.call(Call::FindResponse(token)).await.or(Ok(None)),
        made => made,
    }
}

async fn edit(
    client: &Client,
    channel: ChannelId,
    posted: &Posted,
    message: &Message,
) -> Result<Option<u64>, Failure> {
    let id = posted.id;
    let Some(token) = posted.fresh_token(Instant::now()) else {
        let call = Call::Edit {
            channel,
            id,
            message,
        };
        return client.call(call).await;
    };
    match client.call(Call::EditResponse(token, message)).await? {
        // After an uncertain deferral, a token's response may be another delivery's private note.
        edited if edited != Some(id.0) => Err(Failure::TokenVoid),
        edited => Ok(edited),
    }
}
