//! The pages that make Steady a club's own: house rules, the pack editor, and rules that others send.
//!
//! They share one component and one kind of message, as each further one adds to the download.

#[path = "../../pack_editor/page.rs"]
mod editor;
#[path = "../../pack_editor/text_pane.rs"]
mod editor_view;
#[path = "../../house_rules/fields.rs"]
mod fields;
#[path = "../../house_rules/page.rs"]
mod house;
#[path = "../../house_rules/list.rs"]
mod house_list;
#[path = "../../shared_rules/offer.rs"]
mod offer;
#[path = "../../open/page.rs"]
mod open;
#[path = "../../shared_rules/share_panel.rs"]
mod pieces;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::data::Text;
use crate::platform::location;
use crate::ui::parts::{all, dead_end, keyed};
use crate::ui::workshop::route::Route;

/// What the player did. Each page heeds those that it offers.
#[derive(Clone)]
pub enum Intent {
    /// Text for the control at this place, or for the page's one box.
    Enter(usize, String),
    Step(usize, i32),
    Save,
    /// Saves over something of the player's, having been told what.
    Replace,
    Cancel,
    Reset,
    Undo,
    /// Takes away the thing at this path or id.
    Remove(Text),
    Reapply(Text),
    /// Chooses the system to start a pack from.
    Pick(String),
    /// Opens a new draft in the editor.
    Start,
    /// Checks the editor's text, if this keystroke is still the last.
    Check(u32),
    Jump(usize),
    Picked(Result<Vec<u8>, String>),
    Share,
    Copied(bool),
}

/// How a page reaches back into the component.
#[derive(Default)]
struct Shell {
    intent: Callback<Intent>,
    /// A selector for what takes the focus once the page is drawn.
    focus: String,
}

trait Page {
    /// Follows the address to another part of the same page, or says that it can't.
    fn follow(&mut self, _parts: &[&str], _shell: &mut Shell) -> bool {
        false
    }

    fn update(&mut self, intent: Intent, shell: &mut Shell);

    fn view(&self, intent: &Callback<Intent>) -> Html;
}

#[derive(PartialEq, Properties)]
pub struct ClubProps {
    pub route: Route,
}

pub struct Club {
    page: Result<Box<dyn Page>, String>,
    /// Counts the pages opened, so that none inherits another's elements.
    opened: u32,
    shell: Shell,
}

fn open(parts: &[&str], shell: &mut Shell) -> Result<Box<dyn Page>, String> {
    Ok(match parts {
        ["s", id, ..] => Box::new(house::HousePage::open(&location::decode(id), parts, shell)?),
        ["editor", ..] => Box::new(editor::Editor::open(parts.get(1).unwrap_or(&""))),
        ["share", ..] => Box::new(offer::OfferPage::open(parts.get(1).unwrap_or(&""))),
        _ => Box::new(open::OpenPage::open()),
    })
}

impl Component for Club {
    type Message = Intent;
    type Properties = ClubProps;

    fn create(context: &Context<Self>) -> Self {
        let mut shell = Shell { intent: context.link().callback(|intent| intent), focus: "h1".into() };
        Club { page: open(&context.props().route.parts(), &mut shell), opened: 0, shell }
    }

    fn changed(&mut self, context: &Context<Self>, _: &ClubProps) -> bool {
        let parts = context.props().route.parts();
        self.shell.focus = "h1".into();
        if !self.page.as_mut().is_ok_and(|page| page.follow(&parts, &mut self.shell)) {
            self.page = open(&parts, &mut self.shell);
            self.opened += 1;
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, intent: Intent) -> bool {
        if let Ok(page) = &mut self.page {
            page.update(intent, &mut self.shell);
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let page = match &self.page {
            Ok(page) => page.view(&self.shell.intent),
            Err(message) => dead_end("That system isn’t here", pieces::brief(message)),
        };
        all(vec![keyed(&self.opened.to_string(), page)])
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let selector = std::mem::take(&mut self.shell.focus);
        let Some(element) =
            pieces::find(&selector).or_else(|| pieces::find("h1").filter(|_| !selector.is_empty()))
        else {
            return;
        };
        if !matches!(&*element.tag_name(), "A" | "INPUT") {
            let _ = element.set_attribute("tabindex", "-1");
        }
        let _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}
