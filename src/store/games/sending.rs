//! Making the link that takes a game, or what is new in it, to another phone.

use std::convert::Infallible;

use miniz_oxide::mz_adler32_oxide;

use super::parcel::{Label, Parcel, ParcelError};
use super::save::Save;
use super::saved_games::{ChangeError, Games};
use super::sealing::lines_of;
use crate::data::Text;
use crate::game::{Event, EventId, Game, RowId, latest_among};
use crate::store::storage::Kept;

/// The most of a game's title that a link's label holds, in characters.
const MAX_TITLE_LENGTH: usize = 60;

/// Whom a link is for, which decides what it can leave out.
#[derive(Clone, Debug, PartialEq)]
pub enum Recipient {
    /// The player with this device.
    Player(Text),
    /// Every player who is known to have the game.
    Everyone,
    /// Whoever took in what was last shared.
    UpToLastShare,
    /// Anyone. It holds the whole game.
    Newcomer,
}

/// A link's token, and how much it holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Dispatch {
    pub token: String,
    /// How many of the players' actions it holds, unless it holds the whole game.
    pub actions: Option<usize>,
}

impl Games<'_> {
    /// Readies a game to be shared as it stands, and notes that it has been. From then on it carries its own rules.
    pub fn begin_sharing(&self, save: &mut Save) -> Result<Kept, ChangeError<Infallible>> {
        let rules = self.systems.rules_to_carry(&save.game.heading.system);
        let kept = self.change(save, |game| {
            if !game.board().has_own_rules() {
                game.take_own_rules(&rules);
            }
            game.introduce_player();
            Ok(())
        })?;
        self.change_sharing_record(save.id(), &|record| {
            if has_play_since(&save.game, &record.shared) {
                record.shared_before = std::mem::take(&mut record.shared);
            }
            record.shared = save.game.latest().into();
            record.is_changed = false;
        });
        Ok(kept)
    }

    /// Those whom a link could be for, the likeliest first.
    pub fn recipients(&self, save: &Save) -> Vec<Recipient> {
        let players = self.players(save);
        let mut all = Vec::from_iter((players.len() > 1).then_some(Recipient::Everyone));
        all.extend(players.into_iter().map(|player| Recipient::Player(player.author.device)));
        all.push(Recipient::Newcomer);
        all.extend((!self.last_shared(save).is_empty()).then_some(Recipient::UpToLastShare));
        all
    }

    /// What the recipient has not been seen to hold. Call [`Games::begin_sharing`] first.
    pub fn dispatch(&self, save: &Save, recipient: &Recipient) -> Result<Dispatch, ParcelError> {
        let game = &*save.game;
        let (known, fresh) = split(game, &self.held_by(save, recipient));
        let label = Label {
            game: game.heading.id.clone().unwrap_or_default(),
            title: game.board().name(RowId::Game).chars().take(MAX_TITLE_LENGTH).collect::<String>().into(),
            from: self.signature().author,
            after: latest_among(known.iter().copied()),
            pack: self.built_in_checksum(game),
            is_deflated: false,
        };
        let environment = &*self.records.environment;
        let heading = known.is_empty().then(|| environment.print_json(&game.heading.record()) + "\n");
        let actions = heading.is_none().then(|| fresh.iter().filter(|event| !event.is_upkeep()).count());
        let lines = heading.unwrap_or_default() + &lines_of(self.records, fresh);
        Ok(Dispatch {
            token: Parcel::token(environment, label, &lines_of(self.records, known), &lines)?,
            actions,
        })
    }

    /// For each of a game's events, whether the recipient is taken to have it.
    fn held_by(&self, save: &Save, recipient: &Recipient) -> Vec<bool> {
        let game = &save.game;
        let mut players = self.players(save);
        match recipient {
            Recipient::Player(device) => players.retain(|player| player.author.device == *device),
            Recipient::Everyone => {}
            Recipient::UpToLastShare => return game.held_with(&self.last_shared(save)),
            Recipient::Newcomer => players.clear(),
        }
        let mut held = vec![!players.is_empty(); game.events().len()];
        for player in players {
            held.iter_mut().zip(game.held_with(&player.holds)).for_each(|(by_all, by_one)| *by_all &= by_one);
        }
        held
    }

    /// The game's latest events when it was last shared as other than it now is.
    fn last_shared(&self, save: &Save) -> Vec<EventId> {
        let record = self.sharing_record(save.id()).unwrap_or_default();
        if has_play_since(&save.game, &record.shared) { record.shared } else { record.shared_before }
    }

    /// It tells whether two phones have the same version of a game's pack, unless the game carries that.
    pub(super) fn built_in_checksum(&self, game: &Game) -> Option<i64> {
        let is_carried = game.board().own_rules().is_some_and(|rules| rules.pack.is_some());
        let pack = self.systems.pack(&game.heading.system).ok().filter(|_| !is_carried)?;
        Some(mz_adler32_oxide(1, self.records.environment.print_json(&pack).as_bytes()).into())
    }
}

fn has_play_since(game: &Game, latest: &[EventId]) -> bool {
    split(game, &game.held_with(latest)).1.iter().any(|event| !event.is_upkeep())
}

/// The events that are `held`, and the rest.
pub(super) fn split<'a>(game: &'a Game, held: &[bool]) -> (Vec<&'a Event>, Vec<&'a Event>) {
    let mut held = held.iter();
    game.events().iter().partition(|_| held.next() == Some(&true))
}
