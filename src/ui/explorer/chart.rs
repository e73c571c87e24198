//! A figure as stacked bars with a key.
//!
//! Heights are in pixels and widths are shares of the whole. Nothing is scaled, so text keeps its size on any screen.

use yew::prelude::*;

use crate::dice::Chance;
use crate::rules::explore::{Bar, Figure, Version};
use crate::ui::components::chart::{FULL_WIDTH, Hatched, Hatching, length};

const BAR_HEIGHT: u32 = 26;
/// The height of a label that stands above its bar.
const LABEL_HEIGHT: u32 = 20;
/// How far below the top of a bar the text on it sits.
const BAR_BASELINE: u32 = 18;
const LABEL_BASELINE: u32 = 15;
const GAP_BETWEEN_BARS: u32 = 4;
const GAP_BETWEEN_PAIRS: u32 = 8;

/// These are shares of [`FULL_WIDTH`].
const SHORT_LABEL_WIDTH: u32 = 110;
const VERSION_WIDTH: u32 = 200;
/// A share that is narrower than this has no room for its percentage.
const PERCENTAGE_WIDTH: u32 = 130;

/// The length of the longest label that fits beside its bar.
const MAX_SHORT_LABEL: usize = 4;

/// The `id` is unique on the page, and the `summary` is read out in the picture's place.
pub fn chart(id: &str, figure: &Figure, summary: String) -> Html {
    let drawing = Drawing::of(id, figure);
    let mut height = 0;
    let mut rows = Vec::new();
    for bar in &figure.bars {
        rows.push(drawing.row(bar, height));
        height += drawing.row_height(bar);
    }
    html! {
        <div>
            { drawing.hatching.key() }
            <svg class="chart" role="img" aria-label={summary} width="100%" height={height.to_string()}>
                { drawing.hatching.patterns() }
                { for rows }
            </svg>
        </div>
    }
}

/// How one figure is laid out.
struct Drawing<'a> {
    hatching: Hatching<'a>,
    /// Short labels stand beside their bars, and longer ones above.
    has_short_labels: bool,
    /// Whether the bars come in pairs, one for each version of the rules.
    has_pairs: bool,
}

impl<'a> Drawing<'a> {
    fn of(id: &'a str, figure: &'a Figure) -> Drawing<'a> {
        let has_short_labels = figure.bars.iter().all(|bar| bar.label.len() <= MAX_SHORT_LABEL);
        let series = figure.series.iter().map(|series| Hatched { label: &series.label, tone: series.tone });
        Drawing {
            hatching: Hatching { id, series: series.collect() },
            has_short_labels,
            has_pairs: figure.compares(),
        }
    }

    /// The room that a bar's label takes above it. The original's bar shares the label of the one before.
    fn headroom(&self, bar: &Bar) -> u32 {
        if bar.version == Version::Yours && !self.has_short_labels { LABEL_HEIGHT } else { 0 }
    }

    fn row_height(&self, bar: &Bar) -> u32 {
        let gap = match bar.version {
            Version::Original => GAP_BETWEEN_PAIRS,
            Version::Yours if self.has_pairs => 0,
            Version::Yours => GAP_BETWEEN_BARS,
        };
        self.headroom(bar) + BAR_HEIGHT + gap
    }

    /// A bar with its labels.
    fn row(&self, bar: &Bar, top: u32) -> Html {
        let bar_top = top + self.headroom(bar);
        let label_baseline = top + if self.has_short_labels { BAR_BASELINE } else { LABEL_BASELINE };
        let label_width = if self.has_short_labels { SHORT_LABEL_WIDTH } else { 0 };
        let version_width = if self.has_pairs { VERSION_WIDTH } else { 0 };
        html! {
            <>
                if bar.version == Version::Yours {
                    <text class={classes!(bar.is_current.then_some("current"))} y={label_baseline.to_string()}>
                        { &bar.label }
                    </text>
                }
                if self.has_pairs {
                    <text class="version" x={length(label_width)} y={(bar_top + BAR_BASELINE).to_string()}>
                        { bar.version.label() }
                    </text>
                }
                for segment in segments(bar, label_width + version_width) {
                    { self.segment(&segment, bar_top) }
                }
            </>
        }
    }

    fn segment(&self, &Segment { place, share, left, width }: &Segment, top: u32) -> Html {
        // A pixel is left above and below for the outline.
        let y = (top + 1).to_string();
        let height = (BAR_HEIGHT - 2).to_string();
        html! {
            <>
                <rect x={length(left)} {y} width={length(width)} {height} fill={self.hatching.fill(place)}>
                    <title>{ self.hatching.series[place].label }</title>
                </rect>
                if width >= PERCENTAGE_WIDTH {
                    <text class="share" x={length(left + width / 2)} y={(top + BAR_BASELINE).to_string()}>
                        { share.percent() }
                    </text>
                }
            </>
        }
    }
}

/// One series' stretch of a bar.
struct Segment<'a> {
    /// The series' place in its figure.
    place: usize,
    share: &'a Chance,
    left: u32,
    width: u32,
}

/// A bar's stretches, from `margin` to the chart's edge. Each ends at the exact sum so far, so rounding never builds up.
fn segments(bar: &Bar, margin: u32) -> impl Iterator<Item = Segment<'_>> {
    let edge = move |sum: &Chance| margin + sum.parts_in(FULL_WIDTH - margin);
    let shares = bar.shares.iter().enumerate().filter(|(_, share)| !share.is_never());
    shares.scan(Chance::never(), move |sum, (place, share)| {
        let left = edge(sum);
        sum.add(share);
        Some(Segment { place, share, left, width: edge(sum) - left })
    })
}
