mod admission;
mod answers;
mod redaction;
