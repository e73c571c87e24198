//! The panel that brings units in from a spreadsheet, and writes them out for one.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::roster::{self, MAX_BYTES, Roster, RosterUnit};
use crate::platform::{files, js};
use crate::rules::{Rules, Var};
use crate::ui::parts::{all, button, group, keyed, plain, problem, send, tag, text, text_if_any, with};

/// The most units, and the most problems, that the preview lists.
const SHOWN: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rc<Rules>,
    /// The game's units, for the export.
    pub units: Vec<RosterUnit>,
    /// Adds the units to the game. The preview is kept, in case the game refuses them.
    pub on_import: Callback<Vec<RosterUnit>>,
}

#[derive(Clone)]
pub enum Intent {
    Typed(String),
    Picked(Result<Vec<u8>, String>),
    Import,
    Template,
    Export,
}

#[derive(Default)]
pub struct RosterImport {
    /// How many files have been picked. Each empties the box for pasting.
    files: usize,
    read: Option<Result<Roster, String>>,
}

impl Component for RosterImport {
    type Message = Intent;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        RosterImport::default()
    }

    fn update(&mut self, context: &Context<Self>, intent: Intent) -> bool {
        let Props { rules, units, on_import } = context.props();
        let save = |kind: &str, csv: String| {
            files::download(&format!("{}-{kind}.csv", rules.id()), "text/csv", &csv)
        };
        match intent {
            Intent::Typed(text) => {
                self.read = (!text.trim_ascii().is_empty())
                    .then(|| Roster::from_text(rules, &text).map_err(|error| error.to_string()));
            }
            Intent::Picked(bytes) => {
                self.read =
                    Some(bytes.and_then(|bytes| {
                        Roster::from_bytes(rules, &bytes).map_err(|error| error.to_string())
                    }));
                self.files += 1;
            }
            Intent::Import => {
                if let Some(Ok(roster)) = &self.read {
                    on_import.emit(roster.units.clone());
                }
            }
            Intent::Template => save("template", roster::template(rules)),
            Intent::Export => save("roster", roster::export(rules, units)),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { rules, units, .. }, intent) =
            (context.props(), context.link().callback(|intent| intent));
        let picked = intent.reform(Intent::Picked);
        let onchange = Callback::from(move |event| files::read_picked(&event, MAX_BYTES + 1, picked.clone()));
        let file = with(html! { <input {onchange} /> }, "type", "file");
        let oninput = intent.reform(|event: InputEvent| Intent::Typed(js::typed(&event)));
        let area = html! { <textarea {oninput} /> };
        let area = with(with(with(area, "spellcheck", "false"), "autocapitalize", "off"), "wrap", "off");
        let paste = group("label", "", vec![text("span", "", "Or paste the cells"), area]);
        let mut hint = "The first row names the columns: name, side and any of the template’s.".to_string();
        for line in &rules.paste {
            hint += &format!(" {}: “{}”.", line.def.label, line.def.example);
        }
        let export = match units[..] {
            [] => Html::default(),
            _ => button("button", plain("Export these units"), send(&intent, Intent::Export)),
        };
        let preview = match &self.read {
            Some(Ok(roster)) => preview(rules, roster, &intent),
            Some(Err(message)) => problem(message),
            None => Html::default(),
        };
        let status = self.read.iter().flatten().map(|roster| {
            format!(
                "Read {}, with {}.",
                count(roster.units.len(), "unit"),
                count(roster.problems.len(), "problem")
            )
        });
        let pieces = vec![
            text("p", "lede", &hint),
            group("label", "", vec![text("span", "", "Choose a CSV file, up to 5 MB"), file]),
            group("div", "", vec![keyed(&self.files.to_string(), paste)]),
            with(text("p", "import-status", &status.collect::<String>()), "role", "status"),
            tag("div", "", preview),
            group(
                "p",
                "import-files",
                vec![button("button", plain("Download a template"), send(&intent, Intent::Template)), export],
            ),
        ];
        group("div", "roster-import", pieces)
    }
}

fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first of `total` items, in a list that scrolls so that the button stays near.
fn list(class: &'static str, label: &str, total: usize, item: &dyn Fn(usize) -> Vec<Html>) -> Html {
    let mut items: Vec<Html> = (0..total.min(SHOWN)).map(|index| group("li", "", item(index))).collect();
    match total {
        0 => return Html::default(),
        1..=SHOWN => {}
        _ => items.push(text("li", "", &format!("And {} more.", total - SHOWN))),
    }
    with(with(group("ul", class, items), "aria-label", label), "tabindex", "0")
}

fn preview(rules: &Rules, roster: &Roster, intent: &Callback<Intent>) -> Html {
    let problems = list("notice", "Problems", roster.problems.len(), &|index| {
        let problem = &roster.problems[index];
        vec![
            text("b", "", &format!("Row {}, column {}: ", problem.row, problem.column)),
            plain(&problem.message),
        ]
    });
    let units = list("card", "Units read", roster.units.len(), &|index| {
        let unit = &roster.units[index];
        let mut told = String::new();
        let tells = |var: &&Var| {
            let applies = var.when.as_ref().is_none_or(|when| when.holds(&unit.fields));
            unit.fields.get(var) != var.default
                || applies && (var.default != 0 || !var.def.options.is_empty())
        };
        for var in rules.fields.iter().filter(tells) {
            let gap = if told.is_empty() { "" } else { " · " };
            told += &format!("{gap}{}: {}", var.label(), var.text(unit.fields.get(var)));
        }
        vec![
            text("b", "", &unit.name),
            text_if_any("i", "", unit.side.as_deref().unwrap_or("")),
            text_if_any("small", "", &told),
        ]
    });
    let add = match (roster.units.len(), roster.problems.len()) {
        (0, _) => Html::default(),
        (units, problems) => {
            let label =
                format!("Add {}{}", count(units, "unit"), if problems > 0 { " as shown" } else { "" });
            button("button primary", plain(&label), send(intent, Intent::Import))
        }
    };
    all(vec![problems, units, add])
}
