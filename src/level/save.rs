//! A level's game as text: `VERSION.level.LEVEL.SEED.ACTIONS.CHECK`.
//!
//! An action is a capital and then digits of base 32, two to a cell. `U`, `D`, `L` and `R` swap a
//! cell with the one that way; `H` hits cells; `P` places, with one more digit for the special.
//! Version 2 adds `F`, a free swap with one more digit for the way; `S`, a shuffle; and `M`, so many more moves.

use super::{Action, Level, LevelGame, PieceKind, file};
use crate::board::SIDES;
use crate::notation::sealed;
use crate::{Cell, Error, Result};

/// In the order of [`SIDES`].
const WAYS: [char; 4] = ['U', 'D', 'L', 'R'];
const BASE: u32 = 32;

impl LevelGame {
    /// The seed and the actions, as one line of ASCII that is safe in a link. It holds no score.
    /// A [reseeded](Self::reseeded) copy has no save, and gives an empty text.
    pub fn save(&self) -> String {
        self.try_save().unwrap_or_default()
    }

    /// As [`save`](Self::save), with an error for a reseeded copy.
    pub fn try_save(&self) -> Result<String> {
        if self.is_reseeded() {
            return Err(Error::Reseeded);
        }
        let version = self.actions().iter().map(version_of).max().unwrap_or("1");
        let mut text = format!("{version}.level.{}.{}.", self.level().mark(), self.seed());
        self.actions().iter().for_each(|action| write(&mut text, action));
        Ok(sealed::seal(&text))
    }
}

fn version_of(action: &Action) -> &'static str {
    match action {
        Action::Swap { .. } | Action::Hit { .. } | Action::Place { .. } => "1",
        _ => "2",
    }
}

impl Level {
    /// Replays a [save](LevelGame::save) by the rules, so that its score can be trusted.
    /// [`LevelGame::actions`] shows any booster that it used.
    pub fn resume(&self, save: &str) -> Result<LevelGame> {
        let body = sealed::open_save(save, "1").or_else(|refusal| match refusal {
            Error::SaveVersion { .. } => sealed::open_save(save, "2"),
            other => Err(other),
        })?;
        let (version, mark, seed, mut rest) = parts(body)?;
        if mark != self.mark() {
            return Err(Error::SaveOfOtherLevel);
        }
        let mut game = self.start(seed);
        while let Some(after_capital) = rest.get(1..) {
            let digits = after_capital.find(|sign: char| sign.is_ascii_uppercase());
            let (text, later) = rest.split_at(digits.map_or(rest.len(), |digits| digits + 1));
            let action = game.actions().len() + 1;
            game.act(read(text).filter(|one| version_of(one) <= version).ok_or(Error::BrokenSave)?)
                .map_err(|_| Error::IllegalSave { action })?;
            rest = later;
        }
        if rest.is_empty() { Ok(game) } else { Err(Error::BrokenSave) }
    }

    /// Tells one level from another, whatever its file's spacing, order of keys, name or hint.
    fn mark(&self) -> String {
        format!("{:08x}", sealed::hash(&file::write(&self.design, false)))
    }
}

fn parts(body: &str) -> Result<(&str, &str, u32, &str)> {
    match body.splitn(5, '.').collect::<Vec<_>>()[..] {
        [version @ ("1" | "2"), "level", mark, seed, actions] => {
            Ok((version, mark, seed.parse().map_err(|_| Error::BrokenSave)?, actions))
        }
        ["1", "swap", ..] => Err(Error::SaveOfOtherLevel),
        _ => Err(Error::BrokenSave),
    }
}

fn write(text: &mut String, action: &Action) {
    let digits_of = |cells: &[Cell], more: Option<usize>| -> Vec<usize> {
        cells.iter().flat_map(|cell| [cell.row, cell.col].map(usize::from)).chain(more).collect()
    };
    let way = |a: Cell, b| SIDES.iter().position(|&side| a.moved(side) == b);
    let (capital, digits) = match *action {
        Action::Swap { a, b } => (WAYS[way(a, b).unwrap_or(0)], digits_of(&[a], None)),
        Action::SwapFreely { a, b } => ('F', digits_of(&[a], way(a, b))),
        Action::Hit { ref cells } => ('H', digits_of(cells, None)),
        Action::Place { cell, kind } => {
            ('P', digits_of(&[cell], PieceKind::SPECIALS.iter().position(|&one| one == kind)))
        }
        Action::Shuffle => ('S', Vec::new()),
        Action::AddMoves { moves } => {
            let places = (0..=moves.ilog(BASE)).rev();
            ('M', places.map(|place| (moves / BASE.pow(place) % BASE) as usize).collect())
        }
    };
    text.push(capital);
    text.extend(digits.into_iter().filter_map(|digit| char::from_digit(digit as u32, BASE)));
}

fn read(text: &str) -> Option<Action> {
    let mut signs = text.chars();
    let capital = signs.next()?;
    let digits: Vec<u16> =
        signs.map(|sign| Some(sign.to_digit(BASE)? as u16)).collect::<Option<_>>()?;
    let (cells, odd) = digits.as_chunks();
    let cells: Vec<_> = cells.iter().map(|&[row, col]| Cell::new(row, col)).collect();
    Some(match (capital, &cells[..], odd) {
        ('H', _, []) => Action::Hit { cells },
        ('P', &[cell], &[kind]) => {
            Action::Place { cell, kind: *PieceKind::SPECIALS.get(usize::from(kind))? }
        }
        ('F', &[a], &[way]) => Action::SwapFreely { a, b: a.moved(*SIDES.get(usize::from(way))?) },
        ('S', [], []) => Action::Shuffle,
        ('M', ..) => Action::AddMoves { moves: u32::from_str_radix(&text[1..], BASE).ok()? },
        (_, &[a], []) => {
            Action::Swap { a, b: a.moved(SIDES[WAYS.iter().position(|&way| way == capital)?]) }
        }
        _ => return None,
    })
}
