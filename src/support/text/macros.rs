//! The ways to name a message, each checked against the English while compiling.

/// Says a message in a language.
///
/// `say!(lang, "turn", player = name, mark = mark)` names the message itself.
/// `say!(lang, "level-" + level)` names one of a family, which has a message for each value of an
/// enum. A family is checked by `cargo build`, but not by `cargo check`.
macro_rules! say {
    ($lang:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!(
            $crate::support::text::english::can_say($key, "", &[$(stringify!($name)),*]),
            concat!("en.ftl lacks `", $key, "`, or it needs another variable"),
        );
        $lang.format($key, [$((stringify!($name), $value.into())),*])
    }};
    ($lang:expr, $prefix:literal + $member:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        fn key<T: strum::VariantNames + Into<&'static str>>(member: T) -> String {
            const {
                let given: &[&str] = &[$(stringify!($name)),*];
                assert!(
                    $crate::support::text::english::can_say_each($prefix, T::VARIANTS, given),
                    concat!("en.ftl lacks a `", $prefix, "…`, or one needs another variable"),
                );
            }
            [$prefix, member.into()].concat()
        }
        $lang.format(&key($member), [$((stringify!($name), $value.into())),*])
    }};
}

/// The [`Key`](super::Key) of a message that has no variables, to be said later.
macro_rules! key {
    ($key:expr) => {{
        const _: () = assert!(
            $crate::support::text::english::can_say($key, "", &[]),
            concat!("en.ftl lacks `", $key, "`, or it needs a variable"),
        );
        $crate::support::text::Key($key)
    }};
}

pub(crate) use {key, say};
