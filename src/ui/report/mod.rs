//! A game's battle report.

use yew::prelude::*;

use crate::store::GameId;

#[derive(PartialEq, Properties)]
pub struct ReportPageProps {
    pub id: GameId,
}

#[component]
pub fn ReportPage(_: &ReportPageProps) -> Html {
    Html::default()
}
