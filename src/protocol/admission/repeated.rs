//! Questions that end a request exactly as they ended an earlier one are not read again.

use std::rc::Rc;

use crate::protocol::limits::TEXT_BYTES;
use crate::protocol::question::Question;
use crate::protocol::recent::Recent;

const MEMBER: &str = r#","questions":"#;

/// For one entry point, since what is admitted differs between them.
#[derive(Default)]
pub struct Repeated(Recent<(String, Rc<[Question]>)>);

impl Repeated {
    /// The request without its questions, and those as they were admitted. It holds only if the former is a JSON object
    /// with a member, since then what was cut off was a member of the request itself.
    pub(super) fn split(&self, json: &str) -> Option<(String, Rc<[Question]>)> {
        let json = Some(json).filter(|json| json.len() <= TEXT_BYTES)?;
        self.0.find_map(|(ending, questions)| Some(([json.strip_suffix(ending)?, "}"].concat(), questions.clone())))
    }

    /// `name` is the name of the request's last member, borrowed from `json`, and `questions` came from that member.
    pub(super) fn keep(&self, json: &str, name: &str, questions: &Rc<[Question]>) {
        let name_at = name.as_bytes().first().and_then(|first| json.as_bytes().element_offset(first));
        let ending = name_at.and_then(|at| json.get(at.checked_sub(r#",""#.len())?..));
        if let Some(ending) = ending.filter(|ending| ending.starts_with(MEMBER)) {
            self.0.add((ending.to_owned(), questions.clone()));
        }
    }
}
