//! What these pages have in common: buttons, lists of changes, and the panel that shares rules.

use yew::prelude::*;

use super::Intent;
use crate::platform::{catalogue, files, host, js};
use crate::rules::{Change, Rules, Shared, describe_change};
pub use crate::ui::parts::{brief, select};
use crate::ui::parts::{button, group, link, plain, problem, send, tag, text, with};

pub const NOT_STORED: &str =
    "This browser won’t store that, so it lasts only until the page is closed. Download the file to keep it.";

/// The first element of the page that fits a selector.
pub fn find(selector: &str) -> Option<web_sys::Element> {
    let document = web_sys::window()?.document().filter(|_| !selector.is_empty())?;
    document.query_selector(&format!("main {selector}")).ok()?
}

pub fn action(label: &str, intent: &Callback<Intent>, sent: Intent) -> Html {
    button("button", plain(label), send(intent, sent))
}

pub fn main_action(label: &str, intent: &Callback<Intent>, sent: Intent) -> Html {
    button("button primary", plain(label), send(intent, sent))
}

pub fn buttons(buttons: Vec<Html>) -> Html {
    group("div", "club-buttons", buttons)
}

/// `piece`, or nothing.
pub fn only_if(wanted: bool, piece: Html) -> Html {
    if wanted { piece } else { Html::default() }
}

/// A problem, or nothing when there is no message.
pub fn any_problem(message: &str) -> Html {
    only_if(!message.is_empty(), problem(message))
}

/// Hears a control's value, as it is typed or picked.
pub fn on_input(intent: &Callback<Intent>, place: Option<usize>) -> Callback<InputEvent> {
    intent.reform(move |event: InputEvent| {
        let value = js::typed(&event);
        match place {
            Some(place) => Intent::Enter(place, value),
            None => Intent::Pick(value),
        }
    })
}

/// A box for text: an `input` or a `textarea`.
pub fn text_box(name: &'static str, id: &str, value: &str, oninput: Callback<InputEvent>) -> Html {
    let value = AttrValue::from(std::rc::Rc::<str>::from(value));
    let element = match name {
        "input" => html! { <input {value} {oninput} /> },
        _ => html! { <textarea {value} {oninput} /> },
    };
    with(with(element, "id", id), "autocomplete", "off")
}

/// The box, kept from a phone's corrections.
pub fn verbatim(element: Html) -> Html {
    with(with(with(element, "spellcheck", "false"), "autocapitalize", "off"), "autocorrect", "off")
}

pub fn label(id: &str, words: &str) -> Html {
    with(text("label", "", words), "for", id)
}

/// Changes as sentences, each followed by whatever `after` gives. Nothing at all when there are none.
pub fn change_list(title: &str, rules: &Rules, changes: &[Change], after: &dyn Fn(&Change) -> Html) -> Html {
    let item =
        |change| group("li", "", vec![text("span", "", &describe_change(rules, change)), after(change)]);
    let list = group("ul", "club-changes", changes.iter().map(item).collect());
    only_if(!changes.is_empty(), group("section", "", vec![text("h2", "", title), list]))
}

/// A system's rules as they are stored, ready to pass on.
pub struct Parcel {
    shared: Shared,
    link: String,
    code: Option<Html>,
    pub copied: Option<bool>,
}

impl Parcel {
    pub fn of(id: &str) -> Parcel {
        let pack = catalogue::own_text(id).unwrap_or_default().as_str().into();
        let shared = Shared { system: id.into(), pack, patch: catalogue::patch(id).unwrap_or_default() };
        let link = format!("{}#/share/{}", host::base(), shared.token());
        Parcel {
            code: Some(
                html! { <crate::ui::components::QrCode text={link.clone()} label="QR code of the link">{"This is too long for a QR code. Send the link or the file."}</crate::ui::components::QrCode> },
            ),
            shared,
            link,
            copied: None,
        }
    }

    pub fn view(&self, intent: &Callback<Intent>) -> Html {
        let (address, done) = (self.link.clone(), intent.reform(Intent::Copied));
        let copy = Callback::from(move |_| files::copy(&address, done.clone()));
        let status = match self.copied {
            Some(true) => "Copied.",
            Some(false) => "This browser won’t copy it. Select the link and copy it by hand.",
            None => "Whoever opens it sees what changes before accepting.",
        };
        let code = match &self.code {
            Some(code) => tag("div", "club-code", code.clone()),
            None => text("p", "lede", "This is too long for a QR code. Send the link or the file."),
        };
        let embed = format!("#/embed?system={}", self.shared.system);
        let pieces = vec![
            text("h2", "", "Share"),
            label("share-link", "Link"),
            with(text_box("input", "share-link", &self.link, Callback::noop()), "readonly", ""),
            buttons(vec![
                button("button primary", plain("Copy the link"), copy),
                download("Download the file", self.shared.file_name(), self.shared.file()),
                link("button", &embed, plain("Put it on a site")),
            ]),
            with(text("p", "lede", status), "role", "status"),
            code,
        ];
        group("section", "card club-share", pieces)
    }
}

pub fn download(label: &str, name: String, content: String) -> Html {
    button(
        "button",
        plain(label),
        Callback::from(move |_| files::download(&name, "application/toml", &content)),
    )
}
