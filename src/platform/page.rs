//! The window and its document.

use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition, Window,
};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

/// The first element that fits a selector.
pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Steady"));
}

/// Moves the keyboard's focus without scrolling anything.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    // It fails only for options that the browser can't read.
    focusable(element).focus_with_options(&options).ok();
}

/// Moves the keyboard's focus to the first element that fits a selector, if there is one, and scrolls it into view.
pub fn focus_and_show(selector: &str) {
    if let Some(element) = find(selector) {
        focusable(&element).focus().ok();
    }
}

/// A heading or a notice takes the focus only once it has an index, which -1 gives without making it a tab stop.
fn focusable(element: &Element) -> &HtmlElement {
    let element = element.unchecked_ref::<HtmlElement>();
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    element
}

/// Scrolls as little as will bring an element into view, and not at all if it is there.
pub fn show(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Whether the window has room for a rule beside its form, as `styles/app/10-shell.css` lays them out.
pub fn is_wide() -> bool {
    window().inner_width().ok().and_then(|width| width.as_f64()) >= Some(992.0)
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Opens the browser's own dialog for printing, where it has one.
pub fn print() {
    window().print().ok();
}

/// The link that led to a page is gone, so a keyboard or screen reader starts again from its heading, unless the page
/// has put the focus somewhere itself.
pub fn focus_heading_if_lost() {
    if let (None, Some(heading)) = (find("main :focus"), find("main h1")) {
        focus(&heading);
    }
}
