//! The panel that takes a file or pasted text, and adds its units.

use std::rc::Rc;

use yew::prelude::*;

use super::downloads::Downloads;
use super::preview::{contents, preview, summary};
use crate::data::{decode, tidy};
use crate::game::roster::{self, LoneNames, MAX_BYTES, NotText, Roster, RosterTooLarge};
use crate::platform::files::FileError;
use crate::store::Store;
use crate::ui::components::{file_picker, primary_button, problem};
use crate::ui::events::typed_text;
use crate::ui::help::help_link;
use crate::ui::hooks::use_store;
use crate::ui::tracker::buttons::flag;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::{Scene, SceneProps};

const LEDE: &str = "Give a spreadsheet whose first row names its columns, an army list, or just one name to a line. \
    Columns can include Corps, Division, Brigade, Commander, Notes and “Tally: Casualties”.";

/// What the player has overruled.
#[derive(Clone, Copy, Default, PartialEq)]
struct Overruled {
    lone_names: LoneNames,
    leaves_commanders_out: bool,
}

/// What the player has given.
#[derive(Clone, PartialEq)]
enum Source {
    Pasted(AttrValue),
    File(Result<Rc<[u8]>, FileError>),
}

/// Why nothing at all was read.
#[derive(Debug, thiserror::Error)]
enum Unread {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    TooLarge(#[from] RosterTooLarge),
    #[error(transparent)]
    NotText(#[from] NotText),
}

impl Source {
    fn pasted(&self) -> AttrValue {
        if let Source::Pasted(text) = self { text.clone() } else { AttrValue::default() }
    }

    /// Its roster as it would join the game, unless nothing has been given yet.
    fn read(&self, scene: &Scene, overruled: Overruled) -> Result<Option<Roster>, Unread> {
        let text = match self {
            Source::Pasted(text) if text.trim().is_empty() => return Ok(None),
            Source::Pasted(text) => roster::check_size(text.len()).map(|()| tidy(text))?,
            Source::File(bytes) => decode(&bytes.clone()?).ok_or(NotText)?,
        };
        let mut roster = Roster::read(&scene.rules, &text, overruled.lone_names);
        if overruled.leaves_commanders_out {
            roster.leave_out_named_commanders();
        }
        roster.spell_as_on(&scene.board);
        Ok(Some(roster))
    }
}

#[component]
pub fn ImportRoster(SceneProps { scene }: &SceneProps) -> Html {
    let store = use_store();
    let source = use_state(|| {
        Source::Pasted(store.forms().pasted_roster(scene.rules.id()).unwrap_or_default().into())
    });
    let overruled = use_state(Overruled::default);
    let read = use_memo(((*source).clone(), scene.clone(), *overruled), |(source, scene, overruled)| {
        source.read(scene, *overruled)
    });
    let roster = read.iter().flatten().next();

    let on_source = {
        let (store, system, source) = (store.clone(), scene.rules.id().clone(), source.setter());
        Callback::from(move |given: Source| {
            store.forms().set_pasted_roster(&system, Some(&*given.pasted()).filter(|text| !text.is_empty()));
            source.set(given);
        })
    };
    let on_read = on_source.reform(|bytes: Result<Vec<u8>, FileError>| Source::File(bytes.map(Rc::from)));
    let oninput = on_source.reform(|event: InputEvent| Source::Pasted(typed_text(&event).into()));
    let examples =
        scene.rules.paste.iter().map(|line| format!(" {}: “{}”.", line.def.label, line.def.example));
    html! {
        <Frame title="From a spreadsheet" foot={foot(scene, &store, roster)}>
            <div class="roster-import">
                <p class="lede">{ LEDE }{ String::from_iter(examples) }</p>
                <label class="button picks-file">
                    { "Choose a CSV file, up to 5 MB" }
                    { file_picker(None, MAX_BYTES + 1, on_read) }
                </label>
                <label>
                    <span>{ "Or paste the cells or the list" }</span>
                    <textarea spellcheck="false" autocapitalize="off" wrap="off" value={source.pasted()} {oninput} />
                </label>
                <p class="import-status" role="status">{ roster.map(summary) }</p>
                <div>
                    if let Some(roster) = roster {
                        { preview(&scene.rules, roster, overruling(roster, &overruled)) }
                    } else if let Err(error) = &*read {
                        { problem(&error.to_string()) }
                    }
                </div>
                <Downloads scene={scene.clone()} />
                { help_link("rosters") }
            </div>
        </Frame>
    }
}

/// The ways to overrule the headings and the commanders that were found.
fn overruling(roster: &Roster, handle: &UseStateHandle<Overruled>) -> Html {
    let overruled = **handle;
    let setter = handle.setter();
    let on_change = Callback::from(move |changed| setter.set(changed));
    let on_lone_names = on_change.reform(move |ticked| Overruled {
        lone_names: if ticked { LoneNames::AreUnits } else { LoneNames::MayBeHeadings },
        ..overruled
    });
    let on_commanders =
        on_change.reform(move |leaves_commanders_out| Overruled { leaves_commanders_out, ..overruled });
    let are_units = overruled.lone_names == LoneNames::AreUnits;
    html! {
        <>
            if are_units || roster.notes.iter().any(|note| note.inference.is_heading()) {
                { flag("Read the titles and headings as units", are_units, &on_lone_names) }
            }
            if overruled.leaves_commanders_out || !roster.commanders.is_empty() {
                { flag("Leave out commanders who have no row of their own", overruled.leaves_commanders_out, &on_commanders) }
            }
        </>
    }
}

fn foot(scene: &Scene, store: &Store, roster: Option<&Roster>) -> Html {
    html! {
        <div class="buttons">
            { scene.button("Back", Message::Open(Panel::AddUnits)) }
            if let Some(roster) = roster.filter(|roster| !roster.units.is_empty()) {
                { add_button(scene, store, roster) }
            }
        </div>
    }
}

fn add_button(scene: &Scene, store: &Store, roster: &Roster) -> Html {
    let label =
        format!("Add {}{}", contents(roster), if roster.problems.is_empty() { "" } else { " as shown" });
    let (store, rules, side, roster) = (store.clone(), scene.rules.clone(), scene.side, roster.clone());
    let onclick = scene.play_with(move |_| {
        store.forms().set_pasted_roster(rules.id(), None);
        roster.import(&rules, side)
    });
    primary_button(&label, onclick)
}
