//! What is kept, and the policy for it.
//!
//! A screen takes the [`Store`] from its context, calls one method for one thing that the player does, and shows
//! what comes back. It never names a key. Every read goes through to storage, so it sees what other tabs have done.
//!
//! | Accessor | Its job |
//! |---|---|
//! | [`Store::systems`] | Lists the systems, and opens one as a [`System`]: its rules, and the [`Warning`]s to show with them |
//! | [`Store::house_rules`] | Saves, removes and undoes house rules, and keeps what is entered in their forms |
//! | [`Store::drafts`] | Keeps the editor's text as it is typed, and saves, replaces and removes the player's own systems |
//! | [`Store::sharing`] | Makes a link and a file, and previews, accepts and undoes what others send |
//! | [`Store::games`] | Starts, lists, opens, changes, deletes, recovers, shares, merges, exports and imports games. A screen holds an open one as a [`Save`]. |
//! | [`Store::scenarios`] | Saves a game's set-up as a scenario, starts games from one, and gives the forms for a game's own modifiers |
//! | [`Store::preferences`] | Pinned and recent systems, whose dice lead, and each game's [`GameView`] |
//! | [`Store::forms`] | The state of a quick roll, for this tab alone |
//!
//! # When storage is full or blocked
//!
//! A write never fails for lack of room. It answers with a [`Kept`], and a screen says "Saved" only for
//! [`Kept::Saved`]. Otherwise the whole write waits in memory, where every read sees it, and storage is as it was.
//! What waits is stored after the next write that fits, or on [`Store::retry`]. While [`Store::has_unsaved`] holds, the
//! page should say so and ask before it closes. An `Err` always means that nothing has changed.
//!
//! # Other tabs
//!
//! On the window's `storage` event, read again whatever is on screen, and call [`Games::catch_up`] for an open game.
//! Call [`Store::retry`] there too, since the other tab may have freed some room.
//!
//! # Without the checker
//!
//! A store that is built without a [`Checker`] opens the built-in systems, and keeps the values that a player taps in
//! their forms. For anything more it answers [`OpenError::NeedsChecker`]. The page then loads the full app, and passes
//! [`Store::unsaved`] to the new store's [`Store::take_unsaved`].
//!
//! The browser, the clock and chance are all passed in, as [`Parts`].

mod catalogue;
mod environment;
mod forms;
mod game_view;
mod games;
mod handle;
mod keys;
mod preferences;
mod records;
mod scenarios;
mod sharing;
mod storage;

pub use catalogue::{
    BuiltInPacks, Checker, CopiedHouseRules, Draft, DraftStatus, DraftSummary, Drafts, Edited, HouseRules,
    HouseRulesError, HouseRulesUndo, OpenError, Revised, SaveError, StoppedHouseRules, System, SystemSummary,
    Systems, Warning, by_period,
};
pub use environment::Environment;
pub use forms::Forms;
pub use game_view::{GameView, ViewChange};
pub use games::{
    Added, Arrival, ChangeError, Contribution, Damage, Damaged, Dispatch, ExportedFile, FileError,
    GAME_TOKEN_START, GameId, GameImport, GameSummary, Games, GoodPart, Imported, ListedGame, MAX_FILE_BYTES,
    OpenGameError, ParcelError, Player, Recipient, RulesFate, RulesImport, RulesKind, Save, SharingState,
    Update, Welcome,
};
pub use handle::{Parts, Store};
pub use preferences::{Dice, MAX_PLAYER_NAME_LENGTH, Preferences};
pub use records::Unreadable;
pub use scenarios::Scenarios;
pub use sharing::{
    Accepted, Answered, Caught, Consequences, Gathering, Offer, OfferError, OfferUndo, PIECE_TOKEN_START,
    Share, ShareError, Sharing, Standing, code_texts,
};
pub use storage::{Kept, MemoryStorage, Refusal, Storage};
