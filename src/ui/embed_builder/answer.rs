//! What the webmaster gets: the code, the steps to paste it, and a preview.

use yew::prelude::*;

use super::address::address_warning;
use super::plan::Plan;
use super::snippet::{Link, Snippet, Way};
use crate::platform::host;
use crate::rules::Rules;
use crate::store::{ShareError, Store};
use crate::ui::components::{copy_button, h2, notice, problem};

pub fn answer(store: &Store, plan: &Plan, rules: &Rules) -> Html {
    let token = match club_token(store, plan, rules) {
        Ok(token) => token,
        Err(error) => return problem(&format!("There is no code to paste: {error}.")),
    };
    let base = host::base();
    let snippet = Snippet {
        base: &base,
        system: rules.id(),
        name: &rules.pack.name,
        page: &plan.page(rules),
        theme: plan.theme,
        token: token.as_deref(),
        grows: plan.grows && plan.can_grow(),
    };
    let carried = token.is_some().then(|| what_is_carried(store, plan, rules));
    html! {
        <>
            <div class="embed-paste">
                { h2("3. Paste this") }
                if let Some(warning) = address_warning(&base) {
                    { notice(warning) }
                }
                <Code code={snippet.code(plan.way)} />
                <ol>
                    for step in plan.site.steps {
                        <li>{ *step }</li>
                    }
                </ol>
                if plan.way == Way::Element {
                    <p class="lede">
                        { "If your site has another address than this page, this page’s host must send CORS headers. " }
                        { "A frame needs none." }
                    </p>
                }
                if let Some(carried) = carried {
                    <p class="lede">{ carried }{ " After any change, paste it again." }</p>
                }
            </div>
            { preview(&snippet, plan.way) }
        </>
    }
}

/// The share token of whatever the plan takes from this device that the published copy lacks.
fn club_token(store: &Store, plan: &Plan, rules: &Rules) -> Result<Option<String>, ShareError> {
    let share = if plan.has_house_rules(rules) {
        store.sharing().share(rules.id())
    } else {
        store.sharing().share_pack(rules.id())
    };
    match share {
        Ok(share) => Ok(Some(share.token)),
        Err(ShareError::NothingOfYours) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Says which of the player's rules are in code that has a token.
fn what_is_carried(store: &Store, plan: &Plan, rules: &Rules) -> String {
    if !plan.has_house_rules(rules) {
        return "Your system is inside the code, with no house rules.".into();
    }
    let system = if store.systems().is_built_in(rules.id()) { "Your" } else { "Your system and its" };
    let except = if rules.stale.is_empty() { "" } else { ", except those that are not in force" };
    format!("{system} house rules are inside the code{except}.")
}

#[derive(PartialEq, Properties)]
struct CodeProps {
    code: String,
}

/// The code with its button. What came of copying it is shown until the code changes.
#[component]
fn Code(CodeProps { code }: &CodeProps) -> Html {
    let copied = use_state_eq(|| None);
    use_effect_with(code.clone(), {
        let copied = copied.setter();
        move |_| copied.set(None)
    });
    let status = copied.map(|result| match result {
        Ok(()) => "Copied.",
        Err(_) => "The browser refused. Tap the code to select it, then copy.",
    });
    let text = {
        let code = code.clone();
        Callback::from(move |()| code.clone())
    };
    html! {
        <>
            <pre class="embed-code" tabindex="0">{ code }</pre>
            <p class="embed-copy">
                { copy_button("button primary", "Copy the code", text, Callback::from(move |result| copied.set(Some(result)))) }
                <span role="status">{ status }</span>
            </p>
        </>
    }
}

fn preview(snippet: &Snippet, way: Way) -> Html {
    let url = snippet.frame_url();
    html! {
        <div class="embed-preview">
            { h2("Preview") }
            <div>
                if way.is_embedded() {
                    // A new frame for each address: changing `src` would add to the history, and spoil Back.
                    <iframe key={url.clone()} src={url.clone()} title="Preview" />
                } else {
                    <div class="card">
                        for Link { words, url } in snippet.links() {
                            <a href={url} target="_blank">{ words }</a>
                        }
                    </div>
                }
            </div>
        </div>
    }
}
