//! What accepting an offer would do, and the buttons that answer it.

use yew::prelude::*;

use crate::platform::location;
use crate::rules::{Change, SystemId};
use crate::store::{Consequences, Offer, Standing};
use crate::ui::components::{
    Fold, button, cautions_notice, change_list, h1, lede, link_button, notice, paragraph, primary_button,
    primary_link_button,
};
use crate::ui::events::send;
use crate::ui::route::FormAddress;
use crate::ui::{Opening, Route, Widget};

#[derive(Clone, Copy)]
pub enum Answer {
    Accept,
    ReplaceMine,
}

pub fn offer_details(offer: &Offer, on_answer: &Callback<Answer>) -> Html {
    let Offer { shared, theirs, accepting, .. } = offer;
    let has_pack = !shared.pack.is_empty();
    html! {
        <>
            <p class="club-above">{ if has_pack { "A shared system" } else { "Shared house rules for" } }</p>
            { h1(&theirs.pack.name) }
            { lede(what_is_at_stake(offer.standing)) }
            if has_pack && !theirs.pack.summary.is_empty() {
                { paragraph(&theirs.pack.summary) }
            }
            { changes(offer, "What changes", &theirs.changes) }
            { changes(offer, "Kept, but not in force, as they don’t fit this version", &theirs.stale) }
            { my_changes(offer, "Yours that would be replaced", &accepting.replaced) }
            { my_changes(offer, "Not in force once the two are put together", &accepting.stopped) }
            { cautions_notice(&accepting.cautions) }
            { set_aside(accepting) }
            <div class="club-buttons">
                if let Some(label) = accept_label(offer) {
                    { primary_button(label, send(on_answer, Answer::Accept)) }
                    { link_button("No thanks", &Route::Home) }
                } else {
                    { primary_link_button("Play it", &onward(&shared.system)) }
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

fn what_is_at_stake(standing: Standing) -> &'static str {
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
                { paragraph("Your games then use their version. Your text is kept as a draft in the editor.") }
                { button("Replace my version", onclick) }
            </Fold>
        } else {
            <Fold summary="Or use only theirs">
                { my_changes(offer, "Yours that would go", &replacing.replaced) }
                { cautions_notice(&replacing.cautions) }
                { button("Replace my house rules", onclick) }
            </Fold>
        }
    }
}

fn changes(offer: &Offer, heading: &'static str, changes: &[Change]) -> Html {
    change_list(heading, &offer.theirs, changes)
}

/// The player's own changes read in the names that they know, such as those of their chart's rows.
fn my_changes(offer: &Offer, heading: &'static str, changes: &[Change]) -> Html {
    let rules = offer.mine.as_ref().unwrap_or(&offer.theirs);
    change_list(heading, rules, changes)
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
            { notice(&format!("Your house rules are not in force: {cause}. This would set them aside.")) }
        }
    }
}
