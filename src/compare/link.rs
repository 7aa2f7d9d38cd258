//! A position, to and from the pairs of a link.

use super::opening::opening;
use super::showcase::showcase;
use super::{Origin, Position, Rules, State};
use crate::notation::{Link, Setup, ok_or_report};
use crate::{Board, Cell, Error, Note, Reading, Result, Rule};
use std::fmt::Write;

/// What opening a link came upon. A bad value costs only its own key.
#[derive(Debug, Default)]
pub(crate) struct Diagnostics {
    pub notes: Vec<Note>,
    pub faults: Vec<Error>,
}

impl Diagnostics {
    fn ok_or_report<T>(&mut self, value: Result<Option<T>>) -> Option<T> {
        ok_or_report(&mut self.faults, value)
    }
}

impl Position {
    /// Takes the position's keys from `link`. What it leaves to chance follows from `fresh_seed`.
    pub fn open(link: &mut Link, fresh_seed: u32) -> (Self, Diagnostics) {
        let mut diagnostics = Diagnostics::default();
        #[cfg_attr(small, allow(unused_mut))]
        let Setup { mut rule, refill, colors, seed, visible } = link.setup(&mut diagnostics.faults);
        let read = |text: String| match Board::from_link_rows(&text, rule) {
            Some(board) => Ok(board),
            // The page fetches the full engine for such a board.
            #[cfg(small)]
            None => Err(Error::NoBoard),
            #[cfg(not(small))]
            None => {
                let reading = Reading::of(text, rule)?;
                (rule, diagnostics.notes) = (rule.or(reading.rule), reading.notes);
                Ok(reading.board)
            }
        };
        let board = link.take("board").map(read).transpose();
        let (mut board, colors, seed) = match diagnostics.ok_or_report(board) {
            Some(board) => {
                let colors = colors.unwrap_or_else(|| board.colors_needed());
                (board, colors, seed.unwrap_or(fresh_seed))
            }
            None => {
                let colors = colors.unwrap_or(6).max(Self::FEWEST_DEALT_COLORS);
                let dealt = match seed {
                    Some(seed) => showcase(8, 8, colors, seed).map(|board| (board, seed)),
                    None => opening(8, 8, colors, fresh_seed),
                };
                let Ok((board, seed)) = dealt else {
                    unreachable!("three colours deal an 8×8 board")
                };
                (board, colors, seed)
            }
        };
        if let Some(rows) = visible {
            board.set_visible_rows(rows).ok();
        }

        let rules = Rules::open(link, rule.unwrap_or(Rule::BOTH), &mut diagnostics);
        let refill = refill.unwrap_or(!rules.rule().is_puyo());
        let mut now = State::new(board, seed);
        let score = link.value("score", "a whole number", |text| text.parse().ok());
        now.score = diagnostics.ok_or_report(score).unwrap_or(0);
        now.chain.links = diagnostics.ok_or_report(link.number("chain", 0, u32::MAX)).unwrap_or(0);
        let origin = link.value("from", "a board of the same size, with its move", |text| {
            Origin::read(text, &now.board)
        });
        let origin = diagnostics.ok_or_report(origin);
        (Self { rules, refill, colors, now, origin }, diagnostics)
    }

    /// The pairs that [`open`](Self::open) reads back.
    pub fn link(&self) -> String {
        let State { board, seed, score, chain } = &self.now;
        let (rules, named) = (self.rules, self.rules.named());
        let mut link = format!("board={}", board.link_rows(Some(named)));
        let mut add = |is_wanted: bool, key: &str, value: &dyn std::fmt::Display| {
            if is_wanted {
                write!(link, "&{key}={value}").ok();
            }
        };
        add(board.visible_rows() != Board::USUAL_VISIBLE_ROWS, "visible", &board.visible_rows());
        add(true, "rule", if named == Rule::BOTH { &"both" } else { &named });
        add(true, "refill", if self.refill { &"on" } else { &"off" });
        add(true, "colors", &self.colors);
        add(true, "seed", seed);
        let implied = Rules { well: rules.well, ..Rules::USUAL }.with(named);
        add(rules.star != implied.star, "star", &rules.star);
        add(rules.cross != implied.cross, "cross", &rules.cross);
        add(rules.offers_puyo != implied.offers_puyo, "offer", &"puyo");
        rules.well.inspect(|game| add(true, "well", &game.name()));
        add(*score > 0, "score", score);
        add(chain.links > 0, "chain", &chain.links);
        self.origin.as_ref().inspect(|origin| add(true, "from", &origin.write()));
        link
    }
}

impl Rules {
    fn open(link: &mut Link, rule: Rule, diagnostics: &mut Diagnostics) -> Self {
        let mut side = |key, cross| {
            let read = |name: &str| name.parse::<Rule>().ok()?.side(cross);
            diagnostics.ok_or_report(link.value(key, "a rule of that kind", read))
        };
        let (star, cross) = (side("star", false), side("cross", true));
        let offer = link.value("offer", "puyo", |name| (name == "puyo").then_some(()));
        let well = link.value("well", "columns or puyo", |name| name.parse().ok());
        let (offers_puyo, well) =
            (diagnostics.ok_or_report(offer).is_some(), diagnostics.ok_or_report(well));
        let mut rules = Self { offers_puyo, well, ..Self::USUAL }.with(rule);
        // `rule` has the last word: it is the key that people edit.
        for spare in [star.map(|star| (star, false)), cross.map(|cross| (cross, true))] {
            let with_spare = match spare {
                Some((star, false)) => Self { star, ..rules },
                Some((cross, true)) => Self { cross, ..rules },
                None => continue,
            };
            if with_spare.named() == rules.named() {
                rules = with_spare;
            }
        }
        rules
    }
}

/// `ROWS,SEED,SCORE,LINKS`, and for a swap `,ROW,COL,ROW,COL`.
impl Origin {
    fn write(&self) -> String {
        let State { board, seed, score, chain } = &self.before;
        let mut text = format!("{},{seed},{score},{}", board.link_rows(None), chain.links);
        if let Some((a, b)) = self.swap {
            write!(text, ",{},{},{},{}", a.row, a.col, b.row, b.col).ok();
        }
        text
    }

    fn read(text: &str, after: &Board) -> Option<Self> {
        let parts: Vec<_> = text.split(',').collect();
        let [rows, seed, score, links, ref cells @ ..] = parts[..] else { return None };
        let mut board = Board::from_link_rows(rows, None)
            .filter(|board| (board.width(), board.height()) == (after.width(), after.height()))?;
        board.set_visible_rows(after.visible_rows()).ok()?;
        let cell = |row: &str, col: &str| {
            board.checked(Cell::new(row.parse().ok()?, col.parse().ok()?)).ok()
        };
        let swap = match *cells {
            [] => None,
            [a, b, c, d] => {
                Some(cell(a, b).zip(cell(c, d)).filter(|&(a, b)| board.can_slide(a, b))?)
            }
            _ => return None,
        };
        let mut before = State::new(board, seed.parse().ok()?);
        (before.score, before.chain.links) = (score.parse().ok()?, links.parse().ok()?);
        Some(Self { before, swap })
    }
}
