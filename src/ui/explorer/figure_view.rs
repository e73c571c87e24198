//! A figure as a chart, with its table folded away beneath.

use std::rc::Rc;

use yew::prelude::*;

use super::chart::Chart;
use super::exploration::Notation;
use super::table::Table;
use crate::rules::explore::Figure;
use crate::ui::components::{Fold, Tick};

#[derive(PartialEq, Properties)]
pub struct FigureViewProps {
    /// Unique on the page.
    pub id: AttrValue,
    pub figure: Rc<Figure>,
    /// What it shows, for a screen reader.
    pub caption: AttrValue,
    /// What the bars' labels are values of.
    pub bars_heading: AttrValue,
    pub notation: Notation,
    pub on_notation: Callback<Notation>,
}

#[component]
pub fn FigureView(props: &FigureViewProps) -> Html {
    let FigureViewProps { id, figure, caption, bars_heading, notation, on_notation } = props;
    let on_change =
        on_notation.reform(|is_exact| if is_exact { Notation::Fractions } else { Notation::Percentages });
    html! {
        <>
            <Chart {id} {figure} summary={format!("{caption}. The table that follows has the figures.")} />
            <Fold summary="As a table">
                <Tick label="Exact fractions" ticked={*notation == Notation::Fractions} {on_change} />
                <Table {figure} {caption} {bars_heading} notation={*notation} />
            </Fold>
        </>
    }
}
