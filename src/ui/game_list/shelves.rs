//! The games that are not deleted, arranged so that the wanted one is near the top however many there are.

use yew::prelude::*;

use super::entries::{Entries, is_scenario, system_name};
use super::news::News;
use crate::rules::wording::counted;
use crate::store::{ListedGame, SystemSummary};
use crate::ui::components::{Fold, h2};
use crate::ui::events::typed_text;
use crate::ui::hooks::use_store;

/// How many games stand above the scenarios. With more in all than this, there is a box to find one.
const RECENT_GAMES: usize = 8;

#[derive(PartialEq, Properties)]
pub struct ShelvesProps {
    /// The games and scenarios, the latest first.
    pub games: Vec<ListedGame>,
    pub on_news: Callback<News>,
}

/// The latest games, the scenarios, and then the earlier games folded away. A search unfolds all that it finds.
#[component]
pub fn Shelves(ShelvesProps { games: all, on_news }: &ShelvesProps) -> Html {
    let systems = use_store().systems().summaries();
    let query = use_state(String::new);

    let words: Vec<String> = query.split_whitespace().map(str::to_lowercase).collect();
    let found = all.iter().filter(|listed| has_words(listed, &words, &systems)).cloned();
    let (scenarios, mut games): (Vec<_>, Vec<_>) = found.partition(is_scenario);
    let count =
        format!("Found {} and {}.", counted(games.len(), "game"), counted(scenarios.len(), "scenario"));
    let earlier = if words.is_empty() { games.split_off(RECENT_GAMES.min(games.len())) } else { Vec::new() };

    let oninput = {
        let query = query.setter();
        move |event: InputEvent| query.set(typed_text(&event))
    };
    html! {
        <>
            if all.len() > RECENT_GAMES || !query.is_empty() {
                <div class="game-search">
                    <input
                        type="search"
                        dir="auto"
                        aria-label="Find a game"
                        placeholder="Find by name, side or rules"
                        autocomplete="off"
                        value={(*query).clone()}
                        {oninput}
                    />
                    <p class="lede" role="status">if !words.is_empty() { { count } }</p>
                </div>
            }
            <Entries {games} {on_news} />
            if !scenarios.is_empty() {
                <section class="shelf">
                    { h2("Scenarios") }
                    <Entries games={scenarios} {on_news} />
                </section>
            }
            if !earlier.is_empty() {
                <Fold summary={format!("Earlier games ({})", earlier.len())} lazy=true>
                    <Entries games={earlier} {on_news} />
                </Fold>
            }
        </>
    }
}

/// Whether each of these words, in lower case, is in its title or in the name of its system or of a side.
fn has_words(listed: &ListedGame, words: &[String], systems: &[SystemSummary]) -> bool {
    let Ok(game) = &listed.summary else { return words.is_empty() };
    let names =
        format!("{} {} {}", game.title, system_name(game, systems), game.sides.join(" ")).to_lowercase();
    words.iter().all(|word| names.contains(word))
}
