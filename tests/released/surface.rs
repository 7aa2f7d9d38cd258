//! Ways to state a public surface, so that a change to it does not compile.

macro_rules! traits {
    ($([$($bound:tt)+] for $($name:ty),+;)+) => {$(
        const _: () = {
            const fn has<T: $($bound)+>() {}
            $(has::<$name>();)+
        };
    )+};
}

macro_rules! items {
    ($($item:path: $kind:ty;)+) => { $(const _: $kind = $item;)+ };
}

/// Each field is moved out, so a `Drop` added to its struct fails here too.
macro_rules! fields {
    ($($name:ident { $($field:ident: $kind:ty),+ })+) => {
        $($(const _: fn($name) -> $kind = |value| value.$field;)+)+
    };
}

/// A program may build these, and take them apart with no `..`, so they can gain no field.
macro_rules! closed {
    ($($name:ident $(::$variant:ident)? { $($field:ident: $kind:ty),* })+) => {
        $(const _: fn($($kind),*) -> $name = |$($field),*| $name $(::$variant)? { $($field),* };)+
    };
}

/// The variants keep their numbers, which `as` shows. Those of a `closed` enum are all that it has.
macro_rules! variants {
    (closed $name:ident from $first:literal: $($variant:ident),+) => {
        const _: fn($name) = |value| match value { $($name::$variant => ()),+ };
        variants!($name from $first: $($variant),+);
    };
    ($name:ident from $first:literal: $($variant:ident),+) => {
        let numbers = [$($name::$variant as usize),+];
        assert!(numbers.into_iter().eq($first..$first + numbers.len()), stringify!($name));
    };
}
