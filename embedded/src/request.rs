//! The wire request, and its content as plain text.

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;

use crate::Refusal;

#[derive(Deserialize)]
pub(crate) struct Request {
    pub(crate) state: Value,
    pub(crate) questions: IndexMap<String, Question>,
    #[serde(default)]
    assets: Option<IndexMap<String, serde::de::IgnoredAny>>,
}

#[derive(Deserialize)]
pub(crate) struct Question {
    #[serde(default)]
    pub(crate) instructions: Value,
    #[serde(flatten)]
    pub(crate) kind: Kind,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum Kind {
    Noul { criteria: Option<Sides> },
    Choice { criteria: IndexMap<String, Value> },
    Score { criteria: Vec<Value> },
    Box {},
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Sides {
    #[serde(rename = "true")]
    pub(crate) yes: Value,
    #[serde(rename = "false")]
    pub(crate) no: Value,
}

impl Request {
    pub(crate) fn parse(body: &str) -> Result<Self, Refusal> {
        // The parser's own message can quote the state.
        let request: Self = serde_json::from_str(body).map_err(|_| Refusal::Malformed)?;
        let has_box = request.questions.values().any(|question| matches!(question.kind, Kind::Box {}));
        if has_box || request.assets.as_ref().is_some_and(|assets| !assets.is_empty()) {
            return Err(Refusal::Images);
        }
        Ok(request)
    }
}

impl Question {
    /// Every text in the question that the caller wrote.
    pub(crate) fn parts(&self) -> impl Iterator<Item = String> {
        let criteria = match &self.kind {
            Kind::Noul { criteria } => criteria.iter().flat_map(|sides| [text(&sides.yes), text(&sides.no)]).collect(),
            Kind::Choice { criteria } => {
                criteria.iter().flat_map(|(label, what)| [label.clone(), text(what)]).collect()
            }
            Kind::Score { criteria } => criteria.iter().map(text).collect(),
            Kind::Box {} => Vec::new(),
        };
        std::iter::once(text(&self.instructions)).chain(criteria)
    }
}

/// Content as the model reads it. JSON's quotes and escapes would spend the window on punctuation, so they go; nested
/// values keep their brackets, which say what belongs to what.
pub(crate) fn text(content: &Value) -> String {
    fn nested(value: &Value) -> String {
        match value {
            Value::Object(_) => format!("{{{}}}", text(value)),
            Value::Array(_) => format!("[{}]", text(value)),
            Value::Null => "null".to_owned(),
            _ => text(value),
        }
    }
    match content {
        Value::Null => String::new(),
        Value::String(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
        Value::Array(items) => items.iter().map(nested).collect::<Vec<_>>().join("; "),
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| format!("{name}: {}", nested(value))).collect::<Vec<_>>().join("; ")
        }
        Value::Bool(_) | Value::Number(_) => content.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn structured_content_keeps_every_value_in_order() {
        let state = json!({ "to": "Ann\r\n Lee", "items": [{ "n": 2, "paid": false }, null], "cc": [] });
        assert_eq!(text(&state), "to: Ann Lee; items: [{n: 2; paid: false}; null]; cc: []");
    }

    #[test]
    fn images_are_refused() {
        let with_box = json!({ "state": "x", "questions": { "q": { "type": "box", "instructions": "the cat" } } });
        let with_asset = json!({ "state": "x", "questions": {}, "assets": { "a": { "type": "image" } } });
        for body in [with_box, with_asset] {
            assert_eq!(Request::parse(&body.to_string()).err(), Some(Refusal::Images));
        }
    }
}
