//! One picture, as data. Lengths are in cells, from the board's top left corner.

#[cfg(not(small))]
use crate::level::{Blast, Kind, Layer, LayerKind, PieceKind, Portal};
use crate::{Board, Cell, Color, Group, Piece, Rule};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprite {
    pub piece: Piece,
    #[cfg(not(small))]
    pub look: Look,
    pub x: f64,
    pub y: f64,
    pub scale: f64,
    pub alpha: f64,
    /// How white it is, from 0 to 1.
    pub glow: f64,
}

/// What a piece shows beside its colour.
#[cfg(not(small))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Look {
    pub kind: PieceKind,
    /// A block's sign and layers.
    pub block: Option<(char, u8)>,
    pub fuse: Option<u16>,
    /// In a designer's sketch, a gem that is yet to be dealt.
    pub is_undealt: bool,
    /// How much is left of the shell of a puzzle's hard nuisance, from 0 to 1.
    pub shell: f64,
}

impl Sprite {
    pub fn at(cell: Cell, piece: Piece) -> Self {
        Self {
            piece,
            #[cfg(not(small))]
            look: Look::default(),
            x: cell.col.into(),
            y: cell.row.into(),
            scale: 1.0,
            alpha: 1.0,
            glow: 0.0,
        }
    }

    /// Where a piece would land.
    pub fn ghost(self) -> Self {
        Self { scale: 0.72, alpha: 0.45, ..self }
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
}

/// What is the same all through a level.
#[cfg(not(small))]
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Fixtures {
    /// Every cell that is no hole, in reading order.
    pub floor: Vec<Cell>,
    pub kinds: Vec<Kind>,
    pub entries: Vec<Cell>,
    pub exits: Vec<Cell>,
    pub portals: Vec<Portal>,
    pub belts: Vec<Vec<Cell>>,
}

/// What a level has beside its board. On that board a prism or a block is nuisance, and a hole or a crate is empty.
#[cfg(not(small))]
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LevelParts {
    pub fixtures: std::rc::Rc<Fixtures>,
    /// That of the piece at rest in each cell, row by row.
    pub looks: Vec<Look>,
    pub layers: Vec<Layer>,
    /// What is going off, each with its progress: at 1 it has reached its furthest cell, and at 2 faded.
    pub blasts: Vec<(Blast, f64)>,
    /// Cells that have just been hit, each with its brightness from 0 to 1.
    pub flashes: Vec<(Cell, f64)>,
    /// Layers that are breaking, each with its progress from 0 to 1.
    pub splinters: Vec<(Cell, LayerKind, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Frame {
    /// The pieces at rest.
    pub board: Board,
    /// Falling pieces, which are drawn first so that a wall covers what comes out from behind it.
    pub behind: Vec<Sprite>,
    /// The other pieces that are not at rest, back to front.
    pub in_front: Vec<Sprite>,
    /// The piece that the player holds, pivot first, which is drawn over the marks and the hidden rows.
    pub in_air: Vec<Sprite>,
    pub marks: Vec<Group>,
    /// The matches that a swap would make.
    pub preview: Vec<Group>,
    /// The swaps that star allows, and those that cross does.
    pub swaps: [Vec<(Cell, Cell)>; 2],
    /// Cells that the magic jewel removes.
    pub jewel_clears: Vec<Cell>,
    pub hidden_rows: u16,
    /// The cell that ends a falling game when it is filled.
    pub entrance: Option<Cell>,
    pub bursts: Vec<Burst>,
    pub banner: Option<Banner>,
    pub selection: Option<Cell>,
    #[cfg(not(small))]
    pub level: Option<LevelParts>,
    /// The cells whose nuisance is hard.
    #[cfg(not(small))]
    pub hard: Vec<Cell>,
}

impl Frame {
    /// The board with each piece in its cell.
    pub fn still(board: Board) -> Self {
        Self {
            board,
            behind: Vec::new(),
            in_front: Vec::new(),
            in_air: Vec::new(),
            marks: Vec::new(),
            preview: Vec::new(),
            swaps: Default::default(),
            jewel_clears: Vec::new(),
            hidden_rows: 0,
            entrance: None,
            bursts: Vec::new(),
            banner: None,
            selection: None,
            #[cfg(not(small))]
            level: None,
            #[cfg(not(small))]
            hard: Vec::new(),
        }
    }

    /// With the rows that a rule hides.
    pub fn under(board: Board, rule: Rule) -> Self {
        Self { hidden_rows: rule.hidden_rows(&board), ..Self::still(board) }
    }

    /// With a rule's matches too.
    pub fn marked(board: &Board, rule: Rule) -> Self {
        Self { marks: board.groups(rule), ..Self::under(board.clone(), rule) }
    }

    /// The piece at rest in a cell.
    pub(super) fn sprite(&self, cell: Cell) -> Sprite {
        let sprite = Sprite::at(cell, self.board.at(cell));
        #[cfg(not(small))]
        if let Some(level) = &self.level {
            return Sprite { look: level.looks[self.board.index(cell)], ..sprite };
        } else if self.hard.contains(&cell) {
            return Sprite { look: Look { shell: 1.0, ..sprite.look }, ..sprite };
        }
        sprite
    }

    /// Takes a piece off the board, to be drawn in motion.
    pub(super) fn lift(&mut self, cell: Cell) -> Sprite {
        let sprite = self.sprite(cell);
        self.board.put(cell, Piece::Empty);
        #[cfg(not(small))]
        self.hard.retain(|&hard| hard != cell);
        sprite
    }

    /// Lays a piece to rest in the cell nearest to it.
    pub(super) fn put(&mut self, sprite: &Sprite) {
        let cell = Cell::new((sprite.y + 0.5) as u16, (sprite.x + 0.5) as u16);
        self.board.put(cell, sprite.piece);
        #[cfg(not(small))]
        if let Some(level) = &mut self.level {
            level.looks[self.board.index(cell)] = sprite.look;
        } else if sprite.look.shell > 0.0 {
            self.hard.push(cell);
        }
    }

    /// Turns the last picture of a scene into the one that the next begins from.
    pub(super) fn settle(&mut self) {
        for sprites in [std::mem::take(&mut self.behind), std::mem::take(&mut self.in_front)] {
            sprites.iter().filter(|sprite| sprite.scale > 0.0).for_each(|sprite| self.put(sprite));
        }
        self.bursts.clear();
        self.banner = None;
        #[cfg(not(small))]
        if let Some(level) = &mut self.level {
            (level.blasts, level.flashes, level.splinters) = Default::default();
        }
    }
}
