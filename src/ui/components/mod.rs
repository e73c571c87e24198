//! The pieces that several screens share.

mod buttons;
mod change_list;
pub mod chart;
mod choice;
mod club_page;
mod copy_button;
mod dialog;
mod download_button;
mod fields;
mod file_picker;
mod fold;
mod marks;
mod notice;
mod prose;
mod qr_code;
mod system_notices;
mod text_box;
mod tick;

pub use buttons::{button, button_of_class, link_button, named_button, primary_button, primary_link_button};
pub use change_list::{cautions_notice, cautions_under, change_list, change_list_with};
pub use choice::{Choice, ChoiceGroup, Select, Selection, chip, chip_row, chips, chips_of_class, dropdown};
pub use club_page::ClubPage;
pub use copy_button::copy_button;
pub use dialog::Dialog;
pub use download_button::download_button;
pub use fields::{Typing, fields};
pub use file_picker::file_picker;
pub use fold::Fold;
pub use marks::{mark_badge, mark_note, mark_tags};
pub use notice::{DeadEnd, notice, problem, status_notice, undo_notice};
pub use prose::{h1, h2, lede, paragraph};
pub use qr_code::{qr_code, qr_version};
pub use system_notices::{no_such_system, system_warnings};
pub use text_box::TextBox;
pub use tick::{tick, tick_with};
