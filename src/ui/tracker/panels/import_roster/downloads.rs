//! The template to fill in, and the game's own units as a spreadsheet.

use yew::prelude::*;

use crate::game::roster::{self, Roster, Separator};
use crate::platform::files;
use crate::ui::components::{button, tick};
use crate::ui::tracker::scene::{Scene, SceneProps};

#[component]
pub fn Downloads(SceneProps { scene }: &SceneProps) -> Html {
    let has_semicolons = use_state(files::has_decimal_comma);
    let separator = if *has_semicolons { Separator::Semicolon } else { Separator::Comma };
    let download = |kind: &'static str, csv: fn(&Scene, Separator) -> String| {
        let scene = scene.clone();
        Callback::from(move |_| {
            files::download(&format!("{}-{kind}.csv", scene.rules.id()), "text/csv", &csv(&scene, separator))
        })
    };
    let template = download("template", |scene, separator| roster::template(&scene.rules, separator));
    let export = download("roster", |scene, separator| {
        roster::export(&scene.rules, &Roster::of_game(&scene.board, &scene.rules), separator)
    });
    let hint = "Change this if Excel opens the file as one column.";
    let on_change = Callback::from({
        let has_semicolons = has_semicolons.setter();
        move |ticked| has_semicolons.set(ticked)
    });
    html! {
        <>
            <p class="import-files">
                { button("Download a template", template) }
                if !scene.board.units().is_empty() {
                    { button("Export these units", export) }
                }
            </p>
            <div class="flag">
                { tick("Download with semicolons", Some(hint), *has_semicolons, &on_change) }
            </div>
        </>
    }
}
