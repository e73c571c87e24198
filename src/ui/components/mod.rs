//! The pieces that several screens share.

mod buttons;
mod change_list;
pub mod chart;
mod choice;
mod club_page;
mod copy_button;
mod dialog;
mod download_button;
mod file_picker;
mod fold;
mod marks;
mod notice;
mod prose;
mod qr_code;
mod system_notices;
mod text_box;
mod tick;

pub use buttons::{button, button_of_class, link_button, primary_button, primary_link_button};
pub use change_list::{ChangeList, cautions_notice, cautions_under};
pub use choice::{
    Chips, Choice, ChoiceGroup, Dropdown, Select, Selection, chip, chip_row, chips, chips_of_class, dropdown,
};
pub use club_page::ClubPage;
pub use copy_button::CopyButton;
pub use dialog::Dialog;
pub use download_button::DownloadButton;
pub use file_picker::FilePicker;
pub use fold::Fold;
pub use marks::{mark_badge, mark_note, mark_tags};
pub use notice::{DeadEnd, Problem, notice, problem};
pub use prose::{h1, h2, lede, paragraph};
pub use qr_code::QrCode;
pub use system_notices::{SystemWarnings, no_such_system};
pub use text_box::TextBox;
pub use tick::{Tick, tick, tick_with};
