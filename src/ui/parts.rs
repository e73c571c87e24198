//! The small pieces that every page is built from. Sharing them keeps the download small.

use yew::prelude::*;

use super::attributes;

/// A click handler that emits `value`.
pub fn send<T: Clone + 'static>(callback: &Callback<T>, value: T) -> Callback<MouseEvent> {
    let callback = callback.clone();
    Callback::from(move |_| callback.emit(value.clone()))
}

/// An element around some content. An empty `class` is left out.
pub fn tag(name: &'static str, class: &'static str, content: Html) -> Html {
    let mut element = yew::virtual_dom::VTag::new(name);
    if !class.is_empty() {
        element.attributes = attributes::class(class);
    }
    if let Some(children) = element.children_mut() {
        *children = content;
    }
    element.into()
}

/// An element around some text, which stays text whatever it holds.
pub fn text(name: &'static str, class: &'static str, words: &str) -> Html {
    tag(name, class, plain(words))
}

/// As [`text`], but nothing at all when there are no words.
pub fn text_if_any(name: &'static str, class: &'static str, words: &str) -> Html {
    if words.is_empty() { Html::default() } else { text(name, class, words) }
}

pub fn plain(words: &str) -> Html {
    yew::virtual_dom::VText::new(std::rc::Rc::<str>::from(words)).into()
}

/// Several pieces in a row.
pub fn all(pieces: Vec<Html>) -> Html {
    yew::virtual_dom::VList::with_children(pieces, None).into()
}

/// An element around several pieces.
pub fn group(name: &'static str, class: &'static str, pieces: Vec<Html>) -> Html {
    tag(name, class, all(pieces))
}

/// The element with one more attribute, or with another value for one that it has.
pub fn with(mut element: Html, key: &'static str, value: &str) -> Html {
    if let Html::VTag(inner) = &mut element {
        attributes::set(
            &mut std::rc::Rc::make_mut(inner).attributes,
            key,
            std::rc::Rc::<str>::from(value).into(),
        );
    }
    element
}

/// The element as a group with this name.
pub fn named(element: Html, name: &str) -> Html {
    with(with(element, "role", "group"), "aria-label", name)
}

/// The piece with a key, so that it is drawn afresh when the key changes and kept when its siblings do.
pub fn keyed(key: &str, piece: Html) -> Html {
    yew::virtual_dom::VList::with_children(vec![piece], Some(key.into())).into()
}

pub fn button(class: &'static str, content: Html, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{content}</button> }
}

/// A button that is on or off.
pub fn toggle(class: &'static str, content: Html, pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    with(button(class, content, onclick), "aria-pressed", if pressed { "true" } else { "false" })
}

pub fn link(class: &'static str, href: &str, content: Html) -> Html {
    with(tag("a", class, content), "href", href)
}

/// Content that opens from a summary, with no script.
pub fn disclosure(class: &'static str, summary: &str, content: Html) -> Html {
    group("details", class, vec![text("summary", "", summary), content])
}

/// A message that something is wrong, which a screen reader announces.
pub fn problem(message: &str) -> Html {
    with(text("p", "notice problem", &crate::rules::wording::capital(message)), "role", "alert")
}

/// A whole page that says what could not be found, and offers a way on.
pub fn dead_end(title: &str, message: &str) -> Html {
    let home = link("button primary", "#/", plain("See all systems"));
    group("main", "page", vec![text("h1", "", title), problem(message), tag("p", "", home)])
}

/// Moves the keyboard's focus without scrolling anything.
pub fn focus(element: web_sys::Element) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ =
        wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(element).focus_with_options(&options);
}

/// A message without its list of every id, which helps a programmer but not a player.
pub fn brief(message: &str) -> &str {
    message.split_once(" Allowed: ").map_or(message, |(cause, _)| cause)
}

/// A list to pick from, of each option's value and label.
pub fn select(id: &str, options: &[(String, &str)], chosen: &str, oninput: Callback<InputEvent>) -> Html {
    let options = options.iter().map(|(value, label)| {
        let option = with(text("option", "", label), "value", value);
        // Only an option that is made afresh heeds `selected` once the player has touched the list.
        if value == chosen { keyed("*", with(option, "selected", "")) } else { keyed(value, option) }
    });
    with(html! { <select {oninput}>{all(options.collect())}</select> }, "id", id)
}
