//! The app's addresses. They are hashes, so any static host and any folder works.

use std::borrow::Cow;
use std::fmt;

use percent_encoding::percent_decode_str;
use yew::AttrValue;
use yew::html::IntoPropValue;

use crate::data::Text;
use crate::rules::SystemId;
use crate::store::GameId;

/// A page of the app. It displays as its hash, and can be given to a link as its `href`.
///
/// ```
/// use steady::ui::Route;
/// let route = Route::parse("#/s/fubar/sheet");
/// assert_eq!(route, Route::Sheet("fubar".into()));
/// assert_eq!(route.to_string(), "#/s/fubar/sheet");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Form(FormAddress),
    Sheet(SystemId),
    /// The list of a system's house rules, or the form for one topic.
    HouseRules {
        system: SystemId,
        topic: Option<Text>,
    },
    /// The odds explorer, with the input that it varies and the field that it follows.
    Explorer {
        form: FormAddress,
        varied: Option<Text>,
        followed: Option<Text>,
    },
    Games,
    /// The way to a new game, of a system that may be still to pick.
    NewGame(Option<SystemId>),
    Game(GameId),
    /// A game's battle report.
    Report(GameId),
    /// A game's rosters, for printing.
    Rosters(GameId),
    /// The pack editor, on this draft or else on the last.
    Editor(Option<SystemId>),
    /// The builder: its starters, or one step of a draft, for one of its tests.
    Builder {
        draft: Option<SystemId>,
        step: Option<Text>,
        test: Option<Text>,
    },
    /// The manual: its list of pages, or one of them.
    Help {
        page: Option<Text>,
        section: Option<Text>,
    },
    /// The page that gives a club the code for its site.
    EmbedBuilder(Option<SystemId>),
    /// The way in for a pasted link or a file.
    Open,
    /// The camera, for QR codes.
    Scan,
    /// Rules or a game that someone has shared, by their token.
    Shared(Text),
    NotFound,
}

/// A form with its values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormAddress {
    pub system: SystemId,
    /// The action's id. Without one it is the system's first.
    pub action: Option<Text>,
    /// The values, as [`read_query`](crate::rules::read_query) takes them.
    pub query: String,
}

impl FormAddress {
    pub fn new(system: &SystemId, action: &str, query: String) -> FormAddress {
        FormAddress { system: system.clone(), action: Some(action.into()), query }
    }
}

impl Route {
    /// Stands in the explorer's address for a part that is left out before one that is given.
    const SKIPPED: &str = "-";
    /// The builder's first page.
    pub const STARTERS: Route = Route::Builder { draft: None, step: None, test: None };

    /// A system's first form, as it opens.
    pub fn system(system: &SystemId) -> Route {
        Route::Form(FormAddress { system: system.clone(), action: None, query: String::new() })
    }

    /// The list of a system's house rules.
    pub fn house_rules(system: &SystemId) -> Route {
        Route::HouseRules { system: system.clone(), topic: None }
    }

    /// The builder's first step for a draft.
    pub fn builder(draft: &SystemId) -> Route {
        Route::Builder { draft: Some(draft.clone()), step: None, test: None }
    }

    /// The page that a hash names.
    pub fn parse(hash: &str) -> Route {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let parts: Vec<_> = path.split('/').filter(|part| !part.is_empty()).map(decode).collect();
        let parts: Vec<&str> = parts.iter().map(|part| &**part).collect();
        let part = |place: usize| parts.get(place).map(|part| Text::from(*part));
        let form =
            |system: &str, action| FormAddress { system: system.into(), action, query: decode(query).into() };
        match parts[..] {
            [] => Route::Home,
            ["s", system, "sheet"] => Route::Sheet(system.into()),
            ["s", system, "house", ..] => Route::HouseRules { system: system.into(), topic: part(3) },
            ["s", system, "explore", ..] => Route::Explorer {
                form: form(system, part(3)),
                varied: part(4).filter(|varied| **varied != *Route::SKIPPED),
                followed: part(5),
            },
            ["s", system] | ["s", system, _] => Route::Form(form(system, part(2))),
            ["games"] => Route::Games,
            ["games", "new"] => Route::NewGame(None),
            ["games", "new", system, ..] => Route::NewGame(Some(system.into())),
            ["games", game, "report"] => Route::Report(game.into()),
            ["games", game, "rosters"] => Route::Rosters(game.into()),
            ["games", game, ..] => Route::Game(game.into()),
            ["editor", ..] => Route::Editor(parts.get(1).copied().map(SystemId::from)),
            ["build", ..] => Route::Builder {
                draft: parts.get(1).copied().map(SystemId::from),
                step: part(2),
                test: part(3),
            },
            ["help", ..] => Route::Help { page: part(1), section: part(2) },
            ["embed"] => Route::EmbedBuilder(
                query.split('&').find_map(|pair| pair.strip_prefix("system=")).map(SystemId::from),
            ),
            ["open", ..] => Route::Open,
            ["scan"] => Route::Scan,
            ["share", ..] => Route::Shared(part(1).unwrap_or_default()),
            _ => Route::NotFound,
        }
    }
}

/// Undoes percent-encoding. What is not validly encoded is left as it is.
fn decode(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8().unwrap_or(text.into())
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (parts, query): (&[Option<&str>], &str) = match self {
            Route::Home => return f.write_str("#/"),
            Route::Form(FormAddress { system, action, query }) => {
                (&[Some("s"), Some(system), action.as_deref()], query)
            }
            Route::Sheet(system) => (&[Some("s"), Some(system), Some("sheet")], ""),
            Route::HouseRules { system, topic } => {
                (&[Some("s"), Some(system), Some("house"), topic.as_deref()], "")
            }
            Route::Explorer { form: FormAddress { system, action, query }, varied, followed } => {
                let varied = varied.as_deref().or(followed.as_ref().map(|_| Route::SKIPPED));
                (
                    &[
                        Some("s"),
                        Some(system),
                        Some("explore"),
                        action.as_deref(),
                        varied,
                        followed.as_deref(),
                    ],
                    query,
                )
            }
            Route::Games => (&[Some("games")], ""),
            Route::NewGame(system) => (&[Some("games"), Some("new"), system.as_deref()], ""),
            Route::Game(game) => (&[Some("games"), Some(game.as_str())], ""),
            Route::Report(game) => (&[Some("games"), Some(game.as_str()), Some("report")], ""),
            Route::Rosters(game) => (&[Some("games"), Some(game.as_str()), Some("rosters")], ""),
            Route::Editor(draft) => (&[Some("editor"), draft.as_deref()], ""),
            Route::Builder { draft, step, test } => {
                (&[Some("build"), draft.as_deref(), step.as_deref(), test.as_deref()], "")
            }
            Route::Help { page, section } => (&[Some("help"), page.as_deref(), section.as_deref()], ""),
            Route::EmbedBuilder(None) => (&[Some("embed")], ""),
            Route::EmbedBuilder(Some(system)) => return write!(f, "#/embed?system={system}"),
            Route::Open => (&[Some("open")], ""),
            Route::Scan => (&[Some("scan")], ""),
            Route::Shared(token) => (&[Some("share"), Some(token)], ""),
            Route::NotFound => (&[Some("nowhere")], ""),
        };
        f.write_str("#")?;
        for part in parts.iter().map_while(|part| *part) {
            write!(f, "/{part}")?;
        }
        if query.is_empty() { Ok(()) } else { write!(f, "?{query}") }
    }
}

impl IntoPropValue<Option<AttrValue>> for Route {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.to_string().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_address_reads_back_as_it_was_written() {
        for hash in [
            "#/",
            "#/s/fubar",
            "#/s/fubar/activate?grade=raw&cover=true",
            "#/s/fubar/sheet",
            "#/s/fubar/house",
            "#/s/fubar/house/actions.activate.target",
            "#/s/fubar/explore",
            "#/s/fubar/explore/activate/grade?cover=true",
            "#/s/fubar/explore/activate/-/hits",
            "#/s/fubar/explore/activate/grade/-",
            "#/games",
            "#/games/new",
            "#/games/new/fubar",
            "#/games/my2wsb9r665975",
            "#/editor",
            "#/editor/my-game",
            "#/build",
            "#/build/my-game/dice/morale",
            "#/help/games/turns",
            "#/embed",
            "#/embed?system=fubar",
            "#/open",
            "#/scan",
            "#/share/1abc_-",
        ] {
            let route = Route::parse(hash);
            assert_ne!(route, Route::NotFound, "{hash}");
            assert_eq!(route.to_string(), hash);
        }
    }

    #[test]
    fn stray_slashes_and_encoding_make_no_difference() {
        assert_eq!(Route::parse(""), Route::Home);
        assert_eq!(Route::parse("#//s/pike%2Dand%2Dshot/"), Route::system(&"pike-and-shot".into()));
        assert_eq!(Route::parse("#/s/a/b?x%3D1&y=%ZZ").to_string(), "#/s/a/b?x=1&y=%ZZ");
    }

    #[test]
    fn any_other_address_is_not_found() {
        for hash in ["#/s", "#/s/a/b/c", "#/embed/x", "#/%E0%A4%A", "#/nowhere"] {
            assert_eq!(Route::parse(hash), Route::NotFound, "{hash}");
        }
    }
}
