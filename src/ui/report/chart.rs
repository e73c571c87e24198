//! Each side's strength by turn: a small chart for each side, with a column for each turn, and the same as a table.
//!
//! Lines on one chart would hide each other wherever the sides are level. All the charts have one scale.

use yew::prelude::*;

use crate::game::Strength;
use crate::game::report::{BattleReport, Report, SideReport};
use crate::rules::Tone;
use crate::ui::components::Fold;
use crate::ui::components::chart::{FULL_WIDTH, Hatched, Hatching, length};

/// From the foot of a column up.
const SERIES: [Hatched; 3] = [
    Hatched { label: "In good order", tone: Some(Tone::Good) },
    Hatched { label: "Shaken", tone: None },
    Hatched { label: "Gone", tone: Some(Tone::Bad) },
];

/// Heights are in pixels.
const COLUMN_HEIGHT: usize = 72;
/// The room for a line of figures above the columns, and for another below.
const LINE_HEIGHT: usize = 18;
const BASELINE: usize = 14;

/// A short battle's columns are as narrow as if there were this many.
const MIN_COLUMNS: usize = 6;
/// No more columns than this have room for their figures.
const MAX_LABELS: usize = 13;

pub fn strength_chart(report: &Report, battle: &BattleReport) -> Html {
    let id = format!("strengths-{}", battle.number);
    let totals = battle.sides.iter().flat_map(|side| &side.strengths).map(|strength| strength.total());
    let drawing = Drawing {
        hatching: Hatching { id: &id, series: SERIES.into() },
        moments: battle.moments().collect(),
        largest: totals.fold(1, usize::max),
    };
    html! {
        <>
            { drawing.hatching.key() }
            <div class="by-side">
                for (place, side) in battle.sides.iter().enumerate() {
                    <figure>
                        <figcaption>{ &side.name }</figcaption>
                        <svg class="chart" role="img" aria-label={summary(report, side)} width="100%" height={(COLUMN_HEIGHT + 2 * LINE_HEIGHT).to_string()}>
                            if place == 0 {
                                { drawing.hatching.patterns() }
                            }
                            for (column, strength) in side.strengths.iter().enumerate() {
                                { drawing.column(column, *strength) }
                            }
                        </svg>
                    </figure>
                }
            </div>
            <small>{ format!("A column for each {}, as it ended. The figure above is the number in good order.", report.turn_noun) }</small>
            <Fold summary="The figures" class="screen-only" lazy=true>{ table(report, battle) }</Fold>
        </>
    }
}

/// What is read out in a chart's place.
fn summary(report: &Report, side: &SideReport) -> String {
    let figures: Vec<String> =
        side.strengths.iter().map(|strength| strength.in_good_order.to_string()).collect();
    format!(
        "{}, {}, at the start and after each {}: {}",
        side.name,
        report.chart_heading(),
        report.turn_noun,
        figures.join(", ")
    )
}

struct Drawing<'a> {
    hatching: Hatching<'a>,
    moments: Vec<String>,
    /// How many units the tallest column has.
    largest: usize,
}

impl Drawing<'_> {
    fn column(&self, column: usize, strength: Strength) -> Html {
        let Strength { in_good_order, shaken, .. } = strength;
        let edges =
            [0, in_good_order, in_good_order + shaken, strength.total()].map(|units| self.level(units));
        let (left, right) = (self.across(column, 1), self.across(column, 9));
        let middle = length(self.across(column, 5));
        html! {
            <g>
                for (place, (foot, top)) in edges.iter().zip(&edges[1..]).enumerate().filter(|(_, (foot, top))| foot != top) {
                    <rect
                        x={length(left)}
                        y={top.to_string()}
                        width={length(right - left)}
                        height={(foot - top).to_string()}
                        fill={self.hatching.fill(place)}
                    />
                }
                if self.is_labelled(column) {
                    <text class="in-good-order" x={middle.clone()} y={(edges[3] + BASELINE - LINE_HEIGHT).to_string()}>
                        { in_good_order }
                    </text>
                    <text class="moment" x={middle} y={(edges[0] + BASELINE).to_string()}>{ &self.moments[column] }</text>
                }
            </g>
        }
    }

    /// How far down the chart the top of this many units is.
    fn level(&self, units: usize) -> usize {
        LINE_HEIGHT + COLUMN_HEIGHT - units * COLUMN_HEIGHT / self.largest
    }

    /// How far across the chart a point is, that is so many tenths of the way across a column.
    fn across(&self, column: usize, tenths: usize) -> u32 {
        let columns = self.moments.len().max(MIN_COLUMNS);
        ((column * 10 + tenths) * FULL_WIDTH as usize / (columns * 10)) as u32
    }

    /// The first and the last are, and others at even steps, unless that would crowd the last.
    fn is_labelled(&self, column: usize) -> bool {
        let (step, last) = (self.moments.len().div_ceil(MAX_LABELS), self.moments.len() - 1);
        column == last || column.is_multiple_of(step) && column + step <= last
    }
}

fn table(report: &Report, battle: &BattleReport) -> Html {
    html! {
        <div class="figures" role="region" tabindex="0" aria-label={format!("{} in battle {}", report.chart_heading(), battle.number)}>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ &report.turn_noun }</th>
                        for side in &battle.sides {
                            <th scope="col">{ &side.name }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (place, moment) in battle.moments().enumerate() {
                        <tr>
                            <th scope="row">{ moment }</th>
                            for side in &battle.sides {
                                <td>{ side.strengths[place].to_string() }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
