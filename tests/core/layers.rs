//! Holds `src/` to its layers. The rules are about the paths that a file names, in a `use` or anywhere else:
//!
//! 1. No path leads to a higher layer.
//! 2. Within a layer, the paths between its direct children form no cycle.
//! 3. No file imports the whole crate, and no child its whole layer, since the paths through them could not be followed.
//! 4. Only the table of surfaces and a surface's own code name that surface, and only the catalog and the back ends'
//!    folder name a back end.
//!
//! A name that `lib.rs` or a layer's `mod.rs` imports counts as the module that it comes from. What that `mod.rs` itself
//! defines belongs to no child: `Client` holds the children of `client`, and they may all take one. So a child that
//! reaches another only through a field or method of such a type is not seen here.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::TokenTree::{self, Group, Ident, Literal, Punct};
use proc_macro2::{Delimiter, TokenStream};

/// From the bottom up.
const LAYERS: [&str; 6] = ["host", "protocol", "client", "workflows", "surfaces", "binding"];
const SRC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// The text of each file, by its path below `src/`.
type Sources = BTreeMap<String, String>;

/// A path that the code names. `module` and `path` both start at the crate's root.
struct Mention {
    module: Vec<String>,
    path: Vec<String>,
    /// The name that a `use` gives it.
    imported_as: Option<String>,
}

fn module_of(file: &str) -> Vec<String> {
    file.trim_end_matches(".rs").split('/').filter(|name| !["lib", "mod"].contains(name)).map(str::to_owned).collect()
}

/// Reads tokens and not syntax, so that it sees into macros.
fn mentions_in(code: TokenStream, module: &[String]) -> Vec<Mention> {
    let tokens: Vec<_> = code.into_iter().collect();
    let (mut rest, mut found) = (&tokens[..], Vec::new());
    loop {
        let mut leaves = Vec::new();
        let is_import = matches!(rest, [Ident(word), ..] if word == "use");
        rest = match rest {
            [] => return found,
            [_, tree @ ..] if is_import => read_tree(tree, module.to_vec(), &mut leaves),
            [Ident(word), ..] if word == "crate" || word == "super" || word == "self" => match after_colons(&rest[1..])
            {
                Some(_) => read_tree(rest, module.to_vec(), &mut leaves),
                None => &rest[1..],
            },
            [Ident(word), Ident(name), Group(body), rest @ ..] if word == "mod" => {
                found.extend(mentions_in(body.stream(), &[module, &[name.to_string()]].concat()));
                rest
            }
            [Group(group), rest @ ..] => {
                found.extend(mentions_in(group.stream(), module));
                rest
            }
            // Serde's attributes take a path as a string.
            [Literal(text), rest @ ..]
                if ["\"crate::", "\"super::"].iter().any(|start| text.to_string().starts_with(start)) =>
            {
                found.extend(mentions_in(text.to_string().trim_matches('"').parse().unwrap(), module));
                rest
            }
            [_, rest @ ..] => rest,
        };
        let mention = |(path, name)| Mention { module: module.to_vec(), path, imported_as: is_import.then_some(name) };
        found.extend(leaves.into_iter().map(mention));
    }
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, Punct(found) if found.as_char() == sign)
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let (colons, rest) = tokens.split_first_chunk::<2>()?;
    colons.iter().all(|token| is_sign(token, ':')).then_some(rest)
}

/// Follows a path or a `use` tree from `path`. Adds where each leaf leads and its name, and gives the tokens after it.
fn read_tree<'a>(
    tokens: &'a [TokenTree],
    mut path: Vec<String>,
    leaves: &mut Vec<(Vec<String>, String)>,
) -> &'a [TokenTree] {
    let mut rest = tokens;
    match tokens {
        [Group(group), rest @ ..] if group.delimiter() == Delimiter::Brace => {
            let branches: Vec<_> = group.stream().into_iter().collect();
            for branch in branches.split(|token| is_sign(token, ',')).filter(|branch| !branch.is_empty()) {
                read_tree(branch, path.clone(), leaves);
            }
            return rest;
        }
        [Ident(segment), after @ ..] => {
            match &*segment.to_string() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                name => path.push(name.to_owned()),
            }
            match after_colons(after) {
                Some(more) => return read_tree(more, path, leaves),
                None => rest = after,
            }
        }
        _ => {}
    }
    let name = match rest {
        [Ident(word), Ident(name), ..] if word == "as" => name.to_string(),
        _ => path.last().cloned().unwrap_or_default(),
    };
    leaves.push((path, name));
    rest
}

/// One line for each breach of the rules.
fn breaches(sources: &Sources) -> Vec<String> {
    let modules: BTreeSet<_> = sources.keys().map(|file| module_of(file)).collect();
    let mut mentions = Vec::new();
    for (file, text) in sources {
        mentions.extend(mentions_in(text.parse().unwrap(), &module_of(file)).into_iter().map(|found| (file, found)));
    }
    let imports: BTreeMap<_, _> = mentions
        .iter()
        .filter_map(|(_, found)| Some(([found.module.clone(), vec![found.imported_as.clone()?]].concat(), &found.path)))
        .filter(|(name, _)| !modules.contains(name))
        .collect();
    let height = |path: &[String]| LAYERS.iter().position(|layer| path.first().is_some_and(|first| first == layer));
    let child = |path: &[String]| path.get(..2).filter(|child| modules.contains(*child)).map(|child| child.join("::"));

    let (mut breaches, mut edges) = (Vec::new(), BTreeMap::new());
    for (file, Mention { module, path, imported_as }) in mentions.iter().filter(|(file, _)| *file != "lib.rs") {
        let mut origin = path;
        for depth in [1, 2] {
            origin = origin.get(..depth).and_then(|name| imports.get(name).copied()).unwrap_or(origin);
        }
        let place = format!("{file} names {}", [&["crate".to_owned()], &path[..]].concat().join("::"));
        let is_whole = path.is_empty() || (path[..] == module[..1] && child(module).is_some());
        if height(origin) > height(module) {
            breaches.push(format!("upward: {place}"));
        } else if is_whole && imported_as.is_some() {
            breaches.push(format!("whole: {place}"));
        } else if let (Some(from), Some(to)) = (child(module), child(origin))
            && from != to
            && height(origin) == height(module)
        {
            edges.entry((from, to)).or_insert(place);
        }
    }
    let on_cycles = edges.iter().filter(|((from, to), _)| reachable(&edges, to).contains(from));
    breaches.extend(on_cycles.map(|(_, place)| format!("cycle: {place}")));
    breaches
}

fn reachable<'a>(edges: &'a BTreeMap<(String, String), String>, start: &'a String) -> BTreeSet<&'a String> {
    let (mut reached, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(next) = pending.pop() {
        if reached.insert(next) {
            pending.extend(edges.keys().filter(|(from, _)| from == next).map(|(_, to)| to));
        }
    }
    reached
}

pub fn sources() -> Sources {
    read_sources(Path::new(SRC))
}

fn read_sources(folder: &Path) -> Sources {
    let mut sources = Sources::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources.extend(read_sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(path.strip_prefix(SRC).unwrap().display().to_string(), fs::read_to_string(path).unwrap());
        }
    }
    sources
}

/// Each place where code names a variant of `kind`, or imports several, unless `may_name` allows it that variant.
fn variants_named(sources: &Sources, kind: &str, may_name: fn(&[String], &str) -> bool) -> Vec<String> {
    fn names_after(code: TokenStream, kind: &str) -> Vec<String> {
        let tokens: Vec<_> = code.into_iter().collect();
        let at = |position: usize| match (&tokens[position], after_colons(&tokens[position + 1..])) {
            (Ident(word), Some([next, ..])) if word == kind => vec![next.to_string()],
            (Group(group), _) => names_after(group.stream(), kind),
            _ => Vec::new(),
        };
        (0..tokens.len()).flat_map(at).collect()
    }
    let mut found = Vec::new();
    for (file, text) in sources {
        // Constants and functions, such as `Surface::DECL` and `Surface::properties`, are no variants.
        let is_variant = |name: &String| name != "DECL" && !name.starts_with(char::is_lowercase);
        let variants = names_after(text.parse().unwrap(), kind).into_iter().filter(is_variant);
        let stray = variants.filter(|name| !may_name(&module_of(file), name));
        found.extend(stray.map(|name| format!("{file} names {kind}::{name}")));
    }
    found
}

/// A surface's own code is a folder or file of its name under `surfaces`.
fn stray_surfaces(sources: &Sources) -> Vec<String> {
    variants_named(sources, "Surface", |module, name| {
        module == ["client", "surface"]
            || module.starts_with(&["surfaces".to_owned()]) && module.contains(&name.to_lowercase())
    })
}

fn stray_backends(sources: &Sources) -> Vec<String> {
    variants_named(sources, "Backend", |module, _| {
        ["protocol/catalog/", "client/outbound/backend/"].iter().any(|home| (module.join("/") + "/").starts_with(home))
    })
}

#[test]
fn no_code_asks_which_surface_or_back_end_it_has() {
    let sources = read_sources(Path::new(SRC));
    assert_eq!([stray_surfaces(&sources), stray_backends(&sources)].concat(), [""; 0]);
}

#[test]
fn a_planted_surface_or_back_end_is_caught_outside_its_own_code() {
    let code = "fn f() { matches!(x, (Surface::Dsh, Backend::Embedded)); Surface::properties(x) } // Surface::Cli";
    let strays = |file: &str, code: &str| {
        let sources = Sources::from([(file.to_owned(), code.to_owned())]);
        [stray_surfaces(&sources).len(), stray_backends(&sources).len()]
    };
    assert_eq!(strays("workflows/dsh.rs", code), [1, 1]);
    assert_eq!(strays("surfaces/openclaw/tab.rs", code), [1, 1]);
    assert_eq!(strays("surfaces/dsh/view.rs", code), [0, 1]);
    assert_eq!(strays("client/outbound/backend/mod.rs", code), [1, 0]);
    assert_eq!(strays("workflows/map.rs", "use Surface::*; use Backend::{Embedded, Http};"), [1, 1]);
}

#[test]
fn the_top_of_src_is_the_six_layers() {
    let names = fs::read_dir(SRC).unwrap().map(|entry| entry.unwrap().file_name().display().to_string());
    let visible: BTreeSet<_> = names.filter(|name| !name.starts_with('.')).collect();
    assert_eq!(visible, LAYERS.into_iter().chain(["lib.rs"]).map(str::to_owned).collect());
}

#[test]
fn no_path_runs_upward_or_in_a_circle() {
    let sources = sources();
    assert!(LAYERS.iter().all(|layer| sources.contains_key(&format!("{layer}/mod.rs"))));
    let breaches = breaches(&sources);
    assert!(breaches.is_empty(), "\n{}", breaches.join("\n"));
}

/// The breaches of a small, sound crate once `code` is planted in `client/store/sqlite.rs`.
fn planted(code: &str) -> Vec<String> {
    let files = [
        ("lib.rs", "pub use surfaces::cli::run as start; pub const VERSION: u8 = 1;"),
        ("client/mod.rs", "pub use self::route::Key; use pace::Pacer; pub struct Client(store::Store);"),
        ("client/pace.rs", "use super::Client; use super::route::Route;"),
        ("client/route/mod.rs", "use crate::client::store::Store;"),
        ("client/store/mod.rs", "use self::sqlite::Sqlite; use crate::host::Host;"),
        ("client/store/sqlite.rs", code),
        ("surfaces/cli.rs", "use crate::client::{Client, pace::Pacer};"),
    ];
    breaches(&files.into_iter().map(|(file, text)| (file.to_owned(), text.to_owned())).collect())
}

#[test]
fn a_planted_upward_path_is_caught_however_it_is_written() {
    for (code, path) in [
        ("use crate::surfaces::cli;", "surfaces::cli"),
        ("use crate::{host::Host, workflows::{map::Options as Other}};", "workflows::map::Options"),
        ("use {std::fmt, crate::workflows::*};", "workflows"),
        ("use super::super::super::surfaces::cli::run;", "surfaces::cli::run"),
        ("mod tests { use super::super::super::super::binding; }", "binding"),
        ("fn f() { format!(\"{}\", crate::workflows::name::<u8>()); }", "workflows::name"),
        ("struct S(#[serde(with = \"crate::surfaces::form\")] u8);", "surfaces::form"),
        ("fn f() { crate::start() }", "start"),
    ] {
        assert_eq!(planted(code), [format!("upward: client/store/sqlite.rs names crate::{path}")], "{code}");
    }
}

#[test]
fn a_planted_cycle_is_caught_with_each_of_its_steps() {
    let [pace, route, store] = [
        "cycle: client/pace.rs names crate::client::route::Route",
        "cycle: client/route/mod.rs names crate::client::store::Store",
        "cycle: client/store/sqlite.rs names crate::client::",
    ];
    assert_eq!(planted("use super::super::route::Route;"), [route, &format!("{store}route::Route")]);
    assert_eq!(planted("use crate::client::Key;"), [route, &format!("{store}Key")]);
    assert_eq!(planted("fn f(_: crate::client::Pacer) {}"), [pace, route, &format!("{store}Pacer")]);
}

#[test]
fn an_import_that_would_hide_paths_is_caught() {
    assert_eq!(planted("use crate::*;"), ["whole: client/store/sqlite.rs names crate"]);
    assert_eq!(planted("use crate::client::{self};"), ["whole: client/store/sqlite.rs names crate::client"]);
}

#[test]
fn what_keeps_to_the_rules_passes() {
    let code = "//! See [`crate::surfaces::cli`].
        use crate::{VERSION, client::Client, protocol};
        use super::Store; // Not crate::workflows::map.
        pub(in crate::client) fn f(self: Rc<Self>) -> &str { \"a crate::surfaces::cli\" }
        mod tests { use super::*; }";
    assert_eq!(planted(code), [""; 0]);
}
