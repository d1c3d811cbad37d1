//! From labelled rows to a model, and to the answers by which it is judged.

use futures_util::TryStreamExt;

use super::fit::{Example, Fitting};
use super::near_copies::NearCopy;
use super::validation::{self, FOLDS};
use crate::client::event_loop::Yielder;
use crate::client::{Client, encoder};
use crate::protocol::answer::Answer;
use crate::protocol::catalog::Encoder;
use crate::protocol::error::Result;
use crate::protocol::question::{ChoiceOption, Kind};
use crate::protocol::text::bar;
use crate::workflows::labelled::Labelled;
use crate::workflows::learned::{Model, buckets_of};
use crate::workflows::status_line::StatusLine;

const BAR_COLUMNS: usize = 20;
const ROWS_BETWEEN_UPDATES: usize = 32;

pub(super) struct Trained {
    /// `None` if it does no better than chance.
    pub model: Option<Model>,
    /// As in `Trial`. Each comes from a head that never saw the example.
    pub answers: Vec<Option<Answer>>,
    pub unfamiliar: Vec<bool>,
}

pub(super) async fn train(
    client: &Client,
    encoder: &'static Encoder,
    kind: &Kind,
    labelled: &Labelled,
    copies: &[NearCopy],
) -> Result<Trained> {
    let (line, yielder) = (StatusLine::new(&*client.host), Yielder::new(client));
    let names = option_names(kind);
    let rows = labelled.examples.iter().chain(copies.iter().map(|copy| &copy.example));
    let rows = rows.map(|example| (example.truth, &*example.text));
    let texts: Vec<_> = rows.chain(names.iter().map(String::as_str).enumerate()).collect();
    let mut vectors = encoder::encode(client, encoder, texts.iter().map(|(_, text)| *text)).await?;
    let mut all = Vec::with_capacity(texts.len());
    while let Some(vector) = vectors.try_next().await? {
        if all.len() % ROWS_BETWEEN_UPDATES == 0 {
            let done = bar(all.len() as f64 / texts.len() as f64, BAR_COLUMNS);
            let rows = texts.len() - names.len();
            line.show(&format!("{done} Reading row {} of {rows}", rows.min(all.len() + 1)));
        }
        let (class, text) = texts[all.len()];
        all.push(Example { class, vector, buckets: buckets_of(text) });
        yielder.if_due().await;
    }
    let (examples, others) = all.split_at(labelled.examples.len());
    // The options' names come last, and are copies of nothing.
    let originals = copies.iter().map(|copy| Some(copy.original)).chain(std::iter::repeat(None));
    let extras: Vec<_> = others.iter().zip(originals).collect();

    let log_prior = log_prior(examples, labelled.classes.len());
    let fitting = Fitting { width: encoder.width, log_prior: &log_prior, yielder: &yielder };
    let show = |heads: f64| line.show(&format!("{} Learning", bar(heads / (FOLDS + 1) as f64, BAR_COLUMNS)));
    let readings = validation::readings(&fitting, examples, &extras, &show).await;
    let tuning = validation::tune(&fitting, examples, &readings).await;
    let mut trained = Trained { model: None, answers: Vec::new(), unfamiliar: Vec::new() };
    for reading in &readings {
        let judgement = tuning.judge(kind, reading);
        trained.answers.push(Some(judgement.answer));
        trained.unfamiliar.push(!judgement.is_familiar);
        yielder.if_due().await;
    }
    if validation::beats_chance(&tuning, examples, &readings, &yielder).await {
        let head = fitting.head(&all.iter().collect::<Vec<_>>(), &|share| show(FOLDS as f64 + share)).await;
        trained.model = Some(Model { encoder, head, tuning });
    }
    Ok(trained)
}

/// Each option's name and description serve as one more example of it.
fn option_names(kind: &Kind) -> Vec<String> {
    let Kind::Choice(options) = kind else { return Vec::new() };
    let in_words = |ChoiceOption { label, description }: &ChoiceOption| match (label.replace('_', " "), description) {
        (name, Some(description)) => format!("{name}: {}", description.to_text()),
        (name, None) => name,
    };
    options.iter().map(in_words).collect()
}

/// Counts one more example of each class, so that none is impossible.
fn log_prior(examples: &[Example], classes: usize) -> Vec<f64> {
    let mut counts = vec![1.0; classes];
    examples.iter().for_each(|example| counts[example.class] += 1.0);
    counts.iter().map(|count: &f64| (count / (examples.len() + classes) as f64).ln()).collect()
}
