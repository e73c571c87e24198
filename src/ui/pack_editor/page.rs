//! The owner of the open draft. It keeps each keystroke, and checks the text whenever the typing pauses.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::draft_list::DraftList;
use super::preview::preview;
use super::text_pane::TextPane;
use super::tools::{Cost, Tool, Tools, tools};
use crate::data::Faults;
use crate::platform::{host, location, page};
use crate::rules::builder::{Building, Page};
use crate::rules::wording::isolated;
use crate::rules::{Rules, SystemId};
use crate::store::{CopiedHouseRules, Draft, DraftStatus, Edited, Kept, SaveError, Store};
use crate::ui::Route;
use crate::ui::builder::{BuilderForms, LivePreview};
use crate::ui::components::{ClubPage, button, h1, lede, problem};
use crate::ui::help::help_link;
use crate::ui::shared_rules::SHARE_PANEL;
use crate::ui::wording::RULES_NOT_STORED;

/// How long typing must pause before the text is checked, in milliseconds.
const PAUSE: u32 = 250;
const QUESTION: &str = "main .editor-question";
const FIRST_FAULT: &str = ".club-field.faulty :is(input, select, textarea), .flaws a";
const HEADING: &str = "main h1";

#[derive(PartialEq, Properties)]
pub struct PackEditorPageProps {
    pub store: Store,
    /// The draft or own system to open. Failing that it is the last one edited, or else the template.
    pub wanted: Option<SystemId>,
    /// The builder's form to show, in place of the text.
    pub page: Option<Page>,
}

pub enum Message {
    Type(String),
    Check,
    /// The text after a change on the builder's forms, which is checked at once.
    Build(String),
    /// Starts a draft from a copy of this system, or else from the template.
    Start(Option<SystemId>),
    Use(Tool),
    ToBuilder,
}

pub struct PackEditorPage {
    draft: Draft,
    page: Option<Page>,
    /// Counts the drafts opened, so that none inherits another's elements.
    opened: u32,
    /// The rules as they last stood without a fault.
    rules: Option<Rc<Rules>>,
    faults: Faults,
    /// The check that waits for the typing to pause.
    check: Option<Timeout>,
    /// What became of the player's house rules, if the draft has just been started as a copy.
    copied: Option<CopiedHouseRules>,
    problem: Option<AttrValue>,
    /// What saving would cost, while it waits for the author's leave.
    cost: Option<Cost>,
    is_sharing: bool,
    /// A selector for what takes the focus once the page is drawn.
    focus: Option<&'static str>,
}

impl Component for PackEditorPage {
    type Message = Message;
    type Properties = PackEditorPageProps;

    fn create(context: &Context<Self>) -> Self {
        let PackEditorPageProps { store, wanted, .. } = context.props();
        PackEditorPage {
            page: context.props().page.clone(),
            ..PackEditorPage::new(store, store.drafts().open(wanted.as_ref()))
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &PackEditorPageProps) -> bool {
        let PackEditorPageProps { store, wanted, .. } = context.props();
        if wanted.as_ref() != Some(&self.draft.id) {
            self.open(store, store.drafts().open(wanted.as_ref()));
        }
        self.page = context.props().page.clone();
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let store = &context.props().store;
        if !matches!(message, Message::Check) {
            self.problem = None;
            self.cost = None;
            self.is_sharing = false;
        }
        match message {
            Message::Type(text) => {
                self.take(store.drafts().type_text(&self.draft, &text));
                let link = context.link().clone();
                self.check = Some(Timeout::new(PAUSE, move || link.send_message(Message::Check)));
            }
            Message::Check => self.check(store),
            Message::Build(text) => {
                self.take(store.drafts().type_text(&self.draft, &text));
                self.check(store);
            }
            Message::Start(source) => self.start(store, source),
            Message::Use(tool) => self.use_tool(store, tool),
            Message::ToBuilder => {
                // The template is not stored until it is typed in.
                self.take(store.drafts().type_text(&self.draft, &self.draft.text));
                location::go(Route::builder(&self.draft.id));
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let drafts = context.props().store.drafts();
        let link = context.link();
        let id = &self.draft.id;
        let status = drafts.status(&self.draft);
        let tools = tools(
            &context.props().store,
            Tools {
                draft: &self.draft,
                status,
                written_id: self.rules.as_deref().map_or(id, Rules::id),
                cost: self.cost.as_ref(),
                is_sharing: self.is_sharing,
            },
            &link.callback(Message::Use),
        );
        let standing = html! {
            <>
                if drafts.kept(id) == Kept::InMemory {
                    { problem(RULES_NOT_STORED) }
                }
                if let Some(message) = &self.problem {
                    { problem(message) }
                }
                { tools }
            </>
        };
        match &self.page {
            Some(page) => self.builder(context, page, status, standing),
            None => self.editor(context, status, standing),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.focus.take() {
            page::focus_and_show(selector);
        }
    }
}

impl PackEditorPage {
    /// `standing` says what has become of the draft, and what can be done with it.
    fn editor(&self, context: &Context<Self>, status: DraftStatus, standing: Html) -> Html {
        let link = context.link();
        html! {
            <ClubPage key={self.opened} title="Pack editor" class="editor">
                { h1("Pack editor") }
                { lede("One text gives a game’s sheet, forms, odds and tracker. It is kept as you type.") }
                <DraftList drafts={context.props().store.drafts().list()} copied={self.copied.clone()} on_start={link.callback(Message::Start)} />
                <div class="editor-panes">
                    <div>
                        <TextPane text={self.draft.text.clone()} faults={self.faults.clone()} {status} on_type={link.callback(Message::Type)} />
                        { standing }
                        <div class="club-buttons">{ button("Open it in the builder", link.callback(|_| Message::ToBuilder)) }</div>
                        { help_link("pack-format") }
                    </div>
                    if let Some(rules) = &self.rules {
                        { preview(rules, &self.faults) }
                    }
                </div>
                <p class="lede">
                    { "To write in your own editor, point it at the " }
                    <a href={format!("{}pack.schema.json", host::base())}>{ "JSON Schema" }</a>
                    { ", and bring the file back with " }<a href={Route::Open}>{ "Open" }</a>{ "." }
                </p>
            </ClubPage>
        }
    }

    fn builder(&self, context: &Context<Self>, page: &Page, status: DraftStatus, standing: Html) -> Html {
        // A draft with a fault has no rules to take its name from.
        let pack = Building::open(&self.draft.text).map(|building| building.pack).unwrap_or_default();
        let name = Some(pack.get("name").text()).filter(|name| !name.is_empty()).unwrap_or("Your game");
        html! {
            <ClubPage key={self.opened} title={format!("Build {name}")} class="editor builder">
                { h1(&format!("Build: {}", isolated(name))) }
                <div class="editor-panes">
                    <div>
                        <BuilderForms draft={self.draft.clone()} faults={self.faults.clone()} page={page.clone()} on_change={context.link().callback(Message::Build)} />
                        if let DraftStatus::System(Kept::Saved) = status {
                            <p class="editor-sound" role="status">{ "Saved, and in your list of systems." }</p>
                        }
                        { standing }
                        { help_link("tutorial") }
                    </div>
                    if let Some(rules) = &self.rules {
                        <LivePreview {rules} is_outdated={!self.faults.is_empty()} test={page.test.clone()} />
                    }
                </div>
            </ClubPage>
        }
    }

    fn new(store: &Store, draft: Draft) -> PackEditorPage {
        store.preferences().note_edited(&draft.id);
        let mut editor = PackEditorPage {
            draft,
            page: None,
            opened: 0,
            rules: None,
            faults: Faults::default(),
            check: None,
            copied: None,
            problem: None,
            cost: None,
            is_sharing: false,
            focus: None,
        };
        editor.check(store);
        editor
    }

    /// Starts afresh on another draft.
    fn open(&mut self, store: &Store, draft: Draft) {
        *self = PackEditorPage {
            opened: self.opened + 1,
            page: self.page.take(),
            ..PackEditorPage::new(store, draft)
        };
    }

    fn route(&self) -> Route {
        let draft = Some(self.draft.id.clone());
        match &self.page {
            Some(Page { step, test }) => {
                Route::Builder { draft, step: Some(step.id().into()), test: test.clone() }
            }
            None => Route::Editor(draft),
        }
    }

    fn check(&mut self, store: &Store) {
        self.check = None;
        match store.drafts().check(&self.draft.text) {
            Ok((_, rules)) => {
                self.rules = Some(Rc::new(rules));
                self.faults = Faults::default();
            }
            Err(faults) => self.faults = faults,
        }
    }

    /// Goes on with a draft that something was done to. The view asks the store whether it is kept.
    fn take(&mut self, edited: Edited) {
        self.draft = edited.draft;
        self.problem = edited.other_tabs_text.map(|id| {
            format!("Another tab changed this draft. Its text is kept as the draft “{id}”.").into()
        });
    }

    fn start(&mut self, store: &Store, source: Option<SystemId>) {
        let started = match source {
            Some(source) => store.drafts().start_from_copy(&source).map(|(copy, rules)| (copy, Some(rules))),
            None => Ok((store.drafts().start_from_template(), None)),
        };
        match started {
            Ok((started, house_rules)) => {
                self.open(store, started.draft);
                self.copied = house_rules;
                location::go(self.route());
            }
            Err(error) => self.problem = Some(error.brief().into()),
        }
    }

    fn use_tool(&mut self, store: &Store, tool: Tool) {
        let drafts = store.drafts();
        match tool {
            Tool::Save => {
                if let Some(named) = drafts.named_text(&self.draft).filter(|_| self.page.is_some()) {
                    self.take(drafts.type_text(&self.draft, &named));
                }
                self.follow_save(store, drafts.save(&self.draft));
            }
            Tool::Replace => self.follow_save(store, drafts.replace(&self.draft).map_err(SaveError::from)),
            Tool::Share => {
                self.is_sharing = true;
                self.focus = Some(SHARE_PANEL);
            }
            Tool::RemoveSystem => {
                self.take(drafts.remove_system(&self.draft));
                self.focus = Some(HEADING);
            }
            Tool::Discard => {
                let (discarded, next) = (self.draft.id.clone(), drafts.discard(&self.draft));
                self.open(store, next.draft.clone());
                self.take(next);
                self.focus = Some(HEADING);
                let is_gone = self.page.is_some() && !store.systems().is_own(&discarded);
                location::redirect(if is_gone { Route::STARTERS } else { self.route() });
            }
        }
    }

    fn ask_leave(&mut self, store: &Store, replaced: Option<SystemId>) {
        self.cost = Some(Cost { replaced, stopped: store.drafts().house_rules_stopped_by(&self.draft) });
        self.focus = Some(QUESTION);
    }

    fn follow_save(&mut self, store: &Store, saved: Result<Edited, SaveError>) {
        self.check(store);
        match saved {
            Ok(saved) => {
                self.take(saved);
                store.preferences().note_edited(&self.draft.id);
                location::rename(self.route());
            }
            Err(SaveError::WouldReplace(id)) => self.ask_leave(store, Some(id)),
            Err(SaveError::WouldStopHouseRules) => self.ask_leave(store, None),
            Err(SaveError::Faulty(_)) => {
                self.problem = Some("Not saved: mend the faults first. Your draft is kept.".into());
                self.focus = Some(FIRST_FAULT);
            }
        }
    }
}
