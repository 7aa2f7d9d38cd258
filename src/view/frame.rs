//! One picture, as data. Lengths are in cells, from the board's top left corner.

use crate::compare::{Position, Preview};
use crate::{Board, Cell, Color, FallingGame, Gem, Group, Piece, Rule};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprite {
    pub piece: Piece,
    pub x: f64,
    pub y: f64,
    pub scale: f64,
    pub alpha: f64,
    /// How white it is, from 0 to 1.
    pub glow: f64,
}

impl Sprite {
    pub fn at(cell: Cell, piece: Piece) -> Self {
        Self { piece, x: cell.col.into(), y: cell.row.into(), scale: 1.0, alpha: 1.0, glow: 0.0 }
    }
}

/// The shards of one gem.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Burst {
    pub cell: Cell,
    pub color: Color,
    /// From 0 to 1.
    pub progress: f64,
}

/// A link's count and points. Digits only, so it reads in any language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Banner {
    pub x: f64,
    pub y: f64,
    pub chain: u32,
    pub score: u64,
    pub alpha: f64,
}

impl Banner {
    /// In the middle of what a link removed.
    pub fn over(cells: &[Cell], chain: u32, score: u64) -> Option<Self> {
        let mean = |of: fn(&Cell) -> u16| {
            cells.iter().map(|cell| f64::from(of(cell))).sum::<f64>() / cells.len() as f64 + 0.5
        };
        let (x, y) = (mean(|cell| cell.col), mean(|cell| cell.row));
        (score > 0).then_some(Self { x, y, chain, score, alpha: 1.0 })
    }

    /// On its way up and out, from 0 to 1.
    pub fn rising(self, share: f64) -> Self {
        Self { y: self.y - 0.4 * share, alpha: 1.0 - share.powi(4), ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Frame {
    pub width: u16,
    pub height: u16,
    /// Back to front.
    pub sprites: Vec<Sprite>,
    /// A falling piece, which is drawn over the marks and the hidden rows.
    pub in_air: Vec<Sprite>,
    pub marks: Vec<Group>,
    /// The matches that a swap would make.
    pub preview: Vec<Group>,
    /// The swaps that star allows, and those that cross does.
    pub swaps: [Vec<(Cell, Cell)>; 2],
    /// Cells that the magic jewel removes.
    pub bewitched: Vec<Cell>,
    pub hidden_rows: u16,
    /// The cell that ends a falling game when it is filled.
    pub entrance: Option<Cell>,
    pub bursts: Vec<Burst>,
    pub banner: Option<Banner>,
    pub selection: Option<Cell>,
}

impl Frame {
    /// A falling game: the well, the ghost with what it would clear, and the piece.
    pub fn of_well(game: &FallingGame) -> Self {
        let (ghost, rule) = (game.ghost(), game.adapted_rule());
        let mut frame =
            Self { hidden_rows: rule.hidden_rows(game.board()), ..Self::still(game.board()) };
        frame.entrance = Some(game.kind().entrance());
        frame.marks = game.with(ghost.gems.iter().copied()).groups(rule);
        let is_magic =
            ghost.gems.first().is_some_and(|gem| gem.color == crate::falling::columns::MAGIC);
        if is_magic {
            frame.marks.clear();
        }
        for sprite in &mut frame.sprites {
            if ghost.clears.binary_search(&Cell::new(sprite.y as u16, sprite.x as u16)).is_ok() {
                sprite.glow = if is_magic { 0.6 } else { 0.2 };
            }
        }
        let sprite = |gem: &Gem| Sprite {
            x: gem.col.into(),
            y: gem.row.into(),
            ..Sprite::at(Cell::default(), gem.color.into())
        };
        frame.sprites.extend(ghost.gems.iter().map(|gem| Sprite {
            scale: 0.72,
            alpha: 0.45,
            ..sprite(gem)
        }));
        frame.in_air = game.piece().iter().map(sprite).collect();
        frame
    }

    pub fn of_position(position: &Position, with_swaps: bool) -> Self {
        let mut frame = Self::marked(position.board(), position.rule());
        if let Some(cells) = position.bewitched() {
            (frame.marks, frame.bewitched) = (Vec::new(), cells);
        }
        if with_swaps {
            frame.swaps = position.marked_swaps();
        }
        frame
    }

    /// A gem that would move into a match is shown there, small, over the one that it replaces.
    pub fn add_preview(&mut self, board: &Board, picked: Option<Cell>, preview: Preview) {
        self.selection = picked;
        let is_previewed = |&(a, b): &(Cell, Cell)| {
            preview.swaps.iter().any(|prospect| [(a, b), (b, a)].contains(&prospect.swap))
        };
        // Not under a mouse that is only passing, or the board would flicker.
        if picked.is_some() && !preview.swaps.is_empty() {
            self.swaps.iter_mut().for_each(|swaps| swaps.retain(is_previewed));
        }
        for prospect in preview.swaps {
            let (a, b) = prospect.swap;
            for (from, to) in [(a, b), (b, a)] {
                let matches = prospect.groups.iter().any(|group| group.cells.contains(&to));
                if matches && picked != Some(to) {
                    let replaced = Sprite::at(to, board.at(to));
                    self.sprites.retain(|sprite| *sprite != replaced);
                    self.sprites.push(Sprite { alpha: 0.3, ..replaced });
                    self.sprites.push(Sprite { scale: 0.66, ..Sprite::at(to, board.at(from)) });
                }
            }
            self.preview.extend(prospect.groups);
        }
    }

    /// The board as a rule sees it.
    pub fn marked(board: &Board, rule: Rule) -> Self {
        Self {
            marks: board.groups(rule),
            hidden_rows: rule.hidden_rows(board),
            ..Self::still(board)
        }
    }

    /// The board with each piece in its cell.
    pub fn still(board: &Board) -> Self {
        let pieces = board.cells().map(|cell| Sprite::at(cell, board.at(cell)));
        let sprites = pieces.filter(|sprite| sprite.piece != Piece::Empty).collect();
        Self { width: board.width(), height: board.height(), sprites, ..Self::default() }
    }
}
