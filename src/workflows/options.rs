//! A workflow declares each of its options once, as a row of an `options!` table. The row gives a field of the
//! workflow's struct, and a `Definition` from which the surfaces make a flag, a tool's parameter and a TypeScript type.

use crate::protocol::error::Error;
use crate::protocol::number::probability;
use crate::protocol::text::quoted;
use crate::workflows::given::Given;
use crate::workflows::rows::Field;

/// What every surface needs to know of an option.
pub struct Definition {
    /// In camel case, as JSON spells it.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// A letter that stands for the name where it is typed.
    pub short: Option<char>,
    pub kind: Kind,
    pub help: &'static str,
    /// What stands for the value in help, such as FILE.
    pub placeholder: &'static str,
    /// Its description in a tool's schema. Every turn of an agent pays for that, so it is brief or empty, and an option
    /// that agents seldom need has `None` and is not listed.
    pub in_tool: Option<&'static str>,
}

impl Definition {
    /// What a row does not say.
    pub const BLANK: Self =
        Self { name: "", aliases: &[], short: None, kind: Kind::Text, help: "", placeholder: "", in_tool: None };

    pub fn is_named(&self, given: &str) -> bool {
        let given = given.replace(['_', '-'], "");
        self.aliases.iter().chain([&self.name]).any(|name| name.eq_ignore_ascii_case(&given))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Text,
    /// One text, or a list of them.
    Texts,
    Switch,
    Number,
    Integer,
    OneOf(&'static [&'static str]),
    /// A path, or in a program a value of this TypeScript type.
    FileOr(&'static str),
}

/// How a value is read: from JSON, in which models often quote numbers, or from what a person typed.
pub struct Reader<T> {
    pub kind: Kind,
    /// Fails with advice, such as "give a string".
    pub read: fn(Field<'_>) -> Result<T, &'static str>,
}

impl<T> Reader<T> {
    /// For a field of JSON, which a failure names.
    pub fn read_named(&self, name: &str, given: Field<'_>) -> Result<T, Error> {
        (self.read)(given).map_err(|advice| wrong_value(name, advice))
    }
}

pub fn wrong_value(name: &str, advice: &str) -> Error {
    Error::invalid_input(format!("For {}, {advice}.", quoted(name)))
}

pub const TEXT: Reader<String> = Reader {
    kind: Kind::Text,
    read: |given| match given {
        Field::Json(json) if json.starts_with(['[', '{']) => Err("give a string"),
        _ => Ok(given.text().into_owned()),
    },
};
pub const TEXTS: Reader<Vec<String>> = Reader {
    kind: Kind::Texts,
    read: |given| serde_json::from_str(&given.json()).or_else(|_| (TEXT.read)(given).map(|only| vec![only])),
};
pub const SWITCH: Reader<bool> =
    Reader { kind: Kind::Switch, read: |given| given.text().parse().map_err(|_| "give true or false") };
pub const AMOUNT: Reader<f64> = Reader {
    kind: Kind::Number,
    read: |given| parse(given).filter(|number| (0.0..f64::INFINITY).contains(number)).ok_or("give a number from 0 up"),
};
pub const PROBABILITY: Reader<f64> =
    Reader { kind: Kind::Number, read: |given| parse(given).and_then(probability).ok_or("give a number from 0 to 1") };
pub const COUNT: Reader<usize> = Reader {
    kind: Kind::Integer,
    read: |given| parse(given).filter(|count| *count > 0).ok_or("give a whole number from 1 up"),
};
pub const POLICY: Reader<Given> = Reader {
    kind: Kind::FileOr("{ readonly jevPolicy: number }"),
    read: |given| file_or(given, '{').ok_or("give the path of a policy, or the object that its file holds"),
};
pub const ROWS: Reader<Given> = Reader {
    kind: Kind::FileOr("readonly object[]"),
    read: |given| file_or(given, '[').ok_or("give the path of a file of labelled rows, or an array of them"),
};

/// `opening` starts the JSON that may stand in for the file.
fn file_or(given: Field<'_>, opening: char) -> Option<Given> {
    match given {
        Field::Json(json) if json.starts_with(opening) => Some(Given::Json(json.to_owned())),
        Field::Json(json) if !json.starts_with('"') => None,
        _ => (!given.is_blank()).then(|| Given::File(given.text().into_owned())),
    }
}

fn parse<T: std::str::FromStr>(given: Field<'_>) -> Option<T> {
    given.text().trim().parse().ok()
}

/// A struct that `options!` made.
pub trait Declared: Default + 'static {
    const DEFINITIONS: &[Definition];

    /// `name` is that of a definition. Fails with the advice of its `Reader`.
    fn set(&mut self, name: &str, given: Field<'_>) -> Result<(), &'static str>;

    /// Sets the option that a field of JSON names, and says whether there is one.
    fn take(&mut self, name: &str, given: Field<'_>) -> Result<bool, Error> {
        let Some(option) = Self::DEFINITIONS.iter().find(|option| option.is_named(name)) else { return Ok(false) };
        self.set(option.name, given).map(|()| true).map_err(|advice| wrong_value(name, advice))
    }
}

/// A row is its help as a doc comment, then `field: Type = "name", READER`, and then any more of its `Definition`.
macro_rules! options {
    ($(#[$attribute:meta])* $options:ident {
        $(#[doc = $help:literal] $field:ident: $type:ty = $name:literal, $reader:ident $(, $key:ident: $value:expr)*;)*
    }) => {
        $(#[$attribute])*
        #[derive(Clone, Default)]
        pub struct $options {
            $(#[doc = $help] pub $field: $type,)*
        }

        const _: () = {
            use $crate::workflows::options::*;

            impl Declared for $options {
                #[allow(clippy::needless_update, reason = "a row may say everything")]
                const DEFINITIONS: &[Definition] = &[$(Definition {
                    name: $name,
                    kind: $reader.kind,
                    help: $help.trim_ascii(),
                    $($key: $value,)*
                    ..Definition::BLANK
                }),*];

                fn set(&mut self, name: &str, given: $crate::workflows::rows::Field<'_>) -> Result<(), &'static str> {
                    match name {
                        $($name => self.$field = ($reader.read)(given)?.into(),)*
                        _ => return Err("leave it out"),
                    }
                    Ok(())
                }
            }
        };
    };
}
pub(super) use options;
