//! What the first load leaves out. Its frame and its forms reach that only through a [`FullApp`].

use yew::prelude::*;

use super::reference::Reference;
use super::visit::Visit;
use crate::store::Store;

/// Draws all that is beyond the list of systems and the forms.
#[derive(Clone, PartialEq)]
pub struct FullApp {
    pub page: Callback<PageWanted, Html>,
    pub reference: Callback<Reference, Html>,
    /// The offer, on a system's page, to take back the shared rules that have just been accepted.
    pub undo_accepting: Html,
}

/// What is needed to draw one of the full app's pages.
pub struct PageWanted {
    pub store: Store,
    pub visit: Visit,
}
