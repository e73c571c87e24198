//! Offering the player's house rules to a shared game, which otherwise keeps its own.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Move;
use crate::rules::Rules;
use crate::rules::wording::isolated;
use crate::store::{Kept, Save, Store};
use crate::ui::components::{button, problem, status_notice};

#[derive(PartialEq, Properties)]
pub struct SharedGameOfferProps {
    pub store: Store,
    /// The player's rules as they now stand.
    pub rules: Rc<Rules>,
}

/// It is for the shared game of this system that was last played, if that carries other rules.
#[component]
pub fn SharedGameOffer(SharedGameOfferProps { store, rules }: &SharedGameOfferProps) -> Html {
    // What came of the tap, for as long as the rules stay as they were then.
    let answered = use_state(|| None::<(Rc<Rules>, Html)>);
    let save = use_memo(rules.clone(), |rules| store.games().latest_shared(rules.id()));
    let offered =
        save.as_ref().as_ref().filter(|save| store.systems().rules_other_than_carried(save.game()).is_some());
    match (&*answered, offered) {
        (Some((then, said)), _) if then == rules => said.clone(),
        (_, None) => html! { <div hidden=true /> },
        (_, Some(save)) => {
            let words =
                format!("{} is shared, so it keeps its own house rules.", isolated(&save.game().title()));
            let (store, save, rules, answered) =
                (store.clone(), save.clone(), rules.clone(), answered.setter());
            let onclick = move |_| answered.set(Some((rules.clone(), give_to(&store, save.clone()))));
            html! {
                <div class="notice club-undo">
                    <span>{ words }</span>
                    { button("Use in this game", onclick.into()) }
                </div>
            }
        }
    }
}

fn give_to(store: &Store, mut save: Save) -> Html {
    let games = store.games();
    games.catch_up(&mut save);
    let (title, systems) = (isolated(&save.game().title()), store.systems());
    let kept = systems
        .rules_other_than_carried(save.game())
        .zip(systems.open_for(save.game()).ok())
        .and_then(|(own, system)| {
            games.change(&mut save, |game| game.play(&system.rules, &Move::UseRules(own))).ok()
        });
    match kept {
        Some(Kept::Saved) => status_notice(&format!(
            "{title} now has these rules. The other players get them when you next share it."
        )),
        Some(Kept::InMemory) => {
            problem(&format!("{title} now has these rules, but storage is full or blocked."))
        }
        None => problem(&format!("{title} could not be changed. Open it to see why.")),
    }
}
