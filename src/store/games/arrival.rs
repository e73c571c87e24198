//! Looking at a game that has been shared, and then joining it or merging it.

use std::rc::Rc;

use super::id::GameId;
use super::other_phones::Player;
use super::parcel::{MAX_EVENTS, Parcel, ParcelError};
use super::save::Save;
use super::saved_games::{Added, Games, OpenGameError};
use super::sealing::lines_of;
use super::sending::split;
use crate::data::Text;
use crate::game::{Author, Event, EventId, Game, GameReader, MAX_SIDES, MAX_UNITS, latest_among};

/// How many of each player's latest actions are named.
const MOST_NAMED: usize = 5;

/// What a link would do here. Nothing is stored until [`Games::take_in`].
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub from: Author,
    /// The game as it would be.
    pub game: Rc<Game>,
    /// The game as it is, if this browser has it.
    pub here: Option<Save>,
    /// What is new, from each phone that has anything.
    pub news: Vec<Contribution>,
    /// Whether the sender's app has another version of the game's built-in pack.
    pub is_pack_different: bool,
    /// The latest events that the sender is seen to hold.
    sender_holds: Vec<EventId>,
}

/// What one player has done that is new here.
#[derive(Clone, Debug, PartialEq)]
pub struct Contribution {
    pub player: Option<Text>,
    pub actions: usize,
    /// The labels of the latest few, the latest first.
    pub latest: Vec<Text>,
    device: Text,
}

/// What a game's page says as it opens after a join or a merge.
#[derive(Clone, Debug, PartialEq)]
pub struct Welcome {
    pub id: GameId,
    pub has_joined: bool,
    pub news: Vec<Contribution>,
    pub is_pack_different: bool,
}

impl Games<'_> {
    pub fn preview(&self, token: &str) -> Result<Arrival, ParcelError> {
        let environment = &*self.records.environment;
        let parcel = Parcel::read(environment, token)?;
        let (label, title) = (&parcel.label, parcel.label.title.clone());
        let here = match self.find(&label.game).map(|id| self.open(&id)) {
            Some(Ok(save)) => Some(save),
            Some(Err(OpenGameError::Damaged(damaged))) if !label.after.is_empty() => {
                return Err(ParcelError::OwnSaveDamaged(damaged));
            }
            None | Some(Err(_)) => None,
        };
        let (mut reader, known) = match here.as_ref().map(|save| &*save.game) {
            Some(game) => (GameReader::having(game), split(game, &game.held_with(&label.after)).0),
            None if label.after.is_empty() => (GameReader::default(), Vec::new()),
            None => return Err(ParcelError::GameMissing { title }),
        };
        if label.after.iter().any(|id| known.iter().rev().all(|event| event.id != *id)) {
            return Err(ParcelError::EventsMissing { title });
        }

        let lines = parcel.lines(&lines_of(self.records, known))?;
        let mut sender_holds = label.after.clone();
        for (index, line) in lines.lines().enumerate() {
            let record = environment.parse_json(line).ok_or(ParcelError::Garbled)?;
            if index > MAX_EVENTS {
                return Err(TOO_MANY_EVENTS);
            } else if index > 0 || !label.after.is_empty() {
                sender_holds.push(reader.read_event(&record)?);
            } else if here.is_none() {
                reader.read_heading(&record)?;
            }
        }
        let game = within_limits(reader.finish().map_err(|unfinished| unfinished.error)?)?;
        if game.heading.id.as_ref() != Some(&label.game) {
            return Err(ParcelError::Garbled);
        }
        Ok(Arrival {
            from: label.from.clone(),
            news: contributions(&game, here.as_ref().map(|save| &*save.game), &label.from),
            is_pack_different: label
                .pack
                .zip(self.built_in_checksum(&game))
                .is_some_and(|(theirs, ours)| theirs != ours),
            sender_holds: latest_of(&game, &sender_holds),
            game: Rc::new(game),
            here,
        })
    }

    /// Joins the game, or merges it with the one that is here. The player's own rules are left alone.
    pub fn take_in(&self, arrival: &Arrival) -> Result<Added, ParcelError> {
        let address = || self.find(arrival.game.heading.id.as_ref()?);
        let is_here = || address().is_some_and(|id| self.open(&id).is_ok());
        let added = match arrival.here.clone() {
            Some(save) => self.merge(save, arrival.game.clone()).ok_or(ParcelError::Outdated)?,
            None if is_here() => return Err(ParcelError::Outdated),
            None => self.add(arrival.game.clone()),
        };
        self.change_sharing_record(added.save.id(), &|record| {
            let is_sender = |player: &mut Player| player.author.device == arrival.from.device;
            let mut holds = arrival.sender_holds.clone();
            // An older link may come after a newer one.
            holds.extend(record.players.extract_if(.., is_sender).flat_map(|player| player.holds));
            record
                .players
                .push(Player { author: arrival.from.clone(), holds: latest_of(&arrival.game, &holds) });
        });
        self.memory.welcome.set(Some(Welcome {
            id: added.save.id().clone(),
            has_joined: arrival.here.is_none(),
            news: arrival.news.clone(),
            is_pack_different: arrival.is_pack_different,
        }));
        Ok(added)
    }

    /// What there is to say of a game that has just been joined or merged. It is given once.
    pub fn take_welcome(&self, id: &GameId) -> Option<Welcome> {
        self.memory.welcome.take().filter(|welcome| welcome.id == *id)
    }

    /// Merges a game from a file with the same game here, if it is here, and says how many events that gains.
    pub(super) fn merge_from_file(&self, game: &Game) -> Option<Result<(Added, usize), ParcelError>> {
        let save = self.open(&self.find(game.heading.id.as_ref()?)?).ok()?;
        let (mut reader, gained) =
            (GameReader::having(&save.game), game.events_missing_from(&save.game).count());
        let merge = || {
            reader.take_in(&mut game.events().iter())?;
            let merged = within_limits(reader.finish().map_err(|unfinished| unfinished.error)?)?;
            Ok((self.merge(save, Rc::new(merged)).ok_or(ParcelError::Outdated)?, gained))
        };
        Some(merge())
    }

    /// Stores a game that has all of a save's events in its place, unless another tab has changed that meanwhile.
    fn merge(&self, mut save: Save, merged: Rc<Game>) -> Option<Added> {
        if self.catch_up(&mut save).is_some() {
            return None;
        }
        let earlier = std::mem::replace(&mut save.game, merged);
        let has_news = save.game.events().len() > earlier.events().len();
        if has_news && let Ok(system) = self.systems.open_for(&save.game) {
            let game = Rc::make_mut(&mut save.game);
            self.sign(game);
            game.pass_over_idle_endings(&system.rules);
            game.check_sides_since(&earlier, &system.rules);
        }
        save.write_events_missing_from(self.records, &earlier);
        self.claim(&mut save);
        let kept = self.restore(save.id()).and(self.note_how_kept(&save));
        Some(Added { save, kept })
    }
}

const TOO_MANY_EVENTS: ParcelError = ParcelError::TooLarge("50,000 actions");

/// Two phones may each have filled a game, so it may have twice as much as one phone can add.
fn within_limits(game: Game) -> Result<Game, ParcelError> {
    let board = game.board();
    if game.events().len() > MAX_EVENTS {
        Err(TOO_MANY_EVENTS)
    } else if board.units().len() > 2 * MAX_UNITS || board.sides().len() > 2 * MAX_SIDES {
        Err(ParcelError::TooLarge("2,000 units and 16 sides"))
    } else {
        Ok(game)
    }
}

/// The latest of the events that someone has, who has these.
fn latest_of(game: &Game, ids: &[EventId]) -> Vec<EventId> {
    latest_among(split(game, &game.held_with(ids)).0.into_iter())
}

fn contributions(game: &Game, earlier: Option<&Game>, sender: &Author) -> Vec<Contribution> {
    let fresh: Vec<&Event> = match earlier {
        Some(earlier) => game.events_missing_from(earlier).map(|(_, event)| event).collect(),
        None => game.events().iter().collect(),
    };
    let authors = game.authors();
    let mut all: Vec<Contribution> = Vec::new();
    for event in fresh.into_iter().rev().filter(|event| !event.is_upkeep()) {
        // Those of format 1 were made on the phone that first shared the game, which is most likely the sender's.
        let device = event.device().unwrap_or(&sender.device);
        let place = all.iter().position(|known| known.device == *device).unwrap_or_else(|| {
            let mut named = [sender].into_iter().chain(authors.iter().map(|(author, _)| *author));
            let player =
                named.find(|author| author.device == *device).and_then(|author| author.player.clone());
            all.push(Contribution { player, actions: 0, latest: Vec::new(), device: device.clone() });
            all.len() - 1
        });
        let own = &mut all[place];
        own.actions += 1;
        if own.latest.len() < MOST_NAMED {
            own.latest.push(game.label_of(event));
        }
    }
    all
}
