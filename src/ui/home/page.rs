//! The page itself.

use yew::prelude::*;

use super::browse::Browse;
use super::search::SearchResults;
use crate::ui::Route;
use crate::ui::events::typed_text;
use crate::ui::hooks::{use_store, use_title};

#[component]
pub fn HomePage() -> Html {
    use_title("Wargame morale rules".into());
    let store = use_store();
    let systems = use_memo((), |()| store.systems().summaries_by_name());
    let typed = use_state(String::new);
    let words = typed.trim_ascii().to_string();

    html! {
        <main class="page home">
            <h1>{ "Will they stand?" }</h1>
            <p class="lede">
                { format!("Morale and activation rules for {} wargames, or ", systems.len()) }
                <a href={Route::STARTERS}>{ "one that you build" }</a>
                { ": what to throw, your odds, and what the unit does next." }
            </p>
            <div role="search">
                <input
                    type="search"
                    class="search"
                    aria-label="Search by name, period or rule word"
                    placeholder="Game, period or rule word"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    value={(*typed).clone()}
                    oninput={move |event: InputEvent| typed.set(typed_text(&event))}
                />
            </div>
            <SearchResults systems={&systems} words={words.clone()} />
            if words.is_empty() {
                <Browse {systems} />
            }
            <p class="asides">
                <a href={Route::STARTERS}>{ "Build your own game" }</a>
                <a href={Route::Open}>{ "Paste a link or open a file" }</a>
            </p>
        </main>
    }
}
