//! Saying who won a battle, and how.

use yew::prelude::*;

use crate::game::report::BattleReport;
use crate::game::{MAX_NOTE_LENGTH, Move, Verdict, VerdictMove};
use crate::ui::components::{Choice, Fold, TextBox, chips};

pub fn verdict_form(report: &BattleReport, on_move: &Callback<Move>) -> Html {
    let battle = report.number;
    let wins = report.sides.iter().map(|side| Choice::new(Some(Verdict::WonBy(side.id)), &side.name));
    let others = [Choice::new(Some(Verdict::Drawn), "A draw"), Choice::new(None, "Undecided")];
    let on_pick = on_move.reform(move |verdict| Move::Verdict(VerdictMove::Decide { battle, verdict }));
    let on_finish = on_move.reform(move |text| Move::Verdict(VerdictMove::Explain { battle, text }));
    html! {
        <Fold summary="Say who won" class="screen-only verdict-form">
            { chips("The winner", &Vec::from_iter(wins.chain(others)), &report.verdict, &on_pick) }
            <label class="report-box">
                { "How it was decided, if you like" }
                <TextBox value={report.how.clone().unwrap_or_default()} {on_finish} lines={2} most={MAX_NOTE_LENGTH} />
            </label>
        </Fold>
    }
}
