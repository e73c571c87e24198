//! The pack format, as written. `docs/pack-format.md` is its manual.
//!
//! Nothing here has been checked beyond its shape. The doc comments become the JSON Schema's descriptions.
//! Empty text means that a key is absent.

use crate::data::{Data, Keyed, Text, Words};

pub use super::formula::{Amount, Formula};
use super::keywords::{Lasts, NoteKind, Owner, TakenBy, Timing, Tone, Total, Whose};
use crate::rules::SystemId;

/// The version of the format that this code reads.
pub const FORMAT: i32 = 1;

macro_rules! pack_records {
    ($($(#[$meta:meta])* pub struct $name:ident $body:tt)*) => {
        crate::records! {$(
            $(#[$meta])*
            #[cfg_attr(feature = "site", derive(schemars::JsonSchema), schemars(default, deny_unknown_fields))]
            pub struct $name $body
        )*}
    };
}

pack_records! {
    /// A game system's morale, activation and disorder rules.
    pub struct Pack {
        /// The version of the pack format: 1.
        pub format: i32,
        /// Lower-case letters, digits and hyphens. Links and saved games use it, so it never changes.
        pub id: SystemId,
        pub name: Text,
        /// The heading that the system is listed under, such as "Ancient".
        pub period: Text,
        /// A line for the list of systems.
        pub summary: Text,
        /// The confirmed title and author.
        pub credit: Text,
        /// Unconfirmed titles, shown as "likely from".
        pub likely: Words,
        /// More words that should find this system.
        pub keywords: Words,
        /// What the pack covers.
        pub covers: Text,
        /// What the player still needs the rulebook for.
        pub needs: Words,
        /// What one row of a roster is called: "unit" unless given.
        pub unit: Text,
        /// Shared definitions, which supply whatever this pack does not give itself.
        pub include: Words,
        /// The facts that the rules do not simply state.
        pub notes: Keyed<Note>,
        /// What a unit remembers.
        pub fields: Keyed<Field>,
        /// Inputs that several actions share. An action takes those that it reads.
        pub inputs: Keyed<Field>,
        /// Named expressions.
        pub values: Keyed<Value>,
        /// Dice other than plain numbered ones.
        pub dice: Keyed<Dice>,
        /// Groups of lines that actions take in with `use`.
        pub lines: Keyed<Keyed<Line>>,
        pub states: Keyed<State>,
        pub actions: Keyed<Action>,
        /// Tables that supply an input, for the player to fill in.
        pub charts: Keyed<Chart>,
        /// Cards that supply an input.
        pub decks: Keyed<Deck>,
        /// Further facts and tables for the sheet.
        pub sections: Keyed<Section>,
        /// Ready-made units.
        pub types: Keyed<UnitType>,
        /// Whether the sides take turns, rather than share each turn.
        pub alternate: bool,
        /// What a turn is called: "Turn" unless given.
        pub turn: Text,
        /// The parts of a turn, in order.
        pub phases: Keyed<Phase>,
        /// The dice or cards that are drawn to say who acts next.
        pub bag: Option<Bag>,
        /// Lines of an order of battle that can be pasted as units.
        pub paste: Keyed<Paste>,
    }

    /// Where a fact comes from, when the rules do not simply state it.
    pub struct Note {
        /// "sourced" (from a public page), "reading" (our choice of two) or "example" (our own value).
        pub kind: Option<NoteKind>,
        pub text: Text,
        /// Who is credited for a sourced fact.
        pub source: Text,
        /// An http or https address.
        pub url: Text,
        /// The paths of the values that make up an example, which the player replaces.
        pub values: Words,
    }

    /// A unit's field or an action's input: a choice with `options`, a number with `min` or `max`, or a flag.
    pub struct Field {
        pub label: Text,
        /// A hint under the label.
        pub text: Text,
        pub note: Words,
        /// Each option's id and label.
        pub options: Keyed<Text>,
        /// 0 unless given.
        pub min: Option<i32>,
        /// 999 unless given.
        pub max: Option<i32>,
        /// False, the first option, or the number nearest to 0, unless given.
        pub default: Data,
        /// The first and last of the numbers that the form offers at one tap.
        pub usual: Vec<i32>,
        /// The rule's own bands for a number: each band's lowest value and its label.
        pub steps: Keyed<Text>,
        /// Whose value it is: "unit" (unless given), "side", "game" or "house".
        pub owner: Owner,
        /// "test" (an input, unless given), "turn", "battle" (a field, unless given) or "campaign".
        pub lasts: Option<Lasts>,
        /// Offered only while this holds. Otherwise a form keeps it at its default.
        pub when: Formula,
        /// The flags that a form clears when this one is ticked, and the other way round.
        pub excludes: Words,
        /// For some of an input's values, what else a form sets when that one is picked.
        pub implies: Keyed<Keyed<Data>>,
        /// The highest number that a form offers.
        pub at_most: Formula,
        /// A field's value at the start of a battle, from the unit's other fields.
        pub start: Formula,
        /// When an input is chosen: "before" the roll (unless given), "after" it, or "either".
        pub timing: Timing,
        /// In a game, fills an input from the unit's own fields.
        pub from_unit: Formula,
        /// In a game, fills an input from the enemy unit's fields.
        pub from_enemy: Formula,
        /// In a game, fills an input with the number of the side's units of which this holds.
        pub from_side: Formula,
        /// As `from_side`, among the units that take the test together, or else its smallest formation.
        pub from_group: Formula,
        /// As `from_side`, among the units directly in its smallest formation, in play or out, less its leaders.
        pub from_formation: Formula,
        /// In a game, ticks a flag when this turns true of the unit. The flag stays for as long as it `lasts`.
        pub from_change: Formula,
        /// In a game, fills an input from `turn`, its number, and `own_turn`, whether it is the unit's side's.
        pub from_turn: Formula,
        /// In a game, fills an input from the fields of a friend that the player picks.
        pub from_friend: Formula,
        /// Which friends can be picked.
        pub among: Formula,
        /// One of the unit's own commanders is picked to begin with.
        pub picks_commander: bool,
    }

    /// A name for an expression.
    pub struct Value {
        pub is: Formula,
        /// Printed with each action that uses the value.
        pub text: Text,
        pub note: Words,
    }

    /// A kind of die.
    pub struct Dice {
        /// What it is called after a number, as in "4D6" or "1 average die".
        pub label: Text,
        /// Printed with each action that throws it.
        pub text: Text,
        pub note: Words,
        /// The faces run from 1 to this.
        pub sides: Option<i32>,
        /// The faces, where they do not simply run from 1.
        pub faces: Vec<i32>,
        /// What each face is worth, in order. A face is worth its number unless given.
        pub points: Vec<i32>,
        /// What a face is worth, as an expression of `face`.
        pub worth: Formula,
        /// The faces that are thrown again.
        pub again: Vec<i32>,
        /// What each face is called. The sheet prints these as a table.
        pub names: Words,
        /// What the points of a pool are called, in the plural: "sixes", "successes".
        pub counts: Text,
    }

    /// A throw or a modifier.
    pub struct Line {
        pub label: Text,
        pub note: Words,
        /// Takes in a shared group of lines at this place.
        pub r#use: Text,
        /// The dice: "2d6", or a named die with an optional count. "!" after them explodes each top face, and "kl2" or
        /// "kh2" keeps the lowest or highest two. With `by`, a table of them.
        pub throw: Amount,
        /// Each die of whose `face` this holds is thrown again, once.
        pub rethrow: Formula,
        /// How many dice, in place of the count in `throw`.
        pub count: Formula,
        /// The amount. With `by`, a table of amounts.
        pub add: Amount,
        /// The name of the choice or number that picks from the table in `throw` or `add`.
        pub by: Text,
        /// The amount counts this many times.
        pub per: Formula,
        /// What the sheet prints after an amount that counts many times: "each" unless given.
        pub per_label: Text,
        /// Declares a flag input with this line's id, and applies the line only when it is ticked.
        pub ask: bool,
        /// The flags that can't be ticked together with this line's.
        pub excludes: Words,
        /// The line applies only while this holds.
        pub when: Formula,
        /// What it is added to: "score" (unless given), "target", "pool" or "nothing".
        pub to: Total,
        /// A starting number, printed without a sign, rather than a modifier.
        pub base: bool,
        /// What the sheet prints for an amount that is worked out.
        pub shown: Text,
        /// Switched off by a house rule.
        pub off: bool,
    }

    /// A condition that a unit can be in.
    pub struct State {
        pub label: Text,
        /// When a unit is in it. Without this, the state is only printed.
        pub when: Formula,
        /// Its effects, how it begins and how it ends.
        pub text: Text,
        /// Its effects in a few words, for a roster's row. `{field}` prints that field's value.
        pub brief: Text,
        pub note: Words,
        /// The unit is out of play.
        pub out: bool,
        /// While this holds, a unit in it is still in good order. Otherwise it counts as shaken.
        pub good_order: Formula,
        /// A unit in it is a leader and not troops, so no strength counts it.
        pub staff: bool,
    }

    /// A test, or a change that needs no dice.
    pub struct Action {
        pub label: Text,
        /// How it works, in a sentence or two.
        pub text: Text,
        pub note: Words,
        /// Further facts, printed under it.
        pub facts: Keyed<Fact>,
        /// Left off the sheet, because it only keeps the books on what is printed elsewhere.
        pub quiet: bool,
        /// Who takes it: "unit" (unless given), "formation" or "side".
        pub owner: TakenBy,
        /// In a game, it is offered only to units of which this holds, or for which it is due.
        pub offer: Formula,
        /// A unit is called to take it once a turn at most.
        pub once_a_turn: bool,
        /// Taking it is the unit's go for the turn, so a game shows the unit as having acted.
        pub activates: bool,
        /// Units that take it together share one throw.
        pub shared_throw: bool,
        /// What the headline's chance is of: "to pass" unless given.
        pub goal: Text,
        /// The values that its form opens on, chosen so that the test is due.
        pub preset: Keyed<Data>,
        /// Sets of values whose needs the form shows side by side.
        pub compare: Keyed<UnitType>,
        /// When it is taken.
        pub triggers: Keyed<Trigger>,
        pub inputs: Keyed<Field>,
        pub values: Keyed<Value>,
        /// The cases in which nothing is thrown. The first that holds decides.
        pub exempt: Keyed<Rule>,
        /// The throws and modifiers.
        pub lines: Keyed<Line>,
        /// The number that the score is compared with, before any lines are added to it.
        pub target: Formula,
        /// What a target that varies is called, as in "Morale Point".
        pub target_label: Text,
        /// Each outcome's highest score minus target, rising, with "up" for the last.
        pub bands: Keyed<Amount>,
        /// Tables of bands, where there are several. The first whose `when` holds is used.
        pub tables: Keyed<Table>,
        /// When the whole throw is void and made again.
        pub again: Keyed<Rule>,
        /// The cases that override the bands. The first that holds decides.
        pub after: Keyed<Rule>,
        /// When the whole test is thrown again, once. The first that applies is the only one taken.
        pub second_chance: Keyed<SecondChance>,
        /// The outcome when there are no bands and nothing in `after` holds.
        pub otherwise: Text,
        /// Changes to the unit on every outcome but an exemption.
        pub set: Keyed<Formula>,
        /// Changes to the enemy unit on every outcome but an exemption.
        pub enemy: Keyed<Formula>,
        pub outcomes: Keyed<Outcome>,
    }

    /// A sentence on the sheet.
    pub struct Fact {
        pub text: Text,
        pub note: Words,
    }

    /// An occasion for an action. Without a condition it is only printed.
    pub struct Trigger {
        pub text: Text,
        pub note: Words,
        /// Fires when this number goes up.
        pub rises: Formula,
        /// Fires when this number goes down.
        pub falls: Formula,
        /// Fires when this turns true.
        pub becomes: Formula,
        /// A condition by which the units of the side, or of the formation, are counted.
        pub counts: Formula,
        /// Fires for them all when that count rises to this, an expression of `units`: how many there are.
        pub reaches: Formula,
        /// Fires as this phase begins.
        pub phase: Text,
        /// Fires only if this holds of the unit afterwards.
        pub when: Formula,
        /// Who must then test: "unit" (unless given), or every unit of its "formation" or its "side".
        pub tests: TakenBy,
        /// Inputs that the occasion settles.
        pub with: Keyed<Formula>,
    }

    /// A case that settles the outcome.
    pub struct Rule {
        pub when: Formula,
        /// The rule's own id unless given.
        pub outcome: Text,
        /// The case in words.
        pub text: Text,
        pub note: Words,
    }

    /// A case in which a test is thrown again, and the second result stands.
    pub struct SecondChance {
        /// Always, unless given.
        pub when: Formula,
        /// The outcomes that are thrown again.
        pub on: Words,
        /// The case in words.
        pub text: Text,
        pub note: Words,
    }

    /// A table of result bands.
    pub struct Table {
        pub label: Text,
        pub note: Words,
        pub when: Formula,
        /// The choice that picks a column, where a band's top is a table of options.
        pub by: Text,
        /// Each outcome's highest score minus target, rising, with "up" for the last.
        pub bands: Keyed<Amount>,
    }

    /// A result of an action.
    pub struct Outcome {
        /// A word or two, for a button.
        pub label: Text,
        /// What the unit must now do.
        pub text: Text,
        pub note: Words,
        /// "good" or "bad" for the acting unit. The headline's chance is that of the good ones.
        pub tone: Option<Tone>,
        /// What the sheet prints for its band, where the top is worked out.
        pub range: Text,
        /// Changes to the unit, each worked out from its values before the action.
        pub set: Keyed<Formula>,
        /// Changes to the enemy unit, each worked out from that unit's fields.
        pub enemy: Keyed<Formula>,
        /// Changes to the commander who gave the order: the friend who fills the first input with `from_friend`.
        pub commander: Keyed<Formula>,
        /// Figures to show with the result.
        pub report: Keyed<Report>,
        /// The action that follows.
        pub then: Text,
        /// The enemy unit takes it too.
        pub then_both: bool,
        /// It follows only if this holds.
        pub then_when: Formula,
        /// Its inputs that this result settles.
        pub with: Keyed<Formula>,
        /// The side's or the game's inputs, as this result leaves them for the next test.
        pub next_test: Keyed<Formula>,
    }

    /// A figure or a remark in a result.
    pub struct Report {
        pub label: Text,
        /// The figure. Without one, the label stands alone.
        pub is: Formula,
        pub when: Formula,
        pub note: Words,
    }

    /// A table that supplies an input from two other values.
    pub struct Chart {
        pub label: Text,
        pub text: Text,
        pub note: Words,
        /// The input that it supplies.
        pub supplies: Text,
        /// It is consulted only while this holds.
        pub when: Formula,
        /// Other charts have taken its place, so it is left out unless house rules have filled it in.
        pub superseded: bool,
        /// The field or input that picks the row.
        pub rows: Text,
        /// The field or input that picks the column.
        pub columns: Text,
        /// Each row's id and lowest value, rising, where a number picks the row.
        pub row_from: Keyed<i32>,
        /// Each column's id and lowest value, rising, where a number picks the column.
        pub column_from: Keyed<i32>,
        /// The values, by row and then by column. Where one is missing, the player gives the input.
        pub cells: Keyed<Keyed<Data>>,
    }

    /// Cards drawn without replacement, and reshuffled when none is left.
    pub struct Deck {
        pub label: Text,
        pub text: Text,
        pub note: Words,
        /// The input that it supplies.
        pub supplies: Text,
        /// The choice that picks which of a card's results is read.
        pub by: Text,
        pub cards: Keyed<Card>,
    }

    /// A kind of card in a deck.
    pub struct Card {
        /// How many the deck has.
        pub count: i32,
        /// The value for each option of the deck's `by`, or the one value where it has none.
        pub gives: Data,
    }

    /// Dice, cards or chits that the units in play put in, and that are drawn to say who acts next. It is refilled when
    /// the turn ends.
    pub struct Bag {
        pub label: Text,
        pub text: Text,
        pub note: Words,
        /// What one is called: "die" unless given.
        pub token: Text,
        /// Whom one calls on: a "unit" (unless given), a "formation" or a "side".
        pub calls: TakenBy,
        /// How many a unit puts in, from its fields: 1 unless given. A formation has the most that any of its units gives.
        pub each: Formula,
        /// Those that are nobody's, such as a card that ends the turn.
        pub extras: Keyed<ExtraToken>,
    }

    /// Something in a bag that calls on nobody.
    pub struct ExtraToken {
        pub label: Text,
        /// What happens when it is drawn.
        pub text: Text,
        /// 1 unless given.
        pub count: Option<i32>,
    }

    /// A part of the sheet that no action or state gives.
    pub struct Section {
        pub label: Text,
        pub text: Text,
        pub note: Words,
        pub facts: Keyed<Fact>,
        /// The headings of a table.
        pub columns: Words,
        /// The rows of a table.
        pub rows: Vec<Words>,
    }

    /// A named set of values.
    pub struct UnitType {
        pub label: Text,
        pub text: Text,
        pub values: Keyed<Data>,
    }

    /// A part of a turn.
    pub struct Phase {
        pub label: Text,
        /// A reminder of what happens in it.
        pub text: Text,
        /// Actions without dice that units take as the phase ends.
        pub run: Words,
        /// Whose units: "all" (unless given), the "active" side's, the "waiting" sides' or the "next" side's.
        pub units: Whose,
    }

    /// A line of an order of battle.
    pub struct Paste {
        pub label: Text,
        /// Words and `{field}` places, with `{_}` for a word to skip and `{name}` last for the rest.
        pub pattern: Text,
        /// A line that fits the pattern.
        pub example: Text,
        /// The unit's other values.
        pub values: Keyed<Data>,
    }
}

impl Bag {
    /// What one of the things in it is called.
    pub fn token_noun(&self) -> &str {
        if self.token.is_empty() { "die" } else { &self.token }
    }
}
