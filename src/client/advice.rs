//! Has a message name each setting and command as its reader knows it. The surface's row says how that is.

use crate::client::surface::{Properties, SettingNames};
use crate::client::{Client, settings};
use crate::host::Host;
use crate::protocol::error::Error;
use crate::protocol::message::{Message, Term};
use crate::protocol::text::kebab_case;

/// Doing this twice changes nothing.
pub fn fitted(error: Error, surface: &Properties, host: &dyn Host) -> Error {
    error.reworded(&|term| Some(name_of(term, surface, host).into()))
}

fn name_of(term: &Term, surface: &Properties, host: &dyn Host) -> String {
    let words = &surface.words;
    match term {
        Term::Command(name) => match words.command_elsewhere {
            Some(written) if host.terminal().is_none() => written(name),
            _ => format!("`{} {name}`", words.command),
        },
        Term::Setting(name) => {
            let offered = settings::named(name).filter(|setting| (setting.is_offered)(surface));
            match (offered, words.setting_names) {
                (Some(setting), SettingNames::Flags) => format!("--{}", kebab_case(setting.name)),
                (Some(setting), SettingNames::Fields) => format!("\"{}\" ({name})", setting.label),
                _ => name.clone(),
            }
        }
    }
}

impl Client {
    /// For a failure that is about to become text, or to leave the core.
    pub fn fitted(&self, error: Error) -> Error {
        fitted(error, self.surface(), &*self.host)
    }

    /// For advice that is no part of a failure.
    pub fn setting_name(&self, name: &str) -> Message {
        name_of(&Term::Setting(name.to_owned()), self.surface(), &*self.host).into()
    }
}
