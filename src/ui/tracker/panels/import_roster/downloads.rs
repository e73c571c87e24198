//! The template to fill in, and the game's own units as a spreadsheet.

use yew::prelude::*;

use crate::game::roster::{self, Roster, Separator};
use crate::platform::files;
use crate::ui::components::Tick;
use crate::ui::tracker::scene::{Scene, SceneProps};

#[component]
pub fn Downloads(SceneProps { scene }: &SceneProps) -> Html {
    let has_semicolons = use_state(files::has_decimal_comma);
    let separator = if *has_semicolons { Separator::Semicolon } else { Separator::Comma };
    let download = |kind: &'static str, csv: fn(&Scene, Separator) -> String| {
        let scene = scene.clone();
        move |_| {
            files::download(&format!("{}-{kind}.csv", scene.rules.id()), "text/csv", &csv(&scene, separator))
        }
    };
    let template = download("template", |scene, separator| roster::template(&scene.rules, separator));
    let export = download("roster", |scene, separator| {
        roster::export(&scene.rules, &Roster::of_game(&scene.board, &scene.rules), separator)
    });
    html! {
        <>
            <p class="import-files">
                <button type="button" class="button" onclick={template}>{ "Download a template" }</button>
                if !scene.board.units().is_empty() {
                    <button type="button" class="button" onclick={export}>{ "Export these units" }</button>
                }
            </p>
            <div class="flag">
                <Tick
                    label="Download with semicolons"
                    hint="Change this if Excel opens the file as one column."
                    ticked={*has_semicolons}
                    on_change={move |ticked| has_semicolons.set(ticked)}
                />
            </div>
        </>
    }
}
