//! The odds explorer, at `#/s/<system>/explore/<action>/<input varied>/<field shown>?<inputs>`.

mod chart;
mod exploration;
mod page;
mod question_view;
mod repeating;
mod table;
mod varying;

pub use page::ExplorerPage;
