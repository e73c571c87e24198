//! Reading a game's records as far as they are sound.

use std::rc::Rc;

use crate::data::Data;
use crate::game::{Game, GameReader, RecordError, Unfinished};
use crate::store::environment::Environment;

/// What is wrong with a save. It displays as the end of "This game can't be opened: …".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Damage {
    #[error("its text is damaged")]
    Garbled,
    #[error("it is too large")]
    TooLarge,
    #[error("part of it is missing")]
    PartMissing,
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// A game that can't be opened whole.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{damage}")]
pub struct Damaged {
    pub damage: Damage,
    pub good_part: Option<GoodPart>,
}

impl Damaged {
    /// Damage that comes after all of this game.
    pub(super) fn after(game: Game, damage: Damage) -> Damaged {
        Damaged { damage, good_part: Some(GoodPart(Rc::new(game))) }
    }
}

/// A game up to where it is damaged, to show and to pass to [`Games::recover`](super::Games::recover).
#[derive(Clone, Debug, PartialEq)]
pub struct GoodPart(pub Rc<Game>);

impl GoodPart {
    /// As much of a game as could be read, which may be all of it.
    pub(super) fn of(read: Result<Game, Damaged>) -> Option<GoodPart> {
        read.map_or_else(|damaged| damaged.good_part, |game| Some(GoodPart(Rc::new(game))))
    }
}

/// The record on each line of a save's text.
pub fn records_in(environment: &dyn Environment, text: &str) -> impl Iterator<Item = Result<Data, Damage>> {
    let lines = text.split('\n').filter(|line| !line.is_empty());
    lines.map(|line| environment.parse_json(line).ok_or(Damage::Garbled))
}

/// The game that these records make.
pub fn read_game(mut records: impl Iterator<Item = Result<Data, Damage>>) -> Result<Game, Damaged> {
    let mut reader = GameReader::default();
    let read = records.try_for_each(|record| Ok(reader.read_record(&record?)?));
    finish(reader, read)
}

/// The game in a reader, given whether it was fed to the end.
pub fn finish(reader: GameReader, read: Result<(), Damage>) -> Result<Game, Damaged> {
    match (reader.finish(), read) {
        (Ok(game), Ok(())) => Ok(game),
        (Ok(game), Err(damage)) => Err(Damaged::after(game, damage)),
        (Err(Unfinished { error, so_far }), read) => Err(Damaged {
            damage: read.err().unwrap_or(error.into()),
            good_part: so_far.map(Rc::from).map(GoodPart),
        }),
    }
}
