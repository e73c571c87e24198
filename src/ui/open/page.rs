//! The page itself.

use yew::prelude::*;

use super::opening::{NotOpened, Opened, open_file, open_text};
use crate::data::Text;
use crate::platform::{location, page};
use crate::store::{FileError, Imported, MAX_FILE_BYTES, Store};
use crate::ui::Route;
use crate::ui::components::{
    ClubPage, button, file_picker, h1, lede, link_button, primary_button, primary_link_button, problem,
};
use crate::ui::events::typed_text;
use crate::ui::game_list::import_report;
use crate::ui::hooks::use_store;

const LEDE: &str = "Any Steady link, a club’s house rules, a pack, or a shared or saved game. \
    Nothing of yours is overwritten without your word.";

/// What came of a file of games, or why nothing was opened.
type Outcome = Result<Result<Imported, FileError>, NotOpened>;

#[component]
pub fn OpenPage() -> Html {
    let store = use_store();
    let typed = use_state(AttrValue::default);
    // What came of the latest attempt, if it left the player on this page.
    let outcome = use_state(|| None::<Outcome>);

    let on_opened = {
        let outcome = outcome.setter();
        Callback::from(move |opened| match opened {
            Ok(Opened::Page(route)) => location::go(route),
            Ok(Opened::Games(imported)) => outcome.set(Some(Ok(imported))),
            Err(error) => outcome.set(Some(Err(error))),
        })
    };
    let on_open = {
        let (store, typed) = (store.clone(), typed.clone());
        on_opened.reform(move |_| open_text(&store, &typed))
    };
    let on_read = {
        let store = store.clone();
        on_opened.reform(move |read| open_file(&store, read))
    };
    let oninput = {
        let (typed, outcome) = (typed.setter(), outcome.setter());
        move |event: InputEvent| {
            typed.set(typed_text(&event).into());
            outcome.set(None);
        }
    };

    html! {
        <ClubPage title="Open a link or a file">
            { h1("Paste a link or open a file") }
            { lede(LEDE) }
            <div class="club-field">
                <label for="open-text">{ "A link, or a file’s text" }</label>
                <textarea
                    id="open-text"
                    rows="4"
                    autocomplete="off"
                    autocapitalize="off"
                    autocorrect="off"
                    spellcheck="false"
                    value={&*typed}
                    {oninput}
                />
            </div>
            <div class="club-buttons">
                { primary_button("Open", on_open) }
                { link_button("Scan a code", &Route::Scan) }
            </div>
            <div class="club-field">
                <label for="open-file">{ "Or a file" }</label>
                { file_picker(Some("open-file"), MAX_FILE_BYTES, on_read) }
            </div>
            if let Some(outcome) = &*outcome {
                { report(&store, outcome) }
            }
        </ClubPage>
    }
}

fn report(store: &Store, outcome: &Outcome) -> Html {
    match outcome {
        Ok(imported) => html! { <ImportedGames imported={imported.clone()} /> },
        Err(error) => html! {
            <>
                { problem(&error.to_string()) }
                if let NotOpened::Faulty { pack: Some(text), .. } = error {
                    { mend_button(store.clone(), text.clone()) }
                }
            </>
        },
    }
}

#[derive(PartialEq, Properties)]
struct ImportedGamesProps {
    imported: Result<Imported, FileError>,
}

#[component]
fn ImportedGames(ImportedGamesProps { imported }: &ImportedGamesProps) -> Html {
    let store = use_store();
    use_effect_with(imported.clone(), |_| page::focus_and_show("main .notice"));
    html! {
        <div role="status">
            { import_report(&store, imported) }
            if imported.is_ok() {
                <p>{ primary_link_button("See the games", &Route::Games) }</p>
            }
        </div>
    }
}

fn mend_button(store: Store, text: Text) -> Html {
    // The editor says so if the draft is not stored.
    let onclick = move |_| location::go(Route::Editor(Some(store.drafts().start_from_text(&text).draft.id)));
    button("Mend it in the editor", onclick.into())
}
