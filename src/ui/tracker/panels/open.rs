//! The dialog, with whichever panel is open.

use yew::prelude::*;

use super::add_units::AddUnits;
use super::edit_unit::edit_unit;
use super::end_phase::EndPhase;
use super::frame::{FrameContext, TITLE_ID};
use super::import_roster::ImportRoster;
use super::log::Log;
use super::mine::choose_mine;
use super::settings::settings;
use super::test::{SeveralTest, UnitTest};
use crate::game::RosterEntry;
use crate::ui::components::Dialog;
use crate::ui::tracker::bag::bag_panel;
use crate::ui::tracker::formations::formation_panel;
use crate::ui::tracker::marks::unit_panel;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::notices::news_line;
use crate::ui::tracker::scenario::{SaveAsScenario, ScenarioPanel};
use crate::ui::tracker::scene::{Scene, Screen};
use crate::ui::tracker::sharing::{SharePanel, conflicts_panel};
use crate::ui::tracker::state::Tracker;

/// Without rules there is no `scene`, and only the log opens.
pub fn open_panel(tracker: &Tracker, scene: Option<Scene>, on_message: &Callback<Message>) -> Html {
    let own_dice_first = tracker.own_dice_first;
    let content = match (&tracker.panel, scene) {
        (Some(Panel::Log), scene) => {
            html! { <Log id={tracker.save.id().clone()} game={tracker.save.game()} rules={scene.map(|scene| scene.rules)} {on_message} /> }
        }
        (None, _) | (_, None) => Html::default(),
        (Some(Panel::AddUnits), Some(scene)) => html! { <AddUnits {scene} /> },
        (Some(Panel::AddUnitsTo(formation)), Some(scene)) => {
            html! { <AddUnits {scene} formation={formation.clone()} /> }
        }
        (Some(Panel::ImportRoster), Some(scene)) => html! { <ImportRoster {scene} /> },
        (Some(Panel::Test(test)), Some(scene)) if test.lone_party().is_some() => {
            html! { <UnitTest {scene} test={test.clone()} {own_dice_first} /> }
        }
        (Some(Panel::Test(test)), Some(scene)) => {
            html! { <SeveralTest {scene} test={test.clone()} {own_dice_first} /> }
        }
        (Some(Panel::Unit(unit)), Some(scene)) => unit_panel(&scene, *unit),
        (Some(Panel::EditUnit(unit)), Some(scene)) => edit_unit(&scene, *unit),
        (Some(Panel::Formation(formation)), Some(scene)) => {
            formation_panel(&scene, &tracker.store, tracker.save.id(), formation)
        }
        (Some(Panel::Scenario), Some(scene)) => {
            html! { <ScenarioPanel {scene} id={tracker.save.id().clone()} /> }
        }
        (Some(Panel::SaveAsScenario), Some(scene)) => {
            html! { <SaveAsScenario {scene} save={tracker.save.clone()} /> }
        }
        (Some(Panel::Bag), Some(scene)) => bag_panel(&scene),
        (Some(Panel::Mine), Some(scene)) => choose_mine(&scene, &tracker.view),
        (Some(Panel::EndPhase), Some(scene)) => {
            html! { <EndPhase key={tracker.game().events().len()} {scene} missed={tracker.game().missed_endings().first().cloned()} /> }
        }
        (Some(Panel::Settings), Some(scene)) => settings(&scene, &tracker.store, &tracker.save),
        (Some(Panel::Share), Some(scene)) => {
            html! { <SharePanel {scene} save={tracker.save.clone()} name={tracker.store.preferences().player()} /> }
        }
        (Some(Panel::Conflicts(first)), Some(scene)) => conflicts_panel(&scene, tracker.game(), *first),
    };
    let game = tracker.game();
    let news = tracker.news.as_ref().filter(|_| tracker.panel.is_some());
    let status =
        news.map(|news| news_line(game.board(), news, game.undoable(), on_message)).unwrap_or_default();
    let on_close = on_message.reform(|()| Message::Close);
    html! {
        <Dialog open={tracker.panel.is_some()} is_modal={tracker.screen == Screen::Narrow} labelled_by={TITLE_ID} on_close={&on_close}>
            <ContextProvider<FrameContext> key={subject_key(tracker)} context={FrameContext { status, on_close }}>{ content }</ContextProvider<FrameContext>>
        </Dialog>
    }
}

/// Beside the roster, one unit's panel can follow another's at once, and must start afresh.
fn subject_key(tracker: &Tracker) -> String {
    match tracker.panel.as_ref().and_then(Panel::subject) {
        Some(RosterEntry::Unit(unit)) => unit.to_string(),
        _ => "others".into(),
    }
}
