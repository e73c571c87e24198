//! The box for a pack's text, with its line numbers and its faults.

use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use crate::data::{Faults, Text};
use crate::platform::page;
use crate::rules::wording::capital;
use crate::store::{DraftStatus, Kept};
use crate::ui::events::{send, typed_text};

/// The box grows with its text between these sizes.
const MIN_ROWS: usize = 20;
const MAX_ROWS: usize = 20_000;
const MAX_COLUMNS: usize = 4100;
/// Room for what is about to be typed.
const SPARE_ROWS: usize = 2;
const SPARE_COLUMNS: usize = 4;
/// How many lines stay in view above one that is gone to.
const LINES_ABOVE: usize = 3;

#[derive(PartialEq, Properties)]
pub struct TextPaneProps {
    pub text: Text,
    pub faults: Faults,
    pub status: DraftStatus,
    pub on_type: Callback<String>,
}

/// The box is as large as its text, and scrolls in a frame together with the line numbers.
#[component]
pub fn TextPane(TextPaneProps { text, faults, status, on_type }: &TextPaneProps) -> Html {
    let frame = use_node_ref();
    let area = use_node_ref();
    let on_go_to = {
        let (frame, area) = (frame.clone(), area.clone());
        Callback::from(move |line| {
            if let (Some(frame), Some(area)) = (frame.cast(), area.cast()) {
                go_to_line(&frame, &area, line);
            }
        })
    };
    let lines: Vec<&str> = text.split('\n').take(MAX_ROWS).collect();
    let rows = lines.len().max(MIN_ROWS) + SPARE_ROWS;
    let columns = lines.iter().map(|line| line.len()).fold(0, usize::max).min(MAX_COLUMNS) + SPARE_COLUMNS;

    html! {
        <>
            <label for="pack-text">{ "The pack, in TOML" }</label>
            <div ref={frame} class="editor-text">
                <div>
                    <pre aria-hidden="true">{ line_numbers(lines.len(), faults) }</pre>
                    <textarea
                        ref={area}
                        id="pack-text"
                        rows={rows.to_string()}
                        cols={columns.to_string()}
                        wrap="off"
                        autocomplete="off"
                        autocapitalize="off"
                        autocorrect="off"
                        spellcheck="false"
                        value={text.clone()}
                        oninput={on_type.reform(|event: InputEvent| typed_text(&event))}
                    />
                </div>
            </div>
            <div class={classes!("editor-verdict", (!faults.is_empty()).then_some("faulty"))} role="status">{ verdict(faults, *status, &on_go_to) }</div>
        </>
    }
}

/// A number a line, with a dot before each that has a fault.
fn line_numbers(count: usize, faults: &Faults) -> String {
    let is_faulty = |line| faults.0.iter().any(|fault| fault.line == Some(line));
    (1..=count)
        .map(|line| if is_faulty(line) { format!("● {line}\n") } else { format!("{line}\n") })
        .collect()
}

fn verdict(faults: &Faults, status: DraftStatus, on_go_to: &Callback<usize>) -> Html {
    let when_sound = match status {
        DraftStatus::System(Kept::Saved) => "No faults. Saved, and in your list of systems.",
        DraftStatus::System(Kept::InMemory) => "No faults. In your list of systems until the page is closed.",
        DraftStatus::Draft | DraftStatus::Changed => "No faults.",
    };
    html! {
        if faults.is_empty() {
            <p class="editor-sound">{ when_sound }</p>
        } else {
            <ul class="editor-faults">
                for fault in &faults.0 {
                    <li>
                        <button type="button" onclick={send(on_go_to, fault.line.unwrap_or(1))}>
                            { capital(&fault.to_string()) }
                        </button>
                    </li>
                }
            </ul>
        }
    }
}

/// Selects a line, counted from 1, and scrolls to it.
fn go_to_line(frame: &Element, area: &HtmlTextAreaElement, line: usize) {
    let lines_before = line.saturating_sub(1);
    // The browser counts in UTF-16.
    let length = |line: &str| line.encode_utf16().count() as u32;
    let text = area.value();
    let mut lines = text.lines();
    let start: u32 = lines.by_ref().take(lines_before).map(|line| length(line) + 1).sum();
    // It fails only for a kind of box that has no selection.
    area.set_selection_range(start, start + lines.next().map_or(0, length)).ok();
    page::focus(area);

    let line_height = area.client_height() / area.rows().max(1) as i32;
    frame.set_scroll_top(lines_before.saturating_sub(LINES_ABOVE) as i32 * line_height);
    frame.set_scroll_left(0);
    frame.scroll_into_view();
}
