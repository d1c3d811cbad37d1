//! What a slash command has switched for one session. It is kept in the store, so it outlasts a restart of the host.

use crate::client::settings::SWITCH;
use crate::client::store::today;
use crate::client::variables::parse;
use crate::client::{Client, compat};
use crate::protocol::error::{Error, ErrorCode, Result};
use crate::protocol::message::{Message, message};

pub const ENABLED: &str = "enabled";
pub const ON: &str = "on";
pub const OFF: &str = "off";

impl Client {
    /// How the store knows this session. The session's own key can hold a phone number.
    pub fn session_id(&self) -> Option<String> {
        self.setup.session.as_ref().map(|session| blake3::hash(session.as_bytes()).to_string())
    }

    /// `None` if this session has not set the switch, or the call comes from no session.
    pub async fn switch(&self, name: &str) -> Result<Option<String>> {
        let Some(session) = self.session_id() else { return Ok(None) };
        self.storage.with(|store| store.on_disk().map_or(Ok(None), |disk| disk.switch(&session, name))).await
    }

    pub async fn set_switch(&self, name: &str, value: &str) -> Result<()> {
        let no_session = || Error::invalid_input("There is no session yet. Send a message first.");
        let session = self.session_id().ok_or_else(no_session)?;
        self.storage.with(|store| store.on_disk()?.set_switch(&session, name, value, today(&*self.host))).await
    }

    /// Fails with `disabled` if a setting, a variable or the session says off. None of them can overrule another's off.
    pub async fn check_enabled(&self) -> Result<()> {
        let off = |message: Message| Err(Error::new(ErrorCode::Disabled, message));
        if !self.settings.enabled() {
            let setting = Message::setting("enabled");
            return off(message!(
                "off.bySetting",
                "jev-decisions is switched off. Turn on its setting {setting}.",
                setting
            ));
        }
        if !self.surface().serves_agents {
            return Ok(());
        }
        for name in compat::ENABLED_VARIABLES {
            if let Some(text) = self.variables.get(name)
                && !parse(&SWITCH, name, text)?
            {
                return off(message!(
                    "off.byVariable",
                    "jev-decisions is switched off by the variable {name}. Unset it, and restart the host.",
                    name
                ));
            }
            // Not `disabled`, which would let a project switch the guard off.
            if self.variables.doubtful(name).is_some_and(|value| (SWITCH.read)(&value.into()) == Some(false)) {
                self.variables.refuse_if_doubtful(name)?;
            }
        }
        match self.switch(ENABLED).await?.as_deref() {
            Some(OFF) => off(message!(
                "off.forSession",
                "jev-decisions is switched off for this session. The operator can type /jev enable."
            )),
            _ => Ok(()),
        }
    }
}
