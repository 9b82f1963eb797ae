//! The requests that bring a table's screen up to date, and what their results say about it.

use tokio::time::Instant;

use super::screen::{Chore, Errand, Posted, Screen};
use crate::discord::api::responder::{Claim, Standing};
use crate::discord::api::{Call, Failure, Outlet, Response, Token};
use crate::discord::view::{self, Message, Note};
use crate::id::MessageId;

/// Answers an interaction by showing the table: in place for a click on the live message,
/// otherwise as a new message. Whatever this leaves undone, an errand does.
pub async fn answer(outlet: &Outlet, screen: &mut Screen, claim: Claim) {
    let (interaction, token) = (&claim.interaction, &claim.interaction.token);
    let on_live = interaction
        .click
        .as_ref()
        .is_some_and(|click| screen.is_live(click.message));
    let as_new = interaction.click.is_none() || screen.wants_new_message();
    screen.hurry(false);
    match claim.standing {
        Standing::Unanswered if as_new => respond_anew(outlet, screen, token).await,
        Standing::Unanswered if on_live => respond_in_place(outlet, screen, token).await,
        Standing::Unanswered => drop(outlet.respond(token, Response::Acknowledge).await),
        Standing::Deferred => {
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
                follow_up(outlet, screen, token).await;
            }
        }
        Standing::Lost => screen.hurry(as_new),
    }
}

async fn respond_in_place(outlet: &Outlet, screen: &mut Screen, token: &Token) {
    loop {
        let draft = screen.draft(false);
        match outlet
            .respond(token, Response::Update(&draft.message))
            .await
        {
            Ok(_) => return screen.edited(draft, Some(token)),
            Err(failure) if screen.make_plainer(failure) => {}
            Err(failure) => return screen.back_off(Errand::Edit, failure),
        }
    }
}

async fn respond_anew(outlet: &Outlet, screen: &mut Screen, token: &Token) {
    loop {
        let draft = screen.draft(true);
        let made = match outlet.respond(token, Response::New(&draft.message)).await {
            // A proxy may drop the request for the new message's id.
            Ok(None) => outlet.call(Call::FindResponse(token)).await.or(Ok(None)),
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
async fn follow_up(outlet: &Outlet, screen: &mut Screen, token: &Token) {
    let draft = screen.draft(true);
    match outlet.insist(Call::FollowUp(token, &draft.message)).await {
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

pub async fn post(outlet: &Outlet, screen: &mut Screen) -> Result<(), Failure> {
    let draft = screen.draft(true);
    let call = Call::Post {
        channel: screen.table.venue.channel,
        nonce: screen.nonce(),
        message: &draft.message,
    };
    let made = outlet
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

pub async fn edit(outlet: &Outlet, screen: &mut Screen) -> Result<(), Failure> {
    let draft = screen.draft(false);
    rewrite(
        outlet,
        screen,
        screen.live.as_ref().ok_or(Failure::MessageGone)?,
        &draft.message,
    )
    .await?;
    screen.edited(draft, None);
    Ok(())
}

/// Does the first chore, and keeps it only if another try could go better.
pub async fn do_chore(outlet: &Outlet, screen: &mut Screen) -> Result<(), Failure> {
    let Some(mut chore) = screen.chores.take() else {
        return Ok(());
    };
    let done = match &chore {
        Chore::Rewrite(old, message) => rewrite(outlet, screen, old, message).await,
        Chore::Locate(token) => outlet.call(Call::FindResponse(token)).await.map(|found| {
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
    outlet: &Outlet,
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
    match (call, outlet.call(call).await?) {
        // After an uncertain deferral, a token's response may be another delivery's private note.
        (Call::EditResponse(..), edited) if edited != Some(posted.id.0) => Err(Failure::TokenVoid),
        _ => Ok(()),
    }
}
