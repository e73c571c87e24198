//! A formation's heading, which takes a counter's place. A tap on it opens its panel, and its corner folds it.

use yew::prelude::*;

use super::muster::{due_badge, strength_in_brief};
use crate::game::{Formation, Strength};
use crate::rules::wording::isolated;
use crate::store::ViewChange;
use crate::ui::events::send;
use crate::ui::tracker::message::{Message, Panel};

#[derive(PartialEq, Properties)]
pub struct HeadingProps {
    pub formation: Formation,
    pub commander: Option<AttrValue>,
    pub strength: Strength,
    pub is_folded: bool,
    /// How many of those that are folded away have a test due.
    pub due_inside: usize,
    pub colour: Option<&'static str>,
    /// Whether its panel is open beside the roster.
    pub is_open: bool,
    pub on_message: Callback<Message>,
}

#[component]
pub fn Heading(props: &HeadingProps) -> Html {
    let HeadingProps { formation, commander, strength, is_folded, due_inside, colour, is_open, on_message } =
        props;
    let name = formation.name();
    let within = formation.parent().filter(|parent| !parent.is_whole_side());
    let lines = 1 + usize::from(commander.is_some()) + usize::from(*due_inside > 0);
    html! {
        <div class={classes!("counter", "formation", *colour)} data-lines={lines.to_string()}>
            <button
                type="button"
                class="face"
                title={name.to_string()}
                aria-current={is_open.then_some("true")}
                onclick={send(on_message, Message::Open(Panel::Formation(formation.clone())))}
            >
                <span class="counter-name" data-depth={within.map(|parent| "›".repeat(parent.depth()))}>
                    <span class="formation-name">{ isolated(name) }</span>
                </span>
            </button>
            <div class="face-lines">
                if let Some(commander) = commander {
                    <span class="commander">{ isolated(commander) }</span>
                }
                <span class="strength">{ strength_in_brief(*strength) }</span>
                { due_badge(*due_inside) }
            </div>
            <button
                type="button"
                class="corner fold-corner"
                aria-label={format!("{} {name}", if *is_folded { "Unfold" } else { "Fold" })}
                aria-expanded={(!is_folded).to_string()}
                onclick={send(on_message, Message::View(ViewChange::ToggleFold(formation.clone())))}
            />
        </div>
    }
}
