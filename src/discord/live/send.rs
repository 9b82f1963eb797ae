//! Makes the requests that a screen asks for.

use super::screen::{Cleanup, Delivered, Delivery, Posted, Route};
use crate::discord::api::{Call, Client, Failure, Response, Token};
use crate::discord::view::Message;
use crate::id::{ChannelId, MessageId};

pub async fn send(client: &Client, channel: ChannelId, request: &Delivery) -> Delivered {
    let result = match request {
        Delivery::Acknowledge(token, _) => client.respond(token, Response::Acknowledge).await,
        Delivery::RespondInPlace(token, draft) => {
            client
                .respond(token, Response::Update(&draft.message))
                .await
        }
        Delivery::RespondAnew(token, draft) => respond_anew(client, token, &draft.message).await,
        Delivery::FollowUp(token, draft) => {
            client.call(Call::FollowUp(token, &draft.message)).await
        }
        &Delivery::Post { nonce, ref draft } => {
            let message = &draft.message;
            let call = Call::Post {
                channel,
                nonce,
                message,
            };
            client.call(call).await
        }
        Delivery::Edit(live, draft) => edit(client, channel, live, &draft.message).await,
        Delivery::Locate(token) => client.call(Call::FindResponse(token)).await,
        Delivery::ArchiveThread => client.call(Call::ArchiveThread(channel)).await,
    };
    result
        .map(|id| id.map(MessageId))
        .inspect_err(|failure| tracing::debug!(%channel, ?failure, "a write to Discord failed"))
}

/// Deletes an old message or gives it its last content, waiting for the budget if it must.
pub async fn clean_up(client: &Client, channel: ChannelId, cleanup: &Cleanup) -> Option<Failure> {
    let Cleanup { old, remains } = cleanup;
    if !old.has_token() {
        client.budget.spend_unhurried().await;
    }
    let result = match remains {
        Some(remains) => edit(client, channel, old, remains).await,
        None => delete(client, channel, old).await,
    };
    result
        .err()
        .inspect(|failure| tracing::debug!(%channel, ?failure, "an old board was not cleaned up"))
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
    match &posted.route {
        Route::Channel => {
            let call = Call::Edit {
                channel,
                id,
                message,
            };
            client.call(call).await
        }
        Route::FollowUp(token) => client.call(Call::EditFollowUp(token, id, message)).await,
        Route::Response(token) => match client.call(Call::EditResponse(token, message)).await? {
            // After an uncertain deferral, a token's response may be another delivery's private note.
            edited if edited != Some(id.0) => Err(Failure::TokenVoid),
            edited => Ok(edited),
        },
    }
}

async fn delete(
    client: &Client,
    channel: ChannelId,
    posted: &Posted,
) -> Result<Option<u64>, Failure> {
    let id = posted.id;
    let call = match &posted.route {
        Route::Channel => Call::Delete { channel, id },
        Route::Response(token) => Call::DeleteResponse(token),
        Route::FollowUp(token) => Call::DeleteFollowUp(token, id),
    };
    client.call(call).await
}
