//! What every chart has: fills that differ in black and white, their key, and widths that fit any screen.

use yew::prelude::*;

use crate::rules::Tone;

/// Widths are in thousandths of the chart's.
pub const FULL_WIDTH: u32 = 1000;

const SHADES: [&str; 3] = ["shade-a", "shade-b", "shade-c"];
/// The strokes on an 8-pixel tile that tell neighbouring series apart without colour.
const HATCHES: [Option<&str>; 6] = [
    None,
    Some("M0 8 8 0M-1 1 1-1M7 9 9 7"),
    Some("M3 4h2"),
    Some("M0 0 8 8M-1 7 1 9M7-1 9 1"),
    Some("M0 4h8"),
    Some("M0 4h8M4 0v8"),
];

/// One of the things that a chart tells apart.
pub struct Hatched<'a> {
    pub label: &'a str,
    pub tone: Option<Tone>,
}

/// The fills of a chart's series.
pub struct Hatching<'a> {
    /// Unique on the page.
    pub id: &'a str,
    pub series: Vec<Hatched<'a>>,
}

impl Hatching<'_> {
    /// The `fill` of the series at this place.
    pub fn fill(&self, place: usize) -> String {
        format!("url(#{})", self.pattern_id(place))
    }

    pub fn key(&self) -> Html {
        html! {
            <ul class="chart-key" aria-label="Key">
                for (place, series) in self.series.iter().enumerate() {
                    <li>
                        <svg aria-hidden="true">
                            <rect width="100%" height="100%" fill={self.fill(place)}><title>{ series.label }</title></rect>
                        </svg>
                        { series.label }
                    </li>
                }
            </ul>
        }
    }

    /// What the fills refer to. It goes inside one `<svg class="chart">` of the page.
    pub fn patterns(&self) -> Html {
        self.series.iter().enumerate().map(|(place, series)| self.pattern(place, series)).collect()
    }

    fn pattern_id(&self, place: usize) -> String {
        format!("{}-{place}", self.id)
    }

    /// The tile that fills a series. Once the hatches have all been used, they come round again in another colour.
    fn pattern(&self, place: usize, series: &Hatched) -> Html {
        let neutral = if place < HATCHES.len() { "neutral" } else { "more" };
        let tone = series.tone.map_or(neutral, |tone| tone.as_str());
        html! {
            <pattern id={self.pattern_id(place)} width="8" height="8" patternUnits="userSpaceOnUse" data-tone={tone}>
                <path class={SHADES[place % SHADES.len()]} d="M0 0h8v8H0z" />
                if let Some(strokes) = HATCHES[place % HATCHES.len()] {
                    <path class="hatch" d={strokes} />
                }
            </pattern>
        }
    }
}

/// Thousandths as an SVG length.
pub fn length(thousandths: u32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}
