//! A game's briefing and its own modifiers.

use yew::prelude::*;

use super::scene::Scene;
use crate::store::Save;

#[derive(PartialEq, Properties)]
pub struct ScenarioPanelProps {
    pub scene: Scene,
    pub save: Save,
}

#[component]
pub fn ScenarioPanel(_: &ScenarioPanelProps) -> Html {
    Html::default()
}
