//! The explorer's two questions, each with its picker, chart and table.

use yew::prelude::*;

use super::{Explorer, Intent, STATES, chart};
use crate::dice::Chance;
use crate::platform::js;
use crate::rules::Var;
use crate::rules::explore::{Figure, Question};
use crate::ui::parts::{
    all, disclosure, group, plain, problem, select, send, tag, text, text_if_any, toggle,
};

impl Explorer {
    pub(super) fn varying(&self, question: Question, intent: &Callback<Intent>) -> Html {
        let variables = question.variables();
        let Some(var) = variables.iter().find(|var| var.id() == self.varied).or(variables.first()) else {
            return section("As one thing varies", vec![text("p", "lede", "Nothing varies in this test.")]);
        };
        let options: Vec<_> = variables.iter().map(|var| (var.id().into(), &**var.label())).collect();
        let figure = question.as_it_varies(var);
        let caption = format!("The chance of each outcome, by {}", var.label());
        let idle = match &figure {
            Ok(figure)
                if !figure.compares()
                    && figure.bars.windows(2).all(|pair| pair[0].shares == pair[1].shares) =>
            {
                "As things stand, this makes no difference to the odds."
            }
            _ if question.action.deck.is_some() => "The card is drawn from a whole deck.",
            _ => "",
        };
        let pieces = vec![
            picker("Vary", &options, var.id(), intent.reform(Intent::Vary)),
            text_if_any("p", "lede", idle),
            self.drawn("varies", &figure, var.label(), &caption, intent),
        ];
        section("As one thing varies", pieces)
    }

    pub(super) fn repeating(&self, question: Question, intent: &Callback<Intent>) -> Html {
        if question.changing().next().is_none() {
            return section(
                "Test after test",
                vec![text("p", "lede", "This test leaves the unit as it was, so each has the same odds.")],
            );
        }
        let mut field = question.changing().find(|var| var.id() == self.shown);
        let mut figure = question.test_after_test(field);
        // Until the player chooses, a chart in which nothing moves gives way to the next.
        let is_flat = |figure: &Result<Figure, crate::rules::RunError>| {
            figure.as_ref().is_ok_and(|figure| figure.series.len() == 1)
        };
        for next in question.changing().take(if field.is_none() && self.shown != STATES { 4 } else { 0 }) {
            if is_flat(&figure) {
                (field, figure) = (Some(next), question.test_after_test(Some(next)));
            }
        }
        let mut options = vec![(STATES.into(), "States")];
        options.extend(question.changing().map(|var| (var.id().into(), &**var.label())));
        let caption = format!("{} after 1 to 10 tests", field.map_or("States", |field| field.label()));
        let how = format!(
            "Each of 10 tests starts where the last left the {}{}.",
            question.rules.unit_noun(),
            if question.action.deck.is_some() { ", with the deck reshuffled" } else { "" }
        );
        let pieces = vec![
            picker("Show", &options, field.map_or(STATES, Var::id), intent.reform(Intent::Show)),
            text("p", "lede", &how),
            text_if_any("p", "verdict-line", &figure.as_ref().map(how_long).unwrap_or_default()),
            match &figure {
                Ok(only) if is_flat(&figure) => text(
                    "p",
                    "",
                    &format!("As things stand, it is the same after every test: {}.", only.series[0].label),
                ),
                _ => self.drawn("repeats", &figure, "Tests", &caption, intent),
            },
        ];
        section("Test after test", pieces)
    }

    fn drawn(
        &self,
        id: &str,
        figure: &Result<Figure, crate::rules::RunError>,
        corner: &str,
        caption: &str,
        intent: &Callback<Intent>,
    ) -> Html {
        let figure = match figure {
            Ok(figure) => figure,
            Err(message) => return problem(&message.to_string()),
        };
        let exact = toggle("tick", plain("Exact fractions"), self.exact, send(intent, Intent::Exact));
        let table = all(vec![exact, chart::table(figure, corner, caption, self.exact)]);
        let picture =
            chart::chart(id, figure, &format!("{caption}. The table that follows has the figures."));
        all(vec![tag("div", "", picture), disclosure("fold", "As a table", table)])
    }
}

fn section(title: &str, pieces: Vec<Html>) -> Html {
    group("section", "", vec![text("h2", "", title), all(pieces)])
}

/// How soon the unit is more likely out of play than not, where it can be put out at all.
fn how_long(figure: &Figure) -> String {
    let mut line = String::new();
    for bar in figure.bars.iter().filter(|bar| !bar.original) {
        let mut out = Chance::never();
        let shares = figure.series.iter().zip(&bar.shares);
        shares
            .filter(|(series, _)| series.tone == Some(crate::rules::Tone::Bad))
            .for_each(|(_, share)| out.add(share));
        if !out.is_never() {
            line = format!("Out of play by test {}: {}.", bar.label, out.percent());
        }
        if out.parts_in(1000) >= 500 {
            break;
        }
    }
    line
}

/// A list of ids with their labels.
fn picker(label: &str, options: &[(String, &str)], chosen: &str, pick: Callback<String>) -> Html {
    let list = select(label, options, chosen, pick.reform(|event: InputEvent| js::typed(&event)));
    group("label", "picker", vec![text("span", "", label), list])
}
