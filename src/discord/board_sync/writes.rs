//! The requests that bring a table's screen up to date, and what their results say about it.

use tokio::time::Instant;

use super::screen::{Chore, Errand, Posted, Screen};
use crate::discord::api::responder::{Claim, Stage};
use crate::discord::api::{Call, Client, Failure, Response, Token};
use crate::discord::view::{self, Message, Note};
use crate::id::MessageId;

/// Answers an interaction by showing the table: in place for a click on the live message,
/// otherwise as a new message. Whatever this leaves undone, an errand does.
pub async fn answer(client: &Client, screen: &mut Screen, claim: Claim) {
    let (interaction, token) = (&claim.interaction, &claim.interaction.token);
    let on_live = interaction
        .click
        .as_ref()
        .is_some_and(|click| screen.is_live(click.message));
    let as_new = interaction.click.is_none() || screen.wants_new_message();
    screen.hurry(false);
    match claim.stage {
        Stage::Unanswered if as_new => respond_anew(client, screen, token).await,
        Stage::Unanswered if on_live => respond_in_place(client, screen, token).await,
        Stage::Unanswered => drop(client.respond(token, Response::Acknowledge).await),
        Stage::Deferred => {
            if interaction.click.is_none() {
                let link = screen
                    .live
                    .as_ref()
                    .map(|live| view::link(screen.table.venue, live.id))
                    .filter(|_| screen.hindrances.cannot_post);
                claim
                    .reply(&Note::Done.with_link(
                        interaction.language(screen.table.options.language),
                        link.as_deref(),
                    ))
                    .await;
            }
            if let Some(live) = screen.live.as_mut().filter(|_| on_live) {
                live.token = Some(token.clone());
            }
            screen.hurry(as_new);
            if screen.live.is_none() && screen.hindrances.cannot_post {
                follow_up(client, screen, token).await;
            }
        }
        Stage::Lost => screen.hurry(as_new),
    }
}

async fn respond_in_place(client: &Client, screen: &mut Screen, token: &Token) {
    loop {
        let draft = screen.draft(false);
        match client
            .respond(token, Response::Update(&draft.message))
            .await
        {
            Ok(_) => return screen.edited(draft, Some(token)),
            Err(failure) if screen.make_plainer(failure) => {}
            Err(failure) => return screen.back_off(Errand::Edit, failure),
        }
    }
}

async fn respond_anew(client: &Client, screen: &mut Screen, token: &Token) {
    loop {
        let draft = screen.draft(true);
        let made = match client.respond(token, Response::New(&draft.message)).await {
            // A proxy may drop the request for the new message's id.
            Ok(None) => client.call(Call::FindResponse(token)).await.or(Ok(None)),
            made => made,
        };
        match made {
            Ok(Some(id)) => {
                return screen.posted(
                    draft,
                    Posted {
                        id: MessageId(id),
                        token: Some(token.clone()),
                    },
                );
            }
            Ok(None) | Err(Failure::Uncertain | Failure::AlreadyAnswered) => {
                return screen.perhaps_posted(&draft, Some(token));
            }
            Err(failure) if screen.make_plainer(failure) => {}
            Err(_) => return screen.hurry(true),
        }
    }
}

/// The only way left to make a message where the bot may not post.
async fn follow_up(client: &Client, screen: &mut Screen, token: &Token) {
    let draft = screen.draft(true);
    match client
        .call_with_retries(Call::FollowUp(token, &draft.message))
        .await
    {
        Ok(Some(id)) => screen.posted(
            draft,
            Posted {
                id: MessageId(id),
                token: None,
            },
        ),
        Ok(None) | Err(_) => screen.perhaps_posted(&draft, None),
    }
}

pub async fn post(client: &Client, screen: &mut Screen) -> Result<(), Failure> {
    let draft = screen.draft(true);
    let call = Call::Post {
        channel: screen.table.venue.channel,
        nonce: screen.nonce(),
        message: &draft.message,
    };
    let made = client
        .call(call)
        .await
        .and_then(|id| id.ok_or(Failure::Uncertain));
    if made == Err(Failure::Uncertain) {
        screen.perhaps_posted(&draft, None);
    }
    screen.posted(
        draft,
        Posted {
            id: MessageId(made?),
            token: None,
        },
    );
    Ok(())
}

pub async fn edit(client: &Client, screen: &mut Screen) -> Result<(), Failure> {
    let draft = screen.draft(false);
    rewrite(
        client,
        screen,
        screen.live.as_ref().ok_or(Failure::MessageGone)?,
        &draft.message,
    )
    .await?;
    screen.edited(draft, None);
    Ok(())
}

/// Does the first chore, and keeps it only if another try could go better.
pub async fn do_chore(client: &Client, screen: &mut Screen) -> Result<(), Failure> {
    let Some(mut chore) = screen.chores.take() else {
        return Ok(());
    };
    let done = match &chore {
        Chore::Rewrite(old, message) => rewrite(client, screen, old, message).await,
        Chore::Locate(token) => client.call(Call::FindResponse(token)).await.map(|found| {
            if let Some(id) = found {
                screen.found(Posted {
                    id: MessageId(id),
                    token: Some(token.clone()),
                });
            }
        }),
    };
    let is_worth_another_try = match (done, &mut chore) {
        (Err(Failure::Uncertain | Failure::RateLimited { .. }), _) => true,
        (Err(Failure::TokenVoid), Chore::Rewrite(old, _)) => old.token.take().is_some(),
        _ => false,
    };
    if is_worth_another_try {
        screen.chores.add(Instant::now(), chore);
    }
    done
}

async fn rewrite(
    client: &Client,
    screen: &Screen,
    posted: &Posted,
    message: &Message,
) -> Result<(), Failure> {
    let call = match posted.fresh_token() {
        Some(token) => Call::EditResponse(token, message),
        None => Call::Edit {
            channel: screen.table.venue.channel,
            id: posted.id,
            message,
        },
    };
    match (call, client.call(call).await?) {
        // After an uncertain deferral, a token's response may be another delivery's private note.
        (Call::EditResponse(..), edited) if edited != Some(posted.id.0) => Err(Failure::TokenVoid),
        _ => Ok(()),
    }
}
