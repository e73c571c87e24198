//! A game's units, from and to a spreadsheet.

use yew::prelude::*;

use super::frame::Frame;
use crate::game::Move;
use crate::game::roster::{self, MAX_BYTES, Roster, RosterTooLarge, RosterUnit};
use crate::platform::files::{self, FileError};
use crate::rules::expr::holds;
use crate::rules::wording::counted;
use crate::rules::{Rules, Var};
use crate::ui::components::{FilePicker, Problem};
use crate::ui::events::typed_text;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::{Scene, SceneProps};

/// The most units, and the most problems, that the preview lists.
const MOST_LISTED: usize = 100;

/// Why nothing at all was read.
#[derive(Debug, thiserror::Error)]
enum Unread {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    TooLarge(#[from] RosterTooLarge),
}

#[component]
pub fn ImportRoster(SceneProps { scene }: &SceneProps) -> Html {
    let rules = &scene.rules;
    let pasted = use_state(String::new);
    let read = use_state(|| None::<Result<Roster, Unread>>);

    let on_file = {
        let (rules, pasted, read) = (rules.clone(), pasted.setter(), read.setter());
        let roster_in = move |bytes: Result<Vec<u8>, FileError>| Ok(Roster::from_bytes(&rules, &bytes?)?);
        move |bytes| {
            read.set(Some(roster_in(bytes)));
            pasted.set(String::new());
        }
    };
    let oninput = {
        let (rules, pasted, read) = (rules.clone(), pasted.setter(), read.setter());
        move |event: InputEvent| {
            let text = typed_text(&event);
            read.set((!text.trim().is_empty()).then(|| Ok(Roster::from_text(&rules, &text)?)));
            pasted.set(text);
        }
    };

    let examples = rules.paste.iter().map(|line| format!(" {}: “{}”.", line.def.label, line.def.example));
    let status = read.iter().flatten().next().map(|roster| {
        format!(
            "Read {}, with {}.",
            counted(roster.units.len(), "unit"),
            counted(roster.problems.len(), "problem")
        )
    });
    let foot = html! {
        <div class="buttons">
            <button type="button" class="button" onclick={scene.send(Message::Open(Panel::AddUnits))}>{ "Back" }</button>
        </div>
    };
    html! {
        <Frame title="From a spreadsheet" {foot}>
            <div class="roster-import">
                <p class="lede">{ "The first row names the columns: name, side and any of the template’s." }{ String::from_iter(examples) }</p>
                <label><span>{ "Choose a CSV file, up to 5 MB" }</span><FilePicker limit={MAX_BYTES + 1} on_read={on_file} /></label>
                <label>
                    <span>{ "Or paste the cells" }</span>
                    <textarea spellcheck="false" autocapitalize="off" wrap="off" value={(*pasted).clone()} {oninput} />
                </label>
                <p class="import-status" role="status">{ status }</p>
                <div>
                    if let Some(Ok(roster)) = &*read {
                        { preview(scene, roster) }
                    } else if let Some(Err(error)) = &*read {
                        <Problem message={error.to_string()} />
                    }
                </div>
                { downloads(scene) }
            </div>
        </Frame>
    }
}

fn preview(scene: &Scene, Roster { units, problems }: &Roster) -> Html {
    let problem = |problem: &roster::Problem| {
        html! { <li><b>{ format!("Row {}, column {}: ", problem.row, problem.column) }</b>{ &problem.message }</li> }
    };
    let (rules, side) = (scene.rules.clone(), scene.side);
    let listed = units.clone();
    let on_add = scene.play_with(move |_| Move::Add {
        side,
        units: listed.iter().map(|unit| roster::new_unit(&rules, unit)).collect(),
    });
    html! {
        <>
            { list("notice", "Problems", problems.iter().map(problem)) }
            { list("card", "Units read", units.iter().map(|unit| unit_line(&scene.rules, unit))) }
            if !units.is_empty() {
                <button type="button" class="button primary" onclick={on_add}>
                    { format!("Add {}{}", counted(units.len(), "unit"), if problems.is_empty() { "" } else { " as shown" }) }
                </button>
            }
        </>
    }
}

/// The first of some items, in a list that scrolls so that the button stays near.
fn list(class: &'static str, label: &'static str, items: impl ExactSizeIterator<Item = Html>) -> Html {
    let count = items.len();
    html! {
        if count > 0 {
            <ul {class} aria-label={label} tabindex="0">
                { for items.take(MOST_LISTED) }
                if count > MOST_LISTED {
                    <li>{ format!("And {} more.", count - MOST_LISTED) }</li>
                }
            </ul>
        }
    }
}

/// A unit with its choices and ratings, and whatever else is not at its default.
fn unit_line(rules: &Rules, RosterUnit { name, side, fields }: &RosterUnit) -> Html {
    let is_telling = |field: &&Var| {
        let is_rating = field.default != 0 || !field.def.options.is_empty();
        fields.get(field) != field.default || is_rating && holds(&field.when, fields)
    };
    let values = rules.fields.iter().filter(is_telling);
    let values: Vec<String> =
        values.map(|field| format!("{}: {}", field.label(), field.text(fields.get(field)))).collect();
    html! {
        <li>
            <b>{ name }</b>
            if let Some(side) = side {
                <i>{ side }</i>
            }
            if !values.is_empty() {
                <small>{ values.join(" · ") }</small>
            }
        </li>
    }
}

fn downloads(scene: &Scene) -> Html {
    let download = |kind: &'static str, csv: fn(&Scene) -> String| {
        let scene = scene.clone();
        move |_| files::download(&format!("{}-{kind}.csv", scene.rules.id()), "text/csv", &csv(&scene))
    };
    let template = download("template", |scene| roster::template(&scene.rules));
    let export = download("roster", |scene| {
        roster::export(&scene.rules, &roster::units_on(&scene.board, &scene.rules))
    });
    html! {
        <p class="import-files">
            <button type="button" class="button" onclick={template}>{ "Download a template" }</button>
            if !scene.board.units().is_empty() {
                <button type="button" class="button" onclick={export}>{ "Export these units" }</button>
            }
        </p>
    }
}
