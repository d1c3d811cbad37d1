//! How the host's own I/O fails.

use std::fmt;

/// A failure of the host's own I/O. It has no message, since a runtime's message can quote a header or a body.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Such as "ENOENT", "ECONNRESET" or "SQLITE_5". Empty when the runtime gave none.
    pub code: String,
}

impl Fault {
    pub fn new(code: &str) -> Self {
        let is_code = code.len() <= 64 && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        Self { code: if is_code { code.to_owned() } else { String::new() } }
    }

    pub fn is_missing(&self) -> bool {
        matches!(&*self.code, "ENOENT" | "ENOTDIR")
    }

    pub fn is_left_out_of_bundle(&self) -> bool {
        self.code == "BUNDLED"
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SQLite's result codes are listed at https://sqlite.org/rescode.html.
        formatter.write_str(match &*self.code {
            "ENOENT" | "ENOTDIR" => "there is no such file or folder",
            "EISDIR" => "it is a folder",
            "ELOOP" => "it is a symbolic link",
            "EEXIST" => "a file is in the way",
            "EACCES" | "EPERM" => "permission was denied",
            "EROFS" | "SQLITE_8" => "it is read-only",
            "ENOSPC" | "EDQUOT" | "SQLITE_13" => "the disk is full",
            "EBUSY" => "another program has it open",
            "EFBIG" => "it is too large",
            "SQLITE_5" | "SQLITE_6" => "another program keeps it locked",
            "SQLITE_10" => "the disk failed or is full",
            "SQLITE_11" | "SQLITE_26" => "it is damaged",
            "SQLITE_14" => "it cannot be opened, so its folder may be read-only",
            "BUNDLED" => "a bundle leaves out the workers that this needs, so mark jev-decisions as external",
            "" => "the cause is unknown",
            code => code,
        })
    }
}
