//! Dealing and shuffling: both search for a field with no match and a legal swap.

use super::arrange::Arrangement;
use super::design::{Design, Palette, place};
use super::field::{Field, Swap};
use super::piece::{LevelPiece, PieceKind};
use super::turn::Travel;
use crate::board::SIDES;
use crate::random::Random;
use crate::{Cell, Color, Fault, Piece, Result};

/// Attempts that plant no swap. They come first, because they favour no board over another.
const FAIR_ATTEMPTS: usize = 4;

/// A search ends once it has tried to colour so many cells. A failed plant counts as a few.
struct Effort(usize);

impl Effort {
    const PROOF: Self = Self(400_000);
    const PLAY: Self = Self(40_000);

    fn spend(&mut self, cells: usize) -> Option<()> {
        self.0 = self.0.checked_sub(cells + 8)?;
        Some(())
    }
}

/// Proves that a layout can be dealt, or says why not.
pub(super) fn first(design: &Design) -> Result<Field> {
    let Design { field, rule, dealt, palette, .. } = design;
    if let Some(&cell) = field.board.matches(*rule).first() {
        return Err(Fault::GivenMatch { rule: rule.to_string() }.in_cell("layout", cell));
    }
    let random = &mut Random::new(0);
    search(design, random, Effort::PROOF).ok_or_else(|| {
        let can_avoid_matches = (0..16).any(|attempt| {
            let mut arrangement = Arrangement::new(&field.board, *rule, dealt, *palette, false);
            if attempt > 0 {
                arrangement.weave(random);
            }
            arrangement.fill(random).is_some()
        });
        let rule = rule.to_string();
        match can_avoid_matches {
            true => Fault::NoSwap { rule }.at("layout"),
            false => Fault::AlwaysMatches { rule }.at("colors"),
        }
    })
}

pub(super) fn deal(design: &Design, random: &mut Random) -> Option<Field> {
    search(design, random, Effort::PLAY)
}

fn search(design: &Design, random: &mut Random, mut effort: Effort) -> Option<Field> {
    let Design { field: given, rule, dealt, palette, .. } = design;
    let mut pairs = Vec::new();
    for attempt in 0.. {
        effort.spend(0)?;
        let mut arrangement = Arrangement::new(&given.board, *rule, dealt, *palette, false);
        if attempt == FAIR_ATTEMPTS {
            pairs = swappable(given, dealt);
        }
        if attempt >= FAIR_ATTEMPTS && plant(&mut arrangement, &pairs, attempt, random).is_none() {
            continue;
        }
        effort.spend(dealt.len())?;
        if arrangement.fill(random).is_some() {
            let mut field = given.clone();
            field.board = arrangement.board;
            if field.has_swap(design) {
                for LevelPiece { cell, color, .. } in field.pieces().collect::<Vec<_>>() {
                    field.add(cell, *field.content(cell), color);
                }
                return Some(field);
            }
        }
    }
    None
}

/// Most later attempts plant a swap, and some begin from a weave.
fn plant(
    arrangement: &mut Arrangement,
    pairs: &[Swap],
    attempt: usize,
    random: &mut Random,
) -> Option<()> {
    if attempt % 8 != 7 {
        arrangement.plant((!pairs.is_empty()).then(|| random.pick(pairs))?, random)?;
    }
    if attempt % 4 == 3 {
        arrangement.weave(random);
    }
    Some(())
}

/// The neighbours, each way round, that are or will be gems and are not under ice.
fn swappable(field: &Field, dealt: &[Cell]) -> Vec<Swap> {
    let is_gem = |cell| dealt.binary_search(&cell).is_ok() || field.color(cell).is_some();
    let is_free = |cell| field.board.contains(cell) && is_gem(cell) && !field.is_iced(cell);
    let pairs = field.board.cells().flat_map(|cell| SIDES.map(|side| (cell, cell.moved(side))));
    pairs.filter(|&(a, b)| is_free(a) && is_free(b)).collect()
}

/// Moves the gems that are not under ice, each with its special and fuse. `None` leaves the field as it was.
pub(super) fn shuffle(
    field: &mut Field,
    design: &Design,
    random: &mut Random,
) -> Option<Vec<Travel>> {
    let rule = design.rule;
    let is_loose = |piece: &LevelPiece| piece.color.is_some() && !field.is_iced(piece.cell);
    let mut gems: Vec<_> = field.pieces().filter(is_loose).collect();
    let open: Vec<_> = gems.iter().map(|gem| gem.cell).collect();
    let (mut emptied, mut bag) = (field.board.clone(), Palette([0; 8]));
    for (cell, color) in gems.iter().filter_map(|gem| Some((gem.cell, gem.color?))) {
        emptied.put(cell, Piece::Empty);
        bag.0[place(color)] += 1;
    }
    let pairs = swappable(field, &[]);
    let has_two_specials =
        !pairs.is_empty() && gems.iter().filter(|gem| gem.kind.is_special()).count() >= 2;
    let least = usize::from(rule.least(|_| true)?);
    let has_enough = Color::ALL.into_iter().any(|color| field.count(color) >= least);
    let has_loose_block =
        field.blocks(design.kinds.blocks_that(|kind| kind.swaps)).next().is_some();
    if pairs.is_empty() && !has_loose_block || !(has_enough || has_two_specials) {
        return None;
    }

    let mut effort = Effort::PLAY;
    for attempt in 0.. {
        effort.spend(0)?;
        let mut arrangement = Arrangement::new(&emptied, rule, &open, bag, true);
        // Two specials side by side are a swap too, and may be the only kind to be had.
        let combo = (has_two_specials && attempt % 32 == 31).then(|| random.pick(&pairs));
        let planted = match combo {
            Some((a, b)) => {
                random.shuffle(&mut gems);
                gems.sort_by_key(|gem| gem.kind == PieceKind::Gem);
                let mut pair = [a, b].into_iter().zip(&gems);
                pair.try_for_each(|(cell, gem)| arrangement.fix(cell, gem.color?))
            }
            None if attempt < FAIR_ATTEMPTS => Some(()),
            None => plant(&mut arrangement, &pairs, attempt, random),
        };
        if planted.is_none() {
            continue;
        }
        effort.spend(open.len())?;
        if arrangement.fill(random).is_none() {
            continue;
        }
        let mut cells = open.clone();
        random.shuffle(&mut cells);
        if let Some((a, b)) = combo {
            cells.sort_by_key(|&cell| (cell != a, cell != b));
        }
        let (mut shuffled, mut travels) = (field.clone(), Vec::new());
        for color in Color::ALL {
            let places = cells.iter().filter(|&&cell| arrangement.board.at(cell) == color.into());
            for (gem, &cell) in gems.iter().filter(|gem| gem.color == Some(color)).zip(places) {
                shuffled.put(cell, *field.content(gem.cell), gem.color);
                travels
                    .extend((cell != gem.cell).then(|| Travel::straight(gem.id, gem.cell, cell)));
            }
        }
        if shuffled.has_swap(design) {
            *field = shuffled;
            return Some(travels);
        }
    }
    None
}
