//! Naming markers and tallies, renaming them, and dropping them from the game.

use web_sys::Element;
use yew::prelude::*;

use crate::data::Text;
use crate::game::{Bearers, MarkList, MarkMove, MarkerOrTally, Move, RowId, mark_name};
use crate::platform::page;
use crate::ui::components::{button, lede, tick};
use crate::ui::events::{send, typed_text};
use crate::ui::tracker::buttons::labelled_box;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::panels::corrections::name_box;
use crate::ui::tracker::scene::Scene;

/// What is open under the row of buttons.
#[derive(Clone, Copy, PartialEq)]
enum Task {
    New(MarkerOrTally),
    Rename,
}

#[derive(PartialEq, Properties)]
pub struct NamingProps {
    pub scene: Scene,
    pub row: RowId,
}

#[component]
pub fn Naming(&NamingProps { ref scene, row }: &NamingProps) -> Html {
    let task = use_state_eq(|| None);
    let bearers = Bearers::of(row);
    let has_names = [bearers.markers(), bearers.tallies()]
        .into_iter()
        .any(|list| !scene.board.mark_names(list).is_empty());
    let on_task = Callback::from({
        let task = task.setter();
        move |next| task.set(next)
    });
    // The box that had the focus goes, so the button that opened it takes that back.
    let opener = use_node_ref();
    let on_named = on_task.reform({
        let opener = opener.clone();
        move |()| {
            if let Some(button) = opener.cast::<Element>() {
                page::focus(&button);
            }
            None
        }
    });
    let task_button = |label: &str, own: Task| {
        let is_open = *task == Some(own);
        html! {
            <button
                ref={if is_open { opener.clone() } else { NodeRef::default() }}
                type="button"
                class="button"
                aria-expanded={is_open.to_string()}
                onclick={send(&on_task, (!is_open).then_some(own))}
            >
                { label }
            </button>
        }
    };
    html! {
        <div class="stack naming">
            <div class="buttons">
                { task_button("New marker", Task::New(MarkerOrTally::Marker)) }
                { task_button("New tally", Task::New(MarkerOrTally::Tally)) }
                if has_names {
                    { task_button("Rename or drop", Task::Rename) }
                }
            </div>
            if let Some(Task::New(kind)) = *task {
                <NewName key={kind.noun()} scene={scene.clone()} {row} {kind} {on_named} />
            } else if *task == Some(Task::Rename) && has_names {
                { name_list(scene, bearers) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NewNameProps {
    scene: Scene,
    row: RowId,
    kind: MarkerOrTally,
    on_named: Callback<()>,
}

/// Asks for a name. A new marker goes straight on the row. An unfit name stays in its box, to be put right.
#[component]
fn NewName(&NewNameProps { ref scene, row, kind, ref on_named }: &NewNameProps) -> Html {
    let typed = use_state(String::new);
    let input = use_node_ref();
    use_effect_with(input.clone(), |input| {
        if let Some(element) = input.cast::<Element>() {
            page::focus(&element);
            page::show(&element);
        }
    });

    let bearers = Bearers::of(row);
    let on_name = Callback::from({
        let (on_message, on_named) = (scene.on_message.clone(), on_named.clone());
        move |name: Text| {
            if mark_name(&name).is_ok() {
                on_named.emit(());
            }
            on_message.emit(Message::Play(Move::Mark(match kind {
                MarkerOrTally::Marker => MarkMove::PutMarker { row, name },
                MarkerOrTally::Tally => MarkMove::NameTally { bearers, name },
            })));
        }
    });
    let name = Text::from(typed.as_str());
    let onsubmit = on_name.reform(move |event: SubmitEvent| {
        event.prevent_default();
        name.clone()
    });
    let value = typed.to_string();
    let oninput = move |event: InputEvent| typed.set(typed_text(&event));
    let list = MarkList { kind, bearers };
    let common = common_names(list).iter().filter(|name| scene.board.listed_name(list, name).is_none());
    html! {
        <form class="stack" {onsubmit}>
            <div class="buttons">
                for name in common {
                    { button(&format!("Add “{name}”"), send(&on_name, Text::from(*name))) }
                }
            </div>
            <div class="mark-name">
                { labelled_box(&format!("Name of the new {}", kind.noun()), html! {
                    <input ref={input} type="text" dir="auto" autocomplete="off" enterkeyhint="done" {value} {oninput} />
                }) }
                <button type="submit" class="button primary">{ "Add" }</button>
            </div>
        </form>
    }
}

/// Names that need no typing. A unit's common markers are among its chips already.
fn common_names(list: MarkList) -> &'static [&'static str] {
    match (list.kind, list.bearers) {
        (MarkerOrTally::Tally, Bearers::Units) => &["Casualties", "Points"],
        (MarkerOrTally::Tally, Bearers::Sides) => &["Victory points", "Command points"],
        (MarkerOrTally::Marker, Bearers::Sides) => &["Initiative"],
        (MarkerOrTally::Marker, Bearers::Units) | (_, Bearers::Game) => &[],
    }
}

fn name_list(scene: &Scene, bearers: Bearers) -> Html {
    let lists = [bearers.markers(), bearers.tallies()].into_iter();
    let lines = lists.flat_map(|list| {
        scene.board.mark_names(list).into_iter().map(move |name| name_line(scene, list, name))
    });
    html! {
        <div class="stack">
            { lede("What you rename or drop here is renamed or dropped for all who have it.") }
            <div class="stack">{ for lines }</div>
        </div>
    }
}

fn name_line(scene: &Scene, list: MarkList, name: Text) -> Html {
    let MarkList { kind, bearers } = list;
    let on_finish = scene.play_with({
        let name = name.clone();
        move |new_name| Move::Mark(MarkMove::Rename { list, name: name.clone(), new_name })
    });
    let on_change = scene.play_with({
        let name = name.clone();
        move |is_lasting| Move::Mark(MarkMove::KeepTally { bearers, name: name.clone(), is_lasting })
    });
    html! {
        <div class="mark-name" role="group" aria-label={name.clone()}>
            { name_box(&format!("Name of the {}", kind.noun()), &name, on_finish) }
            { scene.button("Drop", Message::Play(Move::Mark(MarkMove::Drop { list, name: name.clone() }))) }
            if kind == MarkerOrTally::Tally {
                { tick("Keep its counts for the next battle", None, scene.board.is_tally_lasting(bearers, &name), &on_change) }
            }
        </div>
    }
}
