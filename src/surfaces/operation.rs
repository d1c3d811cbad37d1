//! Everything that the shim can ask of the core. Each operation takes JSON text and gives JSON text.

use std::cell::OnceCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tsify::Tsify;

use crate::client::outbound::{Call, Observer};
use crate::client::settings::{self, GuardMode, Settings};
use crate::client::setup::Setup;
use crate::client::surface::Properties;
use crate::client::{Client, advice};
use crate::host::Host;
use crate::protocol::error::{Error, Result};
use crate::protocol::image::Asset;
use crate::protocol::json;
use crate::protocol::message::image_at;
use crate::surfaces::dsh::Envelope;
use crate::surfaces::mcp::{hook, launch};
use crate::surfaces::openclaw::{provider, tab};
use crate::surfaces::{cli, dsh, slash, tools};
use crate::workflows::status::{DEFAULT_DAYS, Models, Status, UsageReport};
use crate::workflows::{ask, browsing, bulk, calibrate, compare, find, guard, learn};

#[derive(Deserialize, Tsify)]
#[serde(tag = "name", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Operation {
    /// The input is a request.
    Ask {
        #[tsify(type = "object")]
        options: Map<String, Value>,
    },
    /// The input describes a run over many rows.
    Map {
        #[tsify(type = "object")]
        options: Map<String, Value>,
    },
    /// The input names labelled rows, and what to do with them.
    Calibrate {
        #[tsify(type = "object")]
        options: Map<String, Value>,
    },
    /// The input names labelled rows, and what to learn from them.
    Learn,
    /// The input names labelled rows, and the sides to compare on them.
    Compare {
        #[tsify(type = "object")]
        options: Map<String, Value>,
    },
    /// The input is the tool's arguments.
    Tool {
        tool: String,
    },
    /// Like `Tool`, but gives an `Envelope`, so that a page can show a failure in its own language.
    ToolForPage {
        tool: String,
    },
    /// The input is a batch from OpenClaw's decision runtime.
    Evaluate {
        #[tsify(type = "{ model: string; deadlineMonotonicMs: number }")]
        context: provider::Context,
    },
    /// Gives the exit code.
    Cli {
        arguments: Vec<String>,
    },
    /// The input is what follows `/jev`, as plain text. Gives a `CommandReply`.
    Command {
        sender: slash::Sender,
    },
    /// The input is the user's message, as plain text. Gives a `Hint` or null.
    Hint,
    /// The input is a `PageRequest`. Gives an `Envelope` of a `PageReply`.
    Page,
    /// The input is a request. Gives an `Envelope` of a `Quote`.
    Quote {
        service: String,
        model: String,
    },
    /// Gives the HTML of OpenClaw's tab.
    Tab,
    /// The input is a sentence and candidates.
    Resolve {
        #[tsify(type = "object")]
        options: Map<String, Value>,
    },
    /// The input is a claim and a page.
    Judge {
        #[tsify(type = "object")]
        options: Map<String, Value>,
    },
    Guard {
        step: guard::GuardStep,
    },
    /// Takes what follows `jev mcp`. Gives a `Launch`.
    McpLaunch {
        arguments: Vec<String>,
    },
    /// The input is the arguments of the hook's tool. Gives a `HookReply`.
    McpHook {
        context: hook::HookContext,
    },
    Status,
    Usage {
        #[tsify(optional)]
        days: Option<u16>,
    },
    Models,
}

/// A host and a setup. The client is made on first use, so that a bad setting fails a call and not a host's start.
pub struct Core {
    host: Rc<dyn Host>,
    setup: Result<Setup>,
    client: OnceCell<Result<Client>>,
}

impl Core {
    pub fn new(host: Rc<dyn Host>, setup: &str) -> Self {
        let setup =
            serde_json::from_str(setup).map_err(|_| Error::configuration("The settings must be a plain object."));
        Self { host, setup, client: OnceCell::new() }
    }

    pub fn client(&self) -> Result<&Client> {
        let make = || tools::checked(Client::new(self.host.clone(), self.setup.clone()?)?);
        self.client.get_or_init(make).as_ref().map_err(|error| self.fitted(error.clone()))
    }

    fn surface(&self) -> &'static Properties {
        self.setup.as_ref().map(|setup| setup.surface).unwrap_or_default().properties()
    }

    fn fitted(&self, error: Error) -> Error {
        advice::fitted(error, self.surface(), &*self.host)
    }

    /// `images` are the bytes of images that belong to the input.
    pub async fn run(&self, operation: Operation, input: &str, images: Vec<Vec<u8>>) -> Result<String> {
        self.run_observed(operation, input, images, Observer::default()).await
    }

    pub async fn run_observed(
        &self,
        operation: Operation,
        input: &str,
        images: Vec<Vec<u8>>,
        observer: Observer,
    ) -> Result<String> {
        self.dispatch(operation, input, images, observer).await.map_err(|error| self.fitted(error))
    }

    async fn enveloped<T: Serialize>(&self, work: impl AsyncFnOnce(&Client) -> Result<T>) -> String {
        let outcome = async { work(self.client()?).await }.await;
        json::to_string(&Envelope::from(outcome.map_err(|error| self.fitted(error))))
    }

    async fn dispatch(
        &self,
        operation: Operation,
        input: &str,
        images: Vec<Vec<u8>>,
        observer: Observer,
    ) -> Result<String> {
        let call_with = |options: &Map<String, Value>, feature| {
            call_with(options, feature).map(|call| Call { observer: observer.clone(), ..call })
        };
        Ok(match operation {
            Operation::Ask { options } => {
                let load =
                    |(at, bytes): (usize, &Vec<u8>)| Asset::from_bytes(bytes).map_err(|error| error.at(image_at(at)));
                let images = images.iter().enumerate().map(load).collect::<Result<_>>()?;
                let call = call_with(&options, "ask")?.shareable();
                json::to_string(&ask::run_from_json(self.client()?, input, images, &call).await?)
            }
            Operation::Map { options } => {
                bulk::run_from_json(self.client()?, input, call_with(&options, "map")?).await?
            }
            Operation::Calibrate { options } => {
                let (job, call) = (calibrate::Arguments::from_json(input)?, call_with(&options, "calibrate")?);
                let mut report = Box::pin(calibrate::run(self.client()?, job, call)).await?;
                report.calibration.text = Some(report.to_string().trim_end().to_owned());
                json::to_string(&report)
            }
            Operation::Learn => {
                let mut report = Box::pin(learn::run(self.client()?, learn::Arguments::from_json(input)?)).await?;
                report.calibration.text = Some(report.to_string().trim_end().to_owned());
                json::to_string(&report)
            }
            Operation::Compare { options } => {
                let (job, call) = (compare::Arguments::from_json(input)?, call_with(&options, "compare")?);
                json::to_string(&Box::pin(compare::run(self.client()?, job, call)).await?)
            }
            Operation::Tool { tool } => json::to_string(&tools::call(self.client()?, &tool, input).await?),
            Operation::ToolForPage { tool } => {
                self.enveloped(async |client| tools::call(client, &tool, input).await).await
            }
            Operation::Evaluate { context } => {
                json::to_string(&provider::evaluate(self.client(), input, &context).await)
            }
            Operation::Cli { arguments } => {
                cli::run(self.host.clone(), self.setup.clone()?, arguments).await.to_string()
            }
            Operation::Command { sender } => {
                let outcome = async { slash::run(self.client()?, input, &sender).await }.await;
                json::to_string(&slash::CommandReply::new(
                    outcome.map_err(|error| self.fitted(error)),
                    self.surface().replies,
                ))
            }
            Operation::Hint => json::to_string(&find::hint::for_prompt(self.client()?, input).await),
            Operation::Page => self.enveloped(async |client| dsh::answer(client, input).await).await,
            Operation::Quote { service, model } => {
                json::to_string(&Envelope::from(dsh::quote::quote(&service, &model, input)))
            }
            Operation::Tab => json::to_string(&tab::html(self.client()).await),
            Operation::Resolve { options } => {
                json::to_string(&browsing::resolve(self.client()?, input, &call_with(&options, "resolve")?).await?)
            }
            Operation::Judge { options } => {
                json::to_string(&browsing::judge(self.client()?, input, &call_with(&options, "judge")?).await?)
            }
            Operation::Guard { step: guard::GuardStep::Mode { tool } }
                if tools::named(&tool).is_ok_and(|tool| tool.is_read_only) =>
            {
                json::to_string(&GuardMode::Off)
            }
            Operation::Guard { step } => guard::run(&self.host, &self.setup.clone()?, self.client(), step, input).await,
            Operation::McpLaunch { arguments } => json::to_string(&launch::launch(&*self.host, arguments)?),
            Operation::McpHook { context } => {
                json::to_string(&hook::answer(&self.host, &self.setup.clone()?, self.client(), context, input).await?)
            }
            Operation::Status => json::to_string(&Status::new(self.client()?).await?),
            Operation::Usage { days } => {
                json::to_string(&UsageReport::new(self.client()?, days.unwrap_or(DEFAULT_DAYS)).await?)
            }
            Operation::Models => json::to_string(&Models::new(self.client()?).await?),
        })
    }
}

pub fn call_with(options: &Map<String, Value>, feature: &'static str) -> Result<Call> {
    settings::refuse_unless_per_call(options)?;
    let Settings { timeout, max_retries, cache, secrets, .. } = Settings::read(options)?;
    Ok(Call { timeout_ms: timeout, max_retries, cache, secrets: secrets.unwrap_or_default(), ..Call::of(feature) })
}
