//! A level's game as text: `1.level.LEVEL.SEED.ACTIONS.CHECK`.
//!
//! An action is a capital and then digits of base 32, two to a cell. `U`, `D`, `L` and `R` swap a
//! cell with the one that way; `H` hits cells; `P` places, with one more digit for the special.

use super::{Action, Level, LevelGame, PieceKind};
use crate::board::SIDES;
use crate::notation::sealed;
use crate::{Cell, Error, Result};

const VERSION: &str = "1";
/// In the order of [`SIDES`].
const WAYS: [char; 4] = ['U', 'D', 'L', 'R'];
const BASE: u32 = 32;

impl LevelGame {
    /// The seed and the actions, as one line of ASCII that is safe in a link. It holds no score.
    pub fn save(&self) -> String {
        let mut text = format!("{VERSION}.level.{}.{}.", self.level().mark(), self.seed());
        self.actions().iter().for_each(|action| write(&mut text, action));
        sealed::seal(&text)
    }
}

impl Level {
    /// Replays a [save](LevelGame::save) by the rules, so that its score can be trusted.
    /// [`LevelGame::actions`] shows any booster that it used.
    pub fn resume(&self, save: &str) -> Result<LevelGame> {
        let (mark, seed, mut rest) = parts(sealed::open_save(save, VERSION)?)?;
        if mark != self.mark() {
            return Err(Error::SaveOfOtherLevel);
        }
        let mut game = self.start(seed);
        while let Some(after_capital) = rest.get(1..) {
            let digits = after_capital.find(|sign: char| sign.is_ascii_uppercase());
            let (text, later) = rest.split_at(digits.map_or(rest.len(), |digits| digits + 1));
            let action = game.actions().len() + 1;
            game.act(read(text).ok_or(Error::BrokenSave)?)
                .map_err(|_| Error::IllegalSave { action })?;
            rest = later;
        }
        if rest.is_empty() { Ok(game) } else { Err(Error::BrokenSave) }
    }

    /// Tells one level from another, whatever its file's spacing or order of keys.
    fn mark(&self) -> String {
        format!("{:08x}", sealed::hash(&self.to_json()))
    }
}

fn parts(body: &str) -> Result<(&str, u32, &str)> {
    match body.splitn(5, '.').collect::<Vec<_>>()[..] {
        [VERSION, "level", mark, seed, actions] => {
            Ok((mark, seed.parse().map_err(|_| Error::BrokenSave)?, actions))
        }
        [VERSION, "swap", ..] => Err(Error::SaveOfOtherLevel),
        _ => Err(Error::BrokenSave),
    }
}

fn write(text: &mut String, action: &Action) {
    let (capital, cells, special) = match action {
        Action::Swap { a, b } => {
            let way = SIDES.iter().position(|&side| a.moved(side) == *b);
            (WAYS[way.unwrap_or(0)], std::slice::from_ref(a), None)
        }
        Action::Hit { cells } => ('H', &cells[..], None),
        Action::Place { cell, kind } => ('P', std::slice::from_ref(cell), kind.special_number()),
    };
    let digits = cells.iter().flat_map(|cell| [cell.row, cell.col].map(usize::from)).chain(special);
    text.push(capital);
    text.extend(digits.filter_map(|digit| char::from_digit(digit as u32, BASE)));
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
            Action::Place { cell, kind: PieceKind::SPECIALS.get(usize::from(kind))?.0 }
        }
        (_, &[a], []) => {
            Action::Swap { a, b: a.moved(SIDES[WAYS.iter().position(|&way| way == capital)?]) }
        }
        _ => return None,
    })
}
