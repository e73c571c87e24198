//! The systems that match what has been typed.

use std::rc::Rc;

use yew::prelude::*;

use super::card::card;
use crate::platform::bundle;
use crate::platform::host::Download;
use crate::rules::search::{Index, Match, Query, search};
use crate::store::{Store, SystemSummary};
use crate::ui::Route;
use crate::ui::downloading::Downloading;
use crate::ui::hooks::use_store;

#[derive(PartialEq, Properties)]
pub struct SearchResultsProps {
    pub systems: Rc<Vec<SystemSummary>>,
    /// Empty until the player searches.
    pub words: String,
}

#[component]
pub fn SearchResults(SearchResultsProps { systems, words }: &SearchResultsProps) -> Html {
    let store = use_store();
    let redraw = use_force_update();
    // A search reads every pack, so the first one may have to wait for them.
    let indexes = use_mut_ref(|| None);
    let is_searching = !words.is_empty();
    let is_waiting = is_searching && !bundle::is_complete();

    let mut cards = Vec::new();
    if is_searching && !is_waiting {
        let mut indexes = indexes.borrow_mut();
        let indexes = indexes.get_or_insert_with(|| index_all(&store, systems));
        let query = Query::new(words);
        for (system, found) in search(indexes, &query) {
            cards.push(card(&store, system, what_matched(&found, &query)));
        }
    }
    let count = match cards.len() {
        0 if !is_searching || is_waiting => String::new(),
        0 => format!("Nothing matches “{words}”. Try a shorter word, or clear the search to browse."),
        1 => "1 system".into(),
        count => format!("{count} systems"),
    };

    html! {
        <>
            <p class="count" role="status">{ count }</p>
            if is_waiting {
                <Downloading what={Download::AllPacks} on_done={move |()| redraw.force_update()} />
            } else if is_searching && cards.is_empty() {
                <p><a class="button primary" href={Route::STARTERS}>{ "Not here? Build it yourself" }</a></p>
            } else if is_searching {
                <ul class="systems">{ for cards }</ul>
            }
        </>
    }
}

/// "In its rules: …" for each passage that matched, with the words that were found marked.
fn what_matched(found: &Match, query: &Query) -> Html {
    let mut parts = Vec::new();
    for passage in &found.passages {
        parts.push(format!("{}: ", passage.source.label()).into());
        for word in passage.written.split(' ') {
            parts.push(if query.finds(word) {
                html! { <mark>{ word }</mark> }
            } else {
                word.into()
            });
            parts.push(" ".into());
        }
        parts.push(html! { <br /> });
    }
    parts.into_iter().collect()
}

/// The words of each system whose pack can be read, with whatever it includes.
fn index_all(store: &Store, systems: &[SystemSummary]) -> Vec<(SystemSummary, Index)> {
    let library = store.systems().library();
    let index = |system: &SystemSummary| {
        let pack = store.systems().pack(&system.id).ok()?;
        Some((system.clone(), Index::new(&library.complete(&pack).unwrap_or(pack))))
    };
    systems.iter().filter_map(index).collect()
}
