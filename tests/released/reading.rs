//! `Reading`, and the notes that come with it.

use gemfall::{Board, Error, Note, Reading, Result, Rule};

items! {
    Reading::of: fn(&'static str, Option<Rule>) -> Result<Reading>;
    Reading::of: fn(Vec<u8>, Option<Rule>) -> Result<Reading>;
    Note::ZeroIsEmpty: Note;
    Note::LinesLeftOut: Note;
}

fields! {
    Reading { refill: Option<bool>, colors: Option<u8>, seed: Option<u32> }
}

closed! {
    Note::Labels { top: bool, side: bool, kept: bool }
    Note::FlatList { cells: usize }
    Note::FullStop { kept: bool }
    Note::PlayLeftOut { from: usize }
}

#[test]
fn a_link_brings_its_settings() -> Result<()> {
    let settings = |text| {
        let Reading { rule, refill, colors, seed, .. } = Reading::of(text, None)?;
        Ok::<_, Error>((rule, refill, colors, seed))
    };
    let own = settings("#board=RB/GR&rule=cross&refill=on&colors=5&seed=9&v=2")?;
    assert_eq!(own, (Some(Rule::CROSS), Some(true), Some(5), Some(9)));
    assert_eq!(settings("https://puyop.com/s/9i0")?, (Some(Rule::PUYO), Some(false), None, None));
    assert_eq!(settings("RB/GR")?, (None, None, None, None));
    Ok(())
}

#[test]
fn only_a_reading_gives_the_place_of_a_links_bad_sign() {
    let link = "https://puyonexus.com/chainsim/?w=6&h=12&chain=44z4";
    let (format, text) = ("nexus", String::from("z"));
    let placed = Error::BadLinkSign { line: 1, column: 50, format, text: text.clone() };
    assert_eq!(Reading::of(link, None), Err(placed));
    assert_eq!(Board::read(link, None), Err(Error::BadLinkCode { format, text }));
}
