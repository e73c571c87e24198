//! The screen that a page is on.

use wasm_bindgen::prelude::*;

use super::page;

#[wasm_bindgen]
extern "C" {
    type MediaQueryList;

    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> MediaQueryList;

    #[wasm_bindgen(method, getter)]
    fn matches(list: &MediaQueryList) -> bool;
}

/// Whether the window is at least this wide, in `em` of the reader's own text size.
pub fn is_at_least(width: u32) -> bool {
    match_media(&format!("(min-width: {width}em)")).matches()
}

/// Has the style sheets put the site's masthead and footer away, or bring them back.
pub fn give_to_page(is_given: bool) {
    if let Some(body) = page::document().body() {
        // It fails only for a name that no attribute can have.
        body.toggle_attribute_with_force("data-whole-screen", is_given).ok();
    }
}
