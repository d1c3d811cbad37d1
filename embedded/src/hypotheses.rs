use crate::{Refusal, request::*};
pub(crate) fn hypotheses(q: &Question) -> Result<Vec<String>, Refusal> { Ok(vec![text(&q.instructions)]) }
