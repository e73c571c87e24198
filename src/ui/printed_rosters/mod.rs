//! A game's rosters, for printing.

use yew::prelude::*;

use crate::store::GameId;

#[derive(PartialEq, Properties)]
pub struct PrintedRostersPageProps {
    pub id: GameId,
}

#[component]
pub fn PrintedRostersPage(_: &PrintedRostersPageProps) -> Html {
    Html::default()
}
