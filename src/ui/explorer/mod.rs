//! The odds explorer, at `#/s/<system>/explore/<action>/<input varied>/<field shown>?<inputs>`.

mod chart;
mod exploration;
mod figure_view;
mod page;
mod repeating;
mod table;
mod varying;

pub use page::ExplorerPage;
