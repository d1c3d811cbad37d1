//! The flags of a workflow, made from its table of options.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use serde_json::json;

use crate::protocol::text::kebab_case;
use crate::workflows::options::{Declared, Definition, Kind};
use crate::workflows::rows::Field;

/// Flatten it into a command's arguments. Each flag's id is the name of its option.
pub(super) struct Flags<T>(pub T);

fn flag<T: Declared>(option: &'static Definition) -> Arg {
    let flag = Arg::new(option.name)
        .long(kebab_case(option.name))
        .short(option.short)
        .aliases(option.aliases)
        .help(option.help);
    let with_value = flag.clone().value_name(option.placeholder);
    let check = |typed: &str| T::default().set(option.name, Field::Text(typed)).map(|()| typed.to_owned());
    match option.kind {
        Kind::Switch => flag.action(ArgAction::SetTrue),
        Kind::Texts => with_value.action(ArgAction::Append),
        Kind::OneOf(words) => with_value.value_parser(PossibleValuesParser::new(words)).ignore_case(true),
        Kind::Text | Kind::FileOr(_) | Kind::Number | Kind::Integer => with_value.value_parser(check),
    }
}

impl<T: Declared> Args for Flags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::DEFINITIONS.iter().map(flag::<T>))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Declared> FromArgMatches for Flags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(T::default());
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for &Definition { name, kind, .. } in T::DEFINITIONS.iter().filter(|option| matches.contains_id(option.name)) {
            let given = match kind {
                Kind::Switch => json!(matches.get_flag(name)),
                Kind::Texts => matches.get_many::<String>(name).into_iter().flatten().cloned().collect(),
                _ => json!(matches.get_one::<String>(name)),
            };
            let refuse = |advice| clap::Error::raw(clap::error::ErrorKind::ValueValidation, advice);
            self.0.set(name, Field::Json(&given.to_string())).map_err(refuse)?;
        }
        Ok(())
    }
}
