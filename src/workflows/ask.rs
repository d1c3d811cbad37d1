//! One request, with a policy's verdict and with examples if the caller wants them.

use std::rc::Rc;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::client::Client;
use crate::client::fs::{Paths, files};
use crate::client::outbound::{Call, Deadline};
use crate::protocol::admission::Admission;
use crate::protocol::answer::Decision;
use crate::protocol::error::{Error, Result};
use crate::protocol::image::Asset;
use crate::protocol::json::{self, Loose};
use crate::protocol::limits::BODY_BYTES;
use crate::protocol::question::{AsMap, Request, by_id};
use crate::workflows::examples::Examples;
use crate::workflows::given::{Given, Recent};
use crate::workflows::labelled::GivenExamples;
use crate::workflows::local::LocalModel;
use crate::workflows::map::Reading;
use crate::workflows::options::{Declared, options};
use crate::workflows::policy::{Policy, Verdict};
use crate::workflows::rows::Field;

thread_local! {
    static EXAMPLES: Recent<Examples> = Recent::default();
}

options! {
    Options {
        /// Add a verdict from a policy that `jev calibrate` or `jev learn` saved
        policy: Option<Given> = "policy", POLICY, placeholder: "FILE";
        /// Show the model the labelled rows that are most like the state
        examples: Option<Given> = "examples", ROWS, placeholder: "FILE";
        /// The examples' column to show, by default the whole row; may be repeated
        columns: Vec<String> = "column", TEXTS, placeholder: "NAME", short: Some('c');
        /// The examples' column with the right answers [default: label]
        label: Option<String> = "label", TEXT, placeholder: "NAME";
        /// The examples' label that means yes
        positive: Option<String> = "positive", TEXT, placeholder: "LABEL";
        /// The examples' labels in a review file were given for another wording or id of this question
        keep_labels: bool = "keepLabels", SWITCH;
    }
}

#[derive(Serialize)]
pub struct Judged {
    #[serde(flatten)]
    pub decision: Decision,
    /// Present with a policy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// The state is unlike the rows that a learned policy was made from, and so goes to review.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unfamiliar: bool,
}

/// `policy` is the one that `options` names.
pub async fn run(
    client: &Client,
    request: &Request,
    policy: Option<&Policy>,
    options: &Options,
    call: &Call,
) -> Result<Judged> {
    let position = policy.map(|policy| policy.find_question(&request.questions)).transpose()?;
    policy.iter().try_for_each(|policy| policy.check_state(&request.state))?;
    if let Some(local) = LocalModel::of(client, policy, &request.questions).await? {
        if options.examples.is_some() || options.describe_examples() {
            return Err(Error::invalid_input("A learned policy sends nothing, so it takes no examples."));
        }
        let started = client.host.now();
        let judgement = local.judge_request(request, call).await?;
        let (verdict, unfamiliar) = (Some(local.policy.verdict_of(&judgement)), !judgement.is_familiar);
        return Ok(Judged {
            decision: local.decision(&request.questions, judgement.answer, started),
            verdict,
            unfamiliar,
        });
    }

    let examples = options.read_examples(client, request, policy).await?;
    if let Some((policy, position)) = policy.zip(position) {
        policy.check_examples(examples.as_ref().and_then(|examples| examples.hash_for(position)))?;
    }
    let decision = match examples {
        None => client.decide(request, call).await?,
        Some(examples) => {
            let route = Deadline::new(client, None, call).bound(client.route()).await?;
            let limits = Examples::limits_on(route, route.model(request.model.as_deref())?)?;
            let decision = client.decide(&examples.added_to(request, limits), call).await?;
            Decision { questions: request.questions.clone(), ..decision }
        }
    };
    Ok(Judged { verdict: policy.map(|policy| policy.judge(&decision)).transpose()?, decision, unfamiliar: false })
}

/// For the library, whose requests may hold the options beside their own fields.
pub async fn run_from_json(client: &Client, json: &str, images: Vec<Asset>, call: &Call) -> Result<Judged> {
    let admission = Admission { images, ..Admission::default() };
    // The usual request has no options, and is spared a second parse.
    let may_have_options = json.contains("\"policy\"") || json.contains("\"examples\"");
    let Some(Ok(Loose::<&RawValue>::Object(members))) = may_have_options.then(|| Loose::parse(json)) else {
        let decision = client.decide(&admission.request(json)?, call).await?;
        return Ok(Judged { decision, verdict: None, unfamiliar: false });
    };

    let (mut options, mut fields) = (Options::default(), Vec::new());
    for (name, value) in members.iter().filter(|(_, value)| value.get() != "null") {
        if !options.take(name, Field::Json(value.get()))? {
            fields.push((&**name, *value));
        }
    }
    let policy = options.policy.as_ref().map(|given| given.policy(client)).transpose()?;
    let has_questions = fields.iter().any(|(name, _)| name.eq_ignore_ascii_case("questions"));
    let own_question = policy.as_ref().filter(|_| !has_questions).map(|policy| std::slice::from_ref(&policy.question));
    let own_question = own_question.map(|questions| json::to_string(&by_id(questions)));
    if let Some(questions) = &own_question {
        fields.push(("questions", json::parse(questions)?));
    }
    let request = admission.request(&json::to_string(&AsMap(fields.into_iter())))?;
    Box::pin(run(client, &request, policy.as_deref(), &options, call)).await
}

impl Options {
    /// Whether any is set that only says how examples are read.
    fn describe_examples(&self) -> bool {
        !self.columns.is_empty() || self.label.is_some() || self.positive.is_some() || self.keep_labels
    }

    async fn read_examples(
        &self,
        client: &Client,
        request: &Request,
        policy: Option<&Policy>,
    ) -> Result<Option<Rc<Examples>>> {
        let Some(given) = &self.examples else {
            if self.describe_examples() {
                return Err(Error::invalid_input(
                    "\"column\", \"label\", \"positive\" and \"keepLabels\" are only for \"examples\".",
                ));
            }
            return Ok(None);
        };
        let columns = policy.map_or(Ok(self.columns.clone()), |policy| policy.columns_for(&self.columns))?;
        let reading = Reading { columns, ..Reading::default() };
        let (label, positive) = (self.label.as_deref(), self.positive.as_deref());
        let keep_labels = self.keep_labels;
        let examples = GivenExamples { given, reading: &reading, inputs: &[], label, positive, keep_labels };
        // A command asks once, and its file may be a pipe, which cannot be read twice.
        if client.host.terminal().is_some() {
            return examples.read(client, &request.questions).await.map(|examples| Some(Rc::new(examples)));
        }

        let mut hasher = blake3::Hasher::new();
        let asked = (given.path(), &reading.columns, label, positive, keep_labels, by_id(&request.questions));
        hasher.update(json::to_string(&asked).as_bytes());
        let hash = match given {
            Given::Json(rows) => hasher.update(rows.as_bytes()).finalize(),
            Given::File(path) => {
                let file = Paths::of(client)?.open_input(path)?;
                hasher.update(&files::read_whole(&*file, path, BODY_BYTES)?).finalize()
            }
        };
        if let Some(known) = EXAMPLES.with(|recent| recent.get(hash)) {
            return Ok(Some(known));
        }
        let examples = examples.read(client, &request.questions).await?;
        Ok(Some(EXAMPLES.with(|recent| recent.keep(hash, examples))))
    }
}
