//! What accepting an offer would do, and the buttons that answer it.

use std::rc::Rc;

use yew::prelude::*;

use crate::platform::location;
use crate::rules::{Change, SystemId};
use crate::store::{Consequences, Offer, Standing};
use crate::ui::components::{ChangeList, Fold, cautions_notice};
use crate::ui::events::send;
use crate::ui::route::FormAddress;
use crate::ui::{Opening, Route, Widget};

#[derive(Clone, Copy)]
pub enum Answer {
    Accept,
    ReplaceMine,
}

#[derive(PartialEq, Properties)]
pub struct OfferDetailsProps {
    pub offer: Rc<Offer>,
    pub on_answer: Callback<Answer>,
}

#[component]
pub fn OfferDetails(OfferDetailsProps { offer, on_answer }: &OfferDetailsProps) -> Html {
    let Offer { shared, theirs, accepting, .. } = &**offer;
    let has_pack = !shared.pack.is_empty();
    html! {
        <>
            <p class="club-above">{ if has_pack { "A shared system" } else { "Shared house rules for" } }</p>
            <h1>{ &*theirs.pack.name }</h1>
            <p class="lede">{ lede(offer.standing) }</p>
            if has_pack && !theirs.pack.summary.is_empty() {
                <p>{ &*theirs.pack.summary }</p>
            }
            { changes(offer, "What changes", &theirs.changes) }
            { changes(offer, "Kept, but not in force, as they don’t fit this version", &theirs.stale) }
            { my_changes(offer, "Yours that would be replaced", &accepting.replaced) }
            { my_changes(offer, "Not in force once the two are put together", &accepting.stopped) }
            { cautions_notice(&accepting.cautions) }
            { set_aside(accepting) }
            <div class="club-buttons">
                if let Some(label) = accept_label(offer) {
                    <button type="button" class="button primary" onclick={send(on_answer, Answer::Accept)}>{ label }</button>
                    <a class="button" href={Route::Home}>{ "No thanks" }</a>
                } else {
                    <a class="button primary" href={onward(&shared.system)}>{ "Play it" }</a>
                }
            </div>
            if let Some(replacing) = &offer.replacing {
                { replacement(offer, replacing, send(on_answer, Answer::ReplaceMine)) }
            }
            <div class="club-preview">
                <Widget rules={&accepting.rules} opening={Opening { sheet: true, ..Opening::default() }} />
            </div>
        </>
    }
}

fn lede(standing: Standing) -> &'static str {
    match standing {
        Standing::AlreadyHere => "You have all of this already.",
        Standing::HouseRules => "Nothing changes until you accept.",
        Standing::NewSystem => {
            "This system was written by whoever sent it. Nothing is stored until you accept."
        }
        Standing::RivalOfOwn => {
            "You have a different version of this system. Nothing changes until you choose."
        }
        Standing::RivalOfBuiltIn => {
            "This is someone’s version of a system that comes with Steady, so it would be added beside it."
        }
    }
}

/// The words of the button that accepts, if there is anything to accept.
fn accept_label(offer: &Offer) -> Option<&'static str> {
    let has_other_rules = offer.replacing.is_some() || !offer.accepting.replaced.is_empty();
    match offer.standing {
        Standing::AlreadyHere => None,
        Standing::HouseRules if has_other_rules => Some("Add to my house rules"),
        Standing::HouseRules => Some("Use these house rules"),
        Standing::NewSystem => Some("Add this system"),
        Standing::RivalOfOwn => Some("Keep both"),
        Standing::RivalOfBuiltIn => Some("Add it as a copy"),
    }
}

/// The other way to accept, which puts theirs in place of the player's.
fn replacement(offer: &Offer, replacing: &Consequences, onclick: Callback<MouseEvent>) -> Html {
    html! {
        if offer.standing == Standing::RivalOfOwn {
            <Fold summary="Or replace mine">
                { changes(offer, "How theirs differs", &replacing.pack_differences) }
                { my_changes(offer, "House rules of yours that would be replaced", &replacing.replaced) }
                { my_changes(offer, "House rules that would be kept, but no longer in force", &replacing.stopped) }
                { cautions_notice(&replacing.cautions) }
                { set_aside(replacing) }
                <p>{ "Your games then use their version. Your text is kept as a draft in the editor." }</p>
                <button type="button" class="button" {onclick}>{ "Replace my version" }</button>
            </Fold>
        } else {
            <Fold summary="Or use only theirs">
                { my_changes(offer, "Yours that would go", &replacing.replaced) }
                { cautions_notice(&replacing.cautions) }
                <button type="button" class="button" {onclick}>{ "Replace my house rules" }</button>
            </Fold>
        }
    }
}

fn changes(offer: &Offer, heading: &'static str, changes: &[Change]) -> Html {
    html! { <ChangeList {heading} rules={&offer.theirs} changes={changes.to_vec()} /> }
}

/// The player's own changes read in the names that they know, such as those of their chart's rows.
fn my_changes(offer: &Offer, heading: &'static str, changes: &[Change]) -> Html {
    let rules = offer.mine.as_ref().unwrap_or(&offer.theirs);
    html! { <ChangeList {heading} {rules} changes={changes.to_vec()} /> }
}

/// The form or sheet that an embed's link names after its token, or else the system's first form.
pub fn onward(system: &SystemId) -> Route {
    match Route::parse(location::hash().splitn(4, '/').nth(3).unwrap_or_default()) {
        Route::Form(form) => Route::Form(FormAddress { system: system.clone(), ..form }),
        Route::Sheet(_) => Route::Sheet(system.clone()),
        _ => Route::system(system),
    }
}

fn set_aside(consequences: &Consequences) -> Html {
    html! {
        if let Some(cause) = &consequences.set_aside {
            <p class="notice">{ format!("Your house rules are not in force: {cause}. This would set them aside.") }</p>
        }
    }
}
