//! A report as plain text. Nothing in it is lined up, so it reads the same in any font.

use std::fmt::{self, Formatter};

use super::battle::{BattleReport, SideReport, TurnReport};
use super::whole::Report;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "{}\n{}", self.title, self.subtitle)?;
        if let Some(caveat) = self.caveat {
            writeln!(f, "{caveat}")?;
        }
        if self.briefing.is_some() || !self.modifiers.is_empty() {
            heading(f, "Briefing")?;
        }
        if let Some(briefing) = &self.briefing {
            writeln!(f, "{briefing}")?;
        }
        for modifier in &self.modifiers {
            writeln!(f, "- {modifier}")?;
        }
        for battle in &self.battles {
            if self.is_campaign() {
                writeln!(f, "\n=== BATTLE {} ===", battle.number)?;
            }
            result(f, battle)?;
            self.chart(f, battle)?;
            forces(f, battle)?;
            for turn in &battle.turns {
                self.turn(f, turn)?;
            }
            losses(f, battle)?;
        }
        Ok(())
    }
}

impl Report {
    /// "Turn 3: Red 21, Blue 18".
    fn chart(&self, f: &mut Formatter, battle: &BattleReport) -> fmt::Result {
        if !battle.has_strengths() {
            return Ok(());
        }
        heading(f, &self.chart_heading())?;
        for (place, moment) in battle.moments().enumerate() {
            let figure = |side: &SideReport| format!("{} {}", side.name, side.strengths[place].in_good_order);
            let figures: Vec<String> = battle.sides.iter().map(figure).collect();
            if place > 0 {
                write!(f, "{} ", self.turn_noun)?;
            }
            writeln!(f, "{moment}: {}", figures.join(", "))?;
        }
        Ok(())
    }

    fn turn(&self, f: &mut Formatter, turn: &TurnReport) -> fmt::Result {
        heading(f, &format!("{} {}", self.turn_noun, turn.number))?;
        if turn.passages.is_empty() && turn.comments.is_empty() {
            writeln!(f, "{}", TurnReport::QUIET)?;
        }
        for passage in &turn.passages {
            writeln!(f, "{}: {}", passage.side, passage.text)?;
        }
        for (place, comment) in turn.comments.iter().enumerate() {
            if place > 0 || !turn.passages.is_empty() {
                writeln!(f)?;
            }
            for line in comment.text.lines() {
                writeln!(f, "> {line}")?;
            }
        }
        Ok(())
    }
}

fn heading(f: &mut Formatter, words: &str) -> fmt::Result {
    writeln!(f, "\n{}", words.to_ascii_uppercase())
}

fn result(f: &mut Formatter, battle: &BattleReport) -> fmt::Result {
    heading(f, "Result")?;
    writeln!(f, "{}", battle.result)?;
    if let Some(how) = &battle.how {
        writeln!(f, "{how}")?;
    }
    for side in battle.sides.iter().filter(|side| !side.standing.is_empty()) {
        writeln!(f, "- {}: {}", side.name, side.standing.join("; "))?;
    }
    Ok(())
}

/// A forum drops the spaces that start a line, so dashes show how deep a formation lies.
fn forces(f: &mut Formatter, battle: &BattleReport) -> fmt::Result {
    heading(f, "Forces")?;
    for (place, side) in battle.sides.iter().enumerate() {
        if place > 0 {
            writeln!(f)?;
        }
        for formation in &side.forces {
            writeln!(f, "{}{}{}", "- ".repeat(formation.depth), formation.name, formation.particulars())?;
        }
    }
    Ok(())
}

fn losses(f: &mut Formatter, battle: &BattleReport) -> fmt::Result {
    heading(f, "Losses")?;
    for (place, side) in battle.sides.iter().enumerate() {
        if place > 0 {
            writeln!(f)?;
        }
        writeln!(f, "{}", side.name)?;
        if side.losses.is_empty() {
            writeln!(f, "- {}", SideReport::UNHURT)?;
        }
        for line in &side.losses {
            writeln!(f, "- {line}")?;
        }
    }
    Ok(())
}
