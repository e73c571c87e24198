//! A formation's panel.

use yew::prelude::*;

use super::scene::Scene;
use crate::game::Formation;

#[derive(PartialEq, Properties)]
pub struct FormationPanelProps {
    pub scene: Scene,
    pub formation: Formation,
}

#[component]
pub fn FormationPanel(_: &FormationPanelProps) -> Html {
    Html::default()
}
