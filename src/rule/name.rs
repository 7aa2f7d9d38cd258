//! Rules to and from their names.

use super::{Pattern, Rule, Shape};
use crate::error::{Error, excerpt};
use std::fmt;
use std::str::FromStr;

impl Shape {
    const fn name(self) -> &'static str {
        match self {
            Self::Star => "star",
            Self::Line => "line",
            Self::Cross => "cross",
        }
    }
}

impl Pattern {
    fn parse(name: &str) -> Option<Self> {
        let (shape, size) = name.split_once(':').map_or((name, None), |(a, b)| (a, Some(b)));
        let shapes = [Shape::Star, Shape::Line, Shape::Cross];
        let shape = shapes.into_iter().find(|known| known.name() == shape.trim_ascii())?;
        let size = size.map_or(Some(shape.usual().size), |size| size.trim_ascii().parse().ok())?;
        (2..=Self::MAX_SIZE).contains(&size).then_some(Self { shape, size })
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let rule = match name.trim_ascii().to_ascii_lowercase().as_str() {
            "both" => Some(Self::BOTH),
            "puyo" => Some(Self::PUYO),
            name => match name.split_once('+') {
                Some((a, b)) => {
                    Pattern::parse(a).zip(Pattern::parse(b)).map(|(a, b)| Self::either(a, b))
                }
                None => Pattern::parse(name).map(Self::only),
            },
        };
        rule.ok_or_else(|| Error::UnknownRule { rule: excerpt(name) })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.puyo {
            return f.write_str("puyo");
        }
        for (place, pattern) in self.patterns().enumerate() {
            write!(f, "{}{}", if place == 0 { "" } else { "+" }, pattern.shape.name())?;
            if pattern != pattern.shape.usual() {
                write!(f, ":{}", pattern.size)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
