//! Enums whose variants have names in files and in JavaScript.

/// Defines the enum with `ALL`, `NAMES`, `name` and `named`, so that no second list of its variants is kept.
macro_rules! named_enum {
    ($(#[$meta:meta])* $Name:ident { $($(#[$own:meta])* $Variant:ident = $name:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        $(#[$meta])*
        #[non_exhaustive]
        pub enum $Name {
            $($(#[$own])* #[cfg_attr(feature = "serde", serde(rename = $name))] $Variant,)*
        }

        #[allow(dead_code, reason = "each enum uses some of these")]
        impl $Name {
            pub(crate) const ALL: &[Self] = &[$(Self::$Variant),*];
            pub(crate) const NAMES: &[&str] = &[$($name),*];

            /// Its name in files and in JavaScript.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            pub(crate) fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|one| one.name() == name)
            }
        }
    };
}

pub(super) use named_enum;
