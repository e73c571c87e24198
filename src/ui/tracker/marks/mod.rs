//! Notes, markers and tallies of the players' own.

use yew::prelude::*;

use super::scene::Scene;
use crate::game::RowId;

#[derive(PartialEq, Properties)]
pub struct MarksEditorProps {
    pub scene: Scene,
    pub row: RowId,
}

#[component]
pub fn MarksEditor(_: &MarksEditorProps) -> Html {
    Html::default()
}
