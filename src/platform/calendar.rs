//! Days and times where the player is, in words.

use js_sys::Date;

use super::js;
use crate::data::Data;

/// The app's words are British, and so are its dates.
const LOCALE: &str = "en-GB";

/// The time of day at a moment, as `19:40`. The moment is in milliseconds since 1970 began.
pub fn time_of_day(milliseconds: u64) -> String {
    let moment = Date::new(&(milliseconds as f64).into());
    format!("{:02}:{:02}", moment.get_hours(), moment.get_minutes())
}

/// How many days ago a day such as `2026-01-31` was, if it is one.
pub fn days_since(day: &str) -> Option<i64> {
    const DAY: f64 = 24.0 * 60.0 * 60.0 * 1000.0;
    let today = Date::new_0();
    today.set_hours(12);
    today.set_minutes(0);
    // Rounding evens out a day on which the clocks change.
    Some(((today.get_time() - noon_on(day)?.get_time()) / DAY).round() as i64)
}

/// A day such as `2026-01-31` as "31 Jan 2026", if it is one.
pub fn day_in_words(day: &str) -> Option<String> {
    let format =
        Data::table(vec![("day", "numeric".into()), ("month", "short".into()), ("year", "numeric".into())]);
    Some(noon_on(day)?.to_locale_date_string(LOCALE, &js::from_data(&format)).into())
}

fn noon_on(day: &str) -> Option<Date> {
    Some(Date::new(&format!("{day}T12:00").into())).filter(|noon| !noon.get_time().is_nan())
}
