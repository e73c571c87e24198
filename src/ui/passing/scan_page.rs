//! The scanner, at `#/scan`. An app that is installed on an iPhone does not get the camera app's links.

use web_sys::Element;
use yew::prelude::*;

use crate::data::Text;
use crate::platform::camera::{self, CameraError, Scanning};
use crate::platform::location;
use crate::store::{Caught, Gathering, Store};
use crate::ui::Route;
use crate::ui::components::{ClubPage, button, h1, lede, link_button, problem};
use crate::ui::open::route_for_code;

#[derive(PartialEq, Properties)]
pub struct ScanPageProps {
    pub store: Store,
    /// The token of one code among several, if a camera app has led here by that.
    pub piece: Option<Text>,
}

pub enum Message {
    Heard(Result<String, CameraError>),
    TryAgain,
}

#[derive(Default)]
pub struct ScanPage {
    video: NodeRef,
    scanning: Option<Scanning>,
    failure: Option<CameraError>,
    gathering: Gathering,
    /// What was wrong with the latest code.
    refusal: Option<String>,
}

impl Component for ScanPage {
    type Message = Message;
    type Properties = ScanPageProps;

    fn create(context: &Context<Self>) -> Self {
        let mut page = ScanPage::default();
        if let Some(piece) = &context.props().piece {
            page.catch(&context.props().store, &Route::Shared(piece.clone()).to_string());
        }
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Heard(Ok(text)) => self.catch(&context.props().store, &text),
            Message::Heard(Err(error)) => self.failure = Some(error),
            Message::TryAgain => (self.failure, self.scanning) = (None, None),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let caught = self.gathering.progress();
        let progress = match caught.iter().filter(|is_caught| **is_caught).count() {
            0 => "Point the camera at the other phone’s code.".into(),
            so_far => format!("{so_far} of {} codes caught. Hold steady for the rest.", caught.len()),
        };
        html! {
            <ClubPage title="Scan a code" class="scanner">
                { h1("Scan a code") }
                <video ref={&self.video} hidden={self.failure.is_some()} aria-label="What the camera sees" />
                if let Some(failure) = self.failure {
                    { problem(&format!("{failure} Ask for the link or the file instead.")) }
                } else {
                    <div class="codes-caught" aria-hidden="true">
                        for is_caught in &caught {
                            <span class={is_caught.then_some("caught")} />
                        }
                    </div>
                    <p role="status">{ progress }</p>
                }
                if let Some(refusal) = &self.refusal {
                    { problem(refusal) }
                }
                <div class="club-buttons">
                    { link_button("Paste a link or open a file", &Route::Open) }
                    if self.failure.is_some() {
                        { button("Try the camera again", context.link().callback(|_| Message::TryAgain)) }
                    }
                </div>
                { lede("It reads games, house rules and packs. The pictures never leave this device.") }
            </ClubPage>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let (None, Some(video)) = (&self.scanning, self.video.cast::<Element>()) {
            let link = context.link().clone();
            self.scanning = Some(camera::scan(&video, move |heard| link.send_message(Message::Heard(heard))));
        }
    }
}

impl ScanPage {
    fn catch(&mut self, store: &Store, text: &str) {
        self.refusal = None;
        // Back then skips the scanner, which would only catch the same code again.
        match self.gathering.catch(text) {
            Caught::Piece => {}
            Caught::Whole(token) => location::redirect(Route::Shared(token.into())),
            Caught::Damaged => {
                self.refusal = Some("That code is damaged. Ask for it to be shown again.".into())
            }
            Caught::Single => match route_for_code(store, text) {
                Ok(route) => location::redirect(route),
                Err(error) => self.refusal = Some(error.to_string()),
            },
        }
    }
}
