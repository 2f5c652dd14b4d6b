//! Enums whose variants each have one public word, as used in links, data files and results.

pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const WORDS: &'static [&'static str];

    fn index(self) -> usize;

    fn word(self) -> &'static str {
        Self::WORDS[self.index()]
    }

    fn from_word(text: &str) -> Option<Self> {
        position(Self::WORDS, text).map(|index| Self::ALL[index])
    }
}

pub(crate) fn position(words: &[&str], text: &str) -> Option<usize> {
    words.iter().position(|word| same_name(word, text))
}

/// Whether two names match, ignoring letter case, spaces, hyphens and underscores: `RA-GZRS` is `ragzrs`.
pub fn same_name(left: &str, right: &str) -> bool {
    significant(left).eq(significant(right))
}

/// A name reduced to the characters that [`same_name`] compares.
pub fn folded(name: &str) -> String {
    significant(name).collect()
}

fn significant(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !c.is_whitespace() && !matches!(c, '-' | '_')).map(|c| c.to_ascii_lowercase())
}

macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name { $($(#[$doc])* $variant),+ }

        impl $crate::keyword::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const WORDS: &'static [&'static str] = &[$($word),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use keywords;
