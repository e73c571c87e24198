//! A unit's counter. A tap on it opens its likeliest test, and a tap on its corner takes a loss.

use yew::prelude::*;

use super::face;
use super::tally::Corner;
use crate::game::{Condition, Posting, RowId, UnitOrSide};
use crate::rules::wording::isolated;
use crate::rules::{ActionIndex, Tone};
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;

#[derive(Properties)]
pub struct CounterProps {
    pub scene: Scene,
    /// A unit, or a side that takes tests of its own.
    pub who: UnitOrSide,
    /// The class that gives it its formation's colour.
    pub colour: Option<&'static str>,
    /// Whether its panel is open beside the roster.
    pub is_open: bool,
}

/// A counter is drawn again only when something that it shows has changed.
impl PartialEq for CounterProps {
    fn eq(&self, other: &CounterProps) -> bool {
        let Scene { rules, board, side, .. } = &self.scene;
        let rows = [self.who.into(), RowId::Side(*side), RowId::Game];
        (self.who, self.colour, self.is_open, rules)
            == (other.who, other.colour, other.is_open, &other.scene.rules)
            && self.scene.is_disputed(self.who) == other.scene.is_disputed(other.who)
            && rows.into_iter().all(|row| board.is_unchanged(row, &other.scene.board))
    }
}

#[component]
pub fn Counter(&CounterProps { ref scene, who, colour, is_open }: &CounterProps) -> Html {
    let Scene { rules, board, .. } = scene;
    let name = board.name(who);
    let corner = Corner::of(rules, board);
    let tally = who.unit().zip(corner.as_ref()).and_then(|(unit, corner)| corner.view(scene, unit));
    let lines = face::lines(scene, who, corner.as_ref().filter(|_| tally.is_some()));
    let (label, message) = match (likeliest_test(scene, who), who) {
        _ if scene.is_disputed(who) => {
            (format!("Settle the conflict: {name}"), Message::Open(Panel::Conflicts(Some(who.into()))))
        }
        (Some(action), _) => {
            (format!("{}: {name}", rules.actions[action].def.label), Message::OpenTest(who, action))
        }
        (None, UnitOrSide::Unit(unit)) => (name.into(), Message::Open(Panel::Unit(unit))),
        (None, UnitOrSide::Side(side)) => (name.into(), Message::Open(Panel::whole_side(side))),
    };
    let (signs_id, lines_id) = (format!("signs-{who}"), format!("lines-{who}"));
    let class = classes!("counter", colour, looks(scene, who), tally.is_some().then_some("cornered"));
    html! {
        <div {class} data-lines={lines.len().to_string()}>
            <button
                type="button"
                class="face"
                title={name.to_string()}
                aria-label={label}
                aria-describedby={format!("{signs_id} {lines_id}")}
                aria-current={is_open.then_some("true")}
                onclick={scene.send(message)}
            >
                <span class="counter-name">
                    <span id={signs_id}>{ signs(scene, who) }</span>
                    <span class="unit-name">{ isolated(name) }</span>
                </span>
            </button>
            <div class="face-lines" id={lines_id}>{ for lines }</div>
            if let Some(tally) = tally {
                { tally }
            }
        </div>
    }
}

/// One that is off the table is offered only a test that is due, and nobody takes a test in a scenario.
fn likeliest_test(Scene { rules, board, .. }: &Scene, who: UnitOrSide) -> Option<ActionIndex> {
    let first = *board.menu(rules, who).first().filter(|_| !board.is_scenario())?;
    let is_on_table = board.posting(who) == Posting::OnTable && !board.is_out(rules, who);
    (is_on_table || board.is_due(who, &rules.actions[first])).then_some(first)
}

/// The classes that can be told apart from across the table.
fn looks(Scene { rules, board, .. }: &Scene, who: UnitOrSide) -> Classes {
    let kind = match who.unit().map(|unit| board.condition(rules, unit)) {
        None => "of-side",
        Some(Condition::GoodOrder) => "unit",
        Some(Condition::Shaken) => "unit shaken",
        Some(Condition::Gone) => "unit gone",
    };
    let result = board.result_this_turn(rules, who);
    let tone = result.and_then(|result| rules.actions[result.action].outcomes[result.outcome].def.tone);
    classes!(
        kind,
        (tone == Some(Tone::Bad)).then_some("failed"),
        (board.posting(who) == Posting::InReserve).then_some("in-reserve"),
        board.has_acted(who).then_some("acted"),
    )
}

fn signs(Scene { board, .. }: &Scene, who: UnitOrSide) -> Html {
    let sign = |class: &'static str, meaning: &'static str| html! { <span {class} role="img" aria-label={meaning} /> };
    html! {
        <>
            if who.unit().is_some_and(|unit| board.command_of(unit).is_some()) {
                { sign("sign-of-command", "Commander") }
            }
            if board.note(who).is_some() {
                { sign("sign-of-note", "Has a note") }
            }
            if board.has_acted(who) {
                { sign("sign-of-acting", "Has acted") }
            }
        </>
    }
}
