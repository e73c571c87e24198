//! The owner of the list and the forms. It makes the changes that the list asks for, and remembers what the list
//! has to say when the player comes back to it from a form.

use std::rc::Rc;

use yew::prelude::*;

use super::list::{List, ListTap, list_page};
use super::news::News;
use super::topic_page::{Closed, topic_page};
use crate::data::Text;
use crate::platform::{location, page};
use crate::rules::SystemId;
use crate::rules::house::{Caution, House, Topic};
use crate::store::{HouseRulesError, Kept, OpenError, Revised, Store, System};
use crate::ui::Route;
use crate::ui::components::no_such_system;
use crate::ui::shared_rules::SHARE_PANEL;

const HEADING: &str = "main h1";
const FIRST_NOTICE: &str = "main .notice";
const LAST_OPENED: &str = "main [data-last]";

#[derive(PartialEq, Properties)]
pub struct HouseRulesPageProps {
    pub store: Store,
    pub id: SystemId,
    /// The id of the topic whose form is wanted. Without one that the system has, the page is the list.
    pub topic: Option<Text>,
}

pub enum Message {
    List(ListTap),
    FormClosed(Closed),
}

pub struct HouseRulesPage {
    stored: Result<Stored, OpenError>,
    /// The topic whose form is open.
    open: Option<Topic>,
    /// The id of the topic whose form was open last.
    last_opened: Option<Text>,
    /// Whether the list is the entry before this form in the browser's history.
    came_from_list: bool,
    news: News,
    is_sharing: bool,
    /// A selector for what takes the focus once the page is drawn.
    focus: Option<&'static str>,
}

/// The system as it was last read. Another tab may have changed it since.
struct Stored {
    system: System,
    house: Rc<House>,
    topics: Vec<Topic>,
    cautions: Vec<Caution>,
}

impl Stored {
    fn read(HouseRulesPageProps { store, id, .. }: &HouseRulesPageProps) -> Result<Stored, OpenError> {
        let system = store.systems().open(id)?;
        let house = store.house_rules().house(id)?;
        let cautions = store.house_rules().cautions(&system)?;
        Ok(Stored { system, cautions, topics: house.topics(), house: Rc::new(house) })
    }
}

impl Component for HouseRulesPage {
    type Message = Message;
    type Properties = HouseRulesPageProps;

    fn create(context: &Context<Self>) -> Self {
        let mut page = HouseRulesPage {
            stored: Stored::read(context.props()),
            open: None,
            last_opened: None,
            came_from_list: false,
            news: News::default(),
            is_sharing: false,
            focus: None,
        };
        page.show(context.props().topic.as_ref());
        page
    }

    fn changed(&mut self, context: &Context<Self>, _: &HouseRulesPageProps) -> bool {
        self.came_from_list = self.open.is_none();
        self.read_again(context.props());
        self.show(context.props().topic.as_ref());
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::List(tap) => self.tap(context.props(), tap),
            Message::FormClosed(closed) => self.leave_form(context.props(), closed),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Stored { system, house, topics, cautions } = match &self.stored {
            Ok(stored) => stored,
            Err(error) => return no_such_system(error),
        };
        let (store, link) = (&context.props().store, context.link());
        match &self.open {
            Some(topic) => {
                topic_page(store, system, house, topics, topic, link.callback(Message::FormClosed))
            }
            None => {
                let last_opened = self.last_opened.as_ref();
                let list = List {
                    system,
                    topics,
                    cautions,
                    last_opened,
                    news: &self.news,
                    is_sharing: self.is_sharing,
                };
                list_page(store, list, &link.callback(Message::List))
            }
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.focus.take() {
            page::focus_and_show(selector);
        }
    }
}

impl HouseRulesPage {
    fn read_again(&mut self, props: &HouseRulesPageProps) {
        self.stored = Stored::read(props);
        self.is_sharing = false;
    }

    /// Opens a topic's form, or else the list.
    fn show(&mut self, wanted: Option<&Text>) {
        let mut topics = self.stored.iter().flat_map(|stored| stored.topics.iter());
        self.open = topics.find(|topic| Some(&topic.id) == wanted).cloned();
        match &self.open {
            Some(topic) => {
                self.last_opened = Some(topic.id.clone());
                self.news = News::default();
            }
            None if self.news == News::default() => self.focus = Some(LAST_OPENED),
            None => self.focus = Some(FIRST_NOTICE),
        }
    }

    fn tap(&mut self, props: &HouseRulesPageProps, tap: ListTap) {
        let house_rules = props.store.house_rules();
        let undoable = |revised: Result<Revised, HouseRulesError>| match revised {
            Ok(revised) => News::undoable(revised),
            Err(error) => News::refusal(&error),
        };
        self.news = match tap {
            ListTap::Remove(change) => undoable(house_rules.remove(&props.id, &change)),
            ListTap::Reapply(change) => undoable(house_rules.reapply(&props.id, &change)),
            ListTap::ResetAll => undoable(house_rules.reset_all(&props.id)),
            ListTap::Undo(undo) => News { undo: None, ..undoable(house_rules.undo(&undo)) },
            ListTap::Share => {
                self.is_sharing = true;
                self.focus = Some(SHARE_PANEL);
                return;
            }
        };
        self.read_again(props);
        self.focus = Some(if self.news == News::default() { HEADING } else { FIRST_NOTICE });
    }

    /// Whether a saved form must lead to the top of the list: it is not stored, or it has brought a new caution.
    fn needs_notice(&self, store: &Store, revised: &Revised) -> bool {
        let is_new = |caution: &Caution| !self.stored.iter().any(|stored| stored.cautions.contains(caution));
        revised.kept == Kept::InMemory
            || store.house_rules().cautions(&revised.system).iter().flatten().any(is_new)
    }

    /// Goes to the list, and leaves no form behind it in the history for Back to find.
    fn leave_form(&mut self, HouseRulesPageProps { store, id, .. }: &HouseRulesPageProps, closed: Closed) {
        self.news = match closed {
            Closed::Saved(revised) if self.needs_notice(store, &revised) => News::undoable(revised),
            Closed::Reset(revised) => News::undoable(revised),
            Closed::Saved(_) | Closed::Cancelled => News::default(),
        };
        if std::mem::take(&mut self.came_from_list) {
            location::back();
        } else {
            location::redirect(Route::house_rules(id));
        }
    }
}
