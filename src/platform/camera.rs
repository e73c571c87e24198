//! Reading QR codes from the camera. `web/scanner/` does the work.

use js_sys::{Function, Object};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{host, js};

/// Why there is no picture. It displays as whole sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CameraError {
    #[error(
        "Steady is not allowed to use the camera. You can allow it in the browser’s settings for this site."
    )]
    Refused,
    #[error("This device has no camera that Steady can use.")]
    Absent,
    #[error("The camera is not available. Another app may be using it.")]
    Unavailable,
    #[error("The scanner could not be fetched. Check your connection.")]
    NotFetched,
}

/// The camera is on until this is dropped.
pub struct Scanning {
    stop: Function,
    _listeners: [Closure<dyn Fn(String)>; 2],
}

/// Shows the camera in a `<video>`, and tells `heard` the text of each code, or why it has stopped.
pub fn scan(video: &Element, heard: impl Fn(Result<String, CameraError>) + Clone + 'static) -> Scanning {
    let on_failure = heard.clone();
    let found = Closure::<dyn Fn(String)>::new(move |text| heard(Ok(text)));
    let failed = Closure::<dyn Fn(String)>::new(move |cause: String| {
        on_failure(Err(match &*cause {
            "refused" => CameraError::Refused,
            "absent" => CameraError::Absent,
            "not fetched" => CameraError::NotFetched,
            _ => CameraError::Unavailable,
        }));
    });
    let listener = Object::new();
    js::set_property(&listener, "found", found.as_ref());
    js::set_property(&listener, "failed", failed.as_ref());
    Scanning { stop: host::scan(video, &listener), _listeners: [found, failed] }
}

impl Drop for Scanning {
    fn drop(&mut self) {
        self.stop.call0(&JsValue::UNDEFINED).ok();
    }
}
