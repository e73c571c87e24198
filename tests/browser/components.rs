//! The widget, and through it the form, the bar, the result and the sheet.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use steady::data::Data;
use steady::ui::{Opening, Route, Widget, WidgetProps};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Element, HtmlElement};
use yew::Callback;

struct Screen {
    root: Element,
    results: Rc<RefCell<Vec<Data>>>,
    hash: Rc<RefCell<String>>,
}

impl Screen {
    async fn open(system: &str, action: &str, query: &str) -> Screen {
        crate::host::install();
        let document = web_sys::window().unwrap().document().unwrap();
        let root = document.create_element("div").unwrap();
        document.body().unwrap().append_child(&root).unwrap();
        let screen = Screen { root: root.clone(), results: Rc::default(), hash: Rc::default() };
        let (results, hash) = (screen.results.clone(), screen.hash.clone());
        let props = WidgetProps {
            rules: crate::systems::rules(&system.into()).unwrap(),
            opening: Opening {
                action: (!action.is_empty()).then(|| action.into()),
                query: query.into(),
                sheet: false,
            },
            problems: Vec::new(),
            on_result: Callback::from(move |result| results.borrow_mut().push(result)),
            on_change: Callback::from(move |route: Route| *hash.borrow_mut() = route.to_string()),
        };
        yew::Renderer::<Widget>::with_root_and_props(root, props).render();
        until_drawn().await;
        screen
    }

    fn text(&self, selector: &str) -> String {
        self.root.query_selector(selector).unwrap().and_then(|found| found.text_content()).unwrap_or_default()
    }

    /// Taps the first button whose text starts with `label`.
    async fn tap(&self, label: &str) {
        let find = js_sys::Function::new_with_args(
            "label",
            "return [...this.querySelectorAll('button')].find((it) => it.textContent.trim().startsWith(label))",
        );
        let button = find.call1(&self.root, &label.into()).unwrap();
        button.dyn_into::<HtmlElement>().unwrap_or_else(|_| panic!("no button {label:?}")).click();
        until_drawn().await;
    }
}

/// On a busy machine Yew spreads a render over several timers.
async fn until_drawn() {
    for _ in 0..10 {
        yew::platform::time::sleep(Duration::ZERO).await;
    }
}

#[wasm_bindgen_test]
async fn the_headline_and_the_address_follow_each_tap() {
    let screen = Screen::open("pike-and-shot", "", "").await;
    assert_eq!(screen.text(".need"), "2D6, need 7+: 58% to pass");
    screen.tap("Unsupported").await;
    assert_eq!(screen.text(".need"), "2D6, need 8+: 42% to pass");
    assert!(screen.text(".applied").contains("Unsupported"));
    assert_eq!(*screen.hash.borrow(), "#/s/pike-and-shot/morale?unsupported=true");
}

#[wasm_bindgen_test]
async fn real_dice_take_one_tap_and_no_faces_are_invented() {
    let screen = Screen::open("pike-and-shot", "morale", "grade=raw").await;
    screen.tap("7 or less").await;
    assert_eq!(screen.text(".result h2"), "Shaken");
    assert_eq!(screen.results.borrow()[0].get("dice").items(), []);
    assert_eq!(*screen.hash.borrow(), "#/s/pike-and-shot/morale?grade=raw", "a roll leaves its form alone");
    screen.tap("Same unit again").await;
    assert_eq!(*screen.hash.borrow(), "#/s/pike-and-shot/morale?grade=raw&status=shaken");
    screen.tap("Roll").await;
    assert_eq!(screen.results.borrow()[1].get("dice").items().len(), 2);
    screen.tap("Next unit").await;
    assert_eq!(*screen.hash.borrow(), "#/s/pike-and-shot/morale");
}

#[wasm_bindgen_test]
async fn a_toggle_that_no_longer_applies_is_cleared() {
    let screen = Screen::open("pike-and-shot", "morale", "arm=horse&charging_steady_pike=true").await;
    screen.tap("Foot").await;
    screen.tap("Horse").await;
    assert_eq!(*screen.hash.borrow(), "#/s/pike-and-shot/morale?arm=horse");
}

#[wasm_bindgen_test]
async fn the_leader_shifts_the_roll_after_it_is_made() {
    let screen = Screen::open("legion-control", "control", "leader_attached=true").await;
    screen.tap("2").await;
    screen.tap("+1:").await;
    let results = screen.results.borrow();
    assert_eq!(
        results.iter().map(|result| result.get("outcome").text()).collect::<Vec<_>>(),
        ["halt", "free"]
    );
    assert_eq!(results[1].get("dice").items(), [Data::from(2)]);
}

#[wasm_bindgen_test]
async fn a_deck_runs_down_and_is_reshuffled() {
    let screen = Screen::open("courage-cards", "courage_check", "").await;
    for left in (1..=36).rev() {
        assert!(screen.text(".need").starts_with(&format!("1 card of {left}:")));
        screen.tap("Draw").await;
    }
    let fails =
        screen.results.borrow().iter().filter(|result| result.at("inputs.card").text() == "fail").count();
    assert_eq!(fails, 12);
    assert!(screen.text(".need").starts_with("1 card of 36:"));
}

#[wasm_bindgen_test]
async fn a_test_that_is_not_due_says_why() {
    let screen = Screen::open("star-frontiers", "morale", "figures_lost=0").await;
    assert!(screen.text(".headline").contains("Decided by:"));
    assert!(!screen.text(".decides").is_empty());
}

#[wasm_bindgen_test]
async fn bad_settings_are_named_and_the_rest_still_works() {
    let screen = Screen::open("pike-and-shot", "moral", "grade=<b>&unsupported=1").await;
    let head = screen.text(".system-head");
    assert!(head.contains("not \"<b>\"") && head.contains("Did you mean \"morale\""), "{head}");
    assert_eq!(screen.text(".need"), "2D6, need 8+: 42% to pass");
    screen.tap("Sheet").await;
    assert!(screen.text(".sheet .modifiers").contains("Brigadier attached+1"));
}
