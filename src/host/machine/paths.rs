//! Absolute paths, in POSIX's form and in Windows'.

use super::Machine;

impl dyn Machine + '_ {
    /// Whether paths here have the form `C:\a` or `\\server\share\a`.
    pub fn is_windows(&self) -> bool {
        let folder = self.current_folder();
        !folder.starts_with('/') && folder.contains('\\')
    }

    /// A path made absolute, starting from the current folder.
    pub fn absolute(&self, path: &str) -> String {
        self.resolve_path(&self.current_folder(), path)
    }

    /// A path as seen from a folder that holds it, with "/" between names on every system.
    pub fn below(&self, folder: &str, path: &str) -> Option<String> {
        let separator = if folder.starts_with('/') { '/' } else { '\\' };
        Some(path.strip_prefix(folder.trim_end_matches(separator))?.strip_prefix(separator)?.replace(separator, "/"))
    }

    /// The path, and then each folder above it. It does not cut at separators, since on Windows that would end with
    /// `C:`, which means that drive's current folder and not its root.
    pub fn ancestors(&self, path: &str) -> Vec<String> {
        let above = |path: &String| {
            let folder = self.resolve_path(path, "..");
            (folder.len() < path.len()).then_some(folder)
        };
        std::iter::successors(Some(path.to_owned()), above).collect()
    }

    /// The path with the links resolved as far as one of its `ancestors`, if that exists.
    pub fn real_up_to(&self, ancestor: &str, path: &str) -> Option<String> {
        Some(self.resolve_path(&self.real_path(ancestor).ok()?, &format!("./{}", path.strip_prefix(ancestor)?)))
    }
}
