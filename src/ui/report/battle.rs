//! One battle of a report: its result, its chart, the forces, each turn and the losses.

use std::rc::Rc;

use yew::prelude::*;

use super::chart::strength_chart;
use super::comments::Comments;
use super::verdict::verdict_form;
use crate::game::report::{BattleReport, Report, SideReport, TurnReport};
use crate::game::{Board, Move};
use crate::ui::components::lede;

pub struct BattleView<'a> {
    pub report: &'a Report,
    pub battle: &'a BattleReport,
    /// The game as it now stands.
    pub board: &'a Rc<Board>,
    /// There is none where the game can't be changed.
    pub on_move: Option<&'a Callback<Move>>,
}

impl BattleView<'_> {
    pub fn view(&self) -> Html {
        let BattleView { report, battle, .. } = self;
        html! {
            <>
                if report.is_campaign() {
                    <h2 class="battle-number">{ format!("Battle {}", battle.number) }</h2>
                }
                { self.result() }
                if battle.has_strengths() {
                    <section class="strengths">
                        { self.heading(report.chart_heading()) }
                        { strength_chart(report, battle) }
                    </section>
                }
                <section>
                    { self.heading("Forces".into()) }
                    <div class="by-side">{ for battle.sides.iter().map(forces) }</div>
                </section>
                <div>{ for battle.turns.iter().map(|turn| self.turn(turn)) }</div>
                <section class="losses">
                    { self.heading("Losses".into()) }
                    <div class="by-side">{ for battle.sides.iter().map(losses) }</div>
                </section>
            </>
        }
    }

    /// In a campaign, a battle's headings come under its number.
    fn heading(&self, words: String) -> Html {
        let level = if self.report.is_campaign() { "h3" } else { "h2" };
        html! { <@{level}>{ words }</@> }
    }

    /// The form stands above all that it changes, so that nothing moves under a finger.
    fn result(&self) -> Html {
        let battle = self.battle;
        html! {
            <section class="battle-result">
                { self.heading("Result".into()) }
                if let Some(on_move) = self.on_move {
                    { verdict_form(battle, on_move) }
                }
                <p class="winner">{ &battle.result }</p>
                if let Some(how) = &battle.how {
                    <p class="own-words" dir="auto">{ &**how }</p>
                }
                for side in battle.sides.iter().filter(|side| !side.standing.is_empty()) {
                    <p class="side-standing"><b>{ &side.name }</b>{ format!(": {}", side.standing.join("; ")) }</p>
                }
            </section>
        }
    }

    fn turn(&self, turn: &TurnReport) -> Html {
        let name = format!("{} {}", self.report.turn_noun, turn.number);
        html! {
            <section key={turn.number} class="report-turn">
                { self.heading(name.clone()) }
                if turn.passages.is_empty() {
                    { lede(TurnReport::QUIET) }
                }
                for passage in &turn.passages {
                    <p><b>{ &passage.side }</b>{ format!(": {}", passage.text) }</p>
                }
                <Comments
                    board={self.board}
                    battle={self.battle.number}
                    turn={turn.number}
                    turn_name={name}
                    comments={turn.comments.clone()}
                    on_move={self.on_move.cloned()}
                />
            </section>
        }
    }
}

fn forces(side: &SideReport) -> Html {
    html! {
        <div>
            for formation in &side.forces {
                <p data-depth={formation.depth.to_string()}><b>{ &formation.name }</b>{ formation.particulars() }</p>
            }
        </div>
    }
}

fn losses(side: &SideReport) -> Html {
    html! {
        <div>
            <p data-depth="0"><b>{ &side.name }</b></p>
            <ul>
                if side.losses.is_empty() {
                    <li>{ SideReport::UNHURT }</li>
                }
                for line in &side.losses {
                    <li>{ line }</li>
                }
            </ul>
        </div>
    }
}
