//! One configured client: what every feature holds in order to ask.

pub(crate) mod advice;
pub(crate) mod caps;
pub(crate) mod compat;
pub mod encoder;
pub(crate) mod event_loop;
pub mod fs;
mod host_features;
pub(crate) mod interruption;
pub(crate) mod last_call;
pub mod outbound;
pub mod pace;
mod queue;
pub mod route;
pub(crate) mod saved_settings;
pub(crate) mod session;
pub mod settings;
pub mod setup;
pub mod store;
pub mod surface;
pub(crate) mod variables;

use std::cell::{OnceCell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use self::caps::Caps;
use self::outbound::PreparedQuestions;
use self::route::Route;
use self::saved_settings::SavedSettings;
use self::settings::{Settings, StoreSetting};
use self::setup::Setup;
use self::store::Storage;
use self::surface::Properties;
use self::variables::{Variables, absolute_path};
use crate::host::{Host, Machine};
use crate::protocol::error::{Error, Result};
use crate::protocol::redact::Secrets;

/// A library client lasts, and reads its configuration once. The hosts make one for each call, and so see every change.
#[derive(Clone)]
pub struct Client(Rc<Parts>);

impl Deref for Client {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

pub struct Parts {
    pub host: Rc<dyn Host>,
    pub setup: Setup,
    pub settings: Settings,
    pub variables: Variables,
    pub caps: Caps,
    pub storage: Storage,
    /// The newest first.
    pub recent_questions: RefCell<Vec<Rc<PreparedQuestions>>>,
    route: OnceCell<Route>,
    secrets: OnceCell<Secrets>,
}

impl Client {
    pub fn new(host: Rc<dyn Host>, setup: Setup) -> Result<Self> {
        let variables = Variables::new(host.clone(), &setup)?;
        // A project that could choose the data folder would get an empty ledger, and so a new daily allowance.
        variables.refuse_if_doubtful("JEV_HOME")?;
        variables.check_process()?;
        let surface = setup.surface.properties();
        settings::refuse_unknown(&setup.settings, surface)?;
        let settings = match host.machine() {
            Some(machine) if surface.has_settings_page => {
                Settings::read(&SavedSettings::new(machine, &variables).under(&setup.settings)?)?
            }
            _ => Settings::read(&setup.settings)?,
        };
        let caps = Caps::new(&settings, &variables)?;
        let store = settings.store.clone().unwrap_or(StoreSetting::Shared(surface.uses_data_folder));
        let folder = host.machine().and_then(|machine| match &store {
            StoreSetting::Shared(is_shared) => is_shared.then(|| variables.data_folder(machine)),
            StoreSetting::Folder(path) => Some(absolute_path(machine, path)),
        });
        // On a Node without SQLite the CLI counts in memory, unless there is a cap that it could not keep that way.
        let is_needed = settings.store.is_some() || caps.are_set;
        let must_persist = is_needed && !matches!(store, StoreSetting::Shared(false));
        let storage = Storage::new(host.clone(), folder, must_persist);
        let (recent_questions, route, secrets) = Default::default();
        Ok(Self(Rc::new(Parts { host, setup, settings, variables, caps, storage, recent_questions, route, secrets })))
    }

    /// A client like this one, with some settings changed.
    pub fn with_settings(&self, changes: impl IntoIterator<Item = (&'static str, serde_json::Value)>) -> Result<Self> {
        let mut setup = self.setup.clone();
        setup.settings.extend(changes.into_iter().map(|(name, value)| (name.to_owned(), value)));
        Self::new(self.host.clone(), setup)
    }

    pub fn surface(&self) -> &'static Properties {
        self.setup.surface.properties()
    }

    pub async fn route(&self) -> Result<&Route> {
        if let Some(route) = self.route.get() {
            return Ok(route);
        }
        let route = Route::resolve(self).await?;
        Ok(self.route.get_or_init(|| route))
    }

    pub fn secrets(&self, route: &Route) -> &Secrets {
        self.secrets.get_or_init(|| {
            let mut secrets = Secrets::default();
            route.known_keys.iter().for_each(|key| secrets.add_key(key.expose()));
            route.headers.iter().for_each(|(name, value)| secrets.add_header(name, value));
            self.settings.secrets.iter().flatten().for_each(|value| secrets.declare(value));
            self.variables.all().iter().for_each(|(name, value)| secrets.add_variable(name, value));
            secrets
        })
    }

    pub fn machine(&self) -> Result<&dyn Machine> {
        let none =
            || Error::configuration("This needs files, which a browser or an edge runtime lacks. Run it in Node.");
        self.host.machine().ok_or_else(none)
    }
}
