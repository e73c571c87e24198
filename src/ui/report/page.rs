//! The report's page: its buttons, its title and briefing, and each battle.

use std::rc::Rc;

use yew::prelude::*;

use super::battle::BattleView;
use crate::game::report::Report;
use crate::platform::calendar;
use crate::platform::files::{self, CopyRefused};
use crate::store::GameId;
use crate::ui::components::{button, copy_button, h1, h2, lede, paragraph, problem};
use crate::ui::game_paper::{GamePaper, OpenedGame, paper_bar};
use crate::ui::hooks::use_title;

#[derive(PartialEq, Properties)]
pub struct ReportPageProps {
    pub id: GameId,
}

#[component]
pub fn ReportPage(ReportPageProps { id }: &ReportPageProps) -> Html {
    html! { <GamePaper id={id.clone()} paper={|game| html! { <Paper {game} /> }} /> }
}

#[derive(PartialEq, Properties)]
struct PaperProps {
    game: OpenedGame,
}

#[component]
fn Paper(PaperProps { game }: &PaperProps) -> Html {
    let OpenedGame { save, rules, on_move } = game;
    let report = use_memo((save.clone(), rules.clone()), |(save, rules)| {
        let started = &save.game().heading.started;
        Report::of(
            save.game(),
            rules.as_deref(),
            calendar::day_in_words(started).as_deref().unwrap_or(started),
        )
    });
    use_title(format!("{}: battle report", report.title));
    let board = save.game().board();
    if board.is_scenario() {
        return html! {
            <>
                { paper_bar(save.id(), Html::default()) }
                { h1(&report.title) }
                { paragraph("A scenario has no battle to report. Each game that you start from it has a report of its own.") }
            </>
        };
    }
    let on_move = rules.as_ref().map(|_| on_move);
    html! {
        <>
            { paper_bar(save.id(), html! { <AsText report={report.clone()} /> }) }
            <article class="battle-report">
                { h1(&report.title) }
                { lede(&report.subtitle) }
                if let Some(message) = report.caveat {
                    { problem(message) }
                }
                { briefing(&report) }
                for battle in &report.battles {
                    <div key={battle.number} class="battle">{ BattleView { report: &report, battle, board, on_move }.view() }</div>
                }
            </article>
        </>
    }
}

fn briefing(Report { briefing, modifiers, .. }: &Report) -> Html {
    html! {
        if briefing.is_some() || !modifiers.is_empty() {
            { h2("Briefing") }
            if let Some(briefing) = briefing {
                <p class="own-words" dir="auto">{ &**briefing }</p>
            }
            if !modifiers.is_empty() {
                <ul>
                    for modifier in modifiers {
                        <li>{ modifier }</li>
                    }
                </ul>
            }
        }
    }
}

#[derive(PartialEq, Properties)]
struct AsTextProps {
    report: Rc<Report>,
}

/// The buttons that give the report as text.
#[component]
fn AsText(AsTextProps { report }: &AsTextProps) -> Html {
    let copied = use_state(|| None);
    use_effect_with(report.clone(), {
        let copied = copied.setter();
        move |_| copied.set(None)
    });
    let text = Callback::from({
        let report = report.clone();
        move |()| report.to_string()
    });
    let on_save = {
        let text = text.clone();
        move |_| files::download("battle-report.txt", "text/plain", &text.emit(()))
    };
    let news = copied.map(|copied| match copied {
        Ok(()) => "Copied. Paste it into a post or an email.",
        Err(CopyRefused) => "This browser would not copy it. Save it as a file instead.",
    });
    html! {
        <>
            { copy_button("button", "Copy as text", text, Callback::from(move |result| copied.set(Some(result)))) }
            { button("Save as a file", on_save.into()) }
            <small class="report-copied" role="status">{ news }</small>
        </>
    }
}
