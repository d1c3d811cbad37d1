//! `jev setup`, with a scripted server and Codex. `tests/agents` has the real ones.

use std::cell::RefCell;
use std::fs;
use std::os::unix::fs::symlink;
use std::rc::Rc;

use jev_decisions::host::Exit;
use serde_json::{Value, json};

use crate::fake::{Jev, KEY};

const CLAUDE: &str = "~/.claude/skills/jev-decisions";
const TOOLS: &str = r#"{"id":1,"result":{}}
{"id":2,"result":{"tools":[{"name":"typesafe_ask"},{"name":"jev_map"}]}}"#;

fn exit(code: i32, text: &str) -> Exit {
    let (output, complaint) = if code == 0 { (text, "") } else { ("", text) };
    Exit { code, output: output.into(), complaint: complaint.into() }
}

/// A user whose server answers, and whose Codex has no servers and does as it is told.
fn user() -> Jev {
    let jev = Jev::new();
    for file in ["node/26/node", "bin/codex", "package/dist/jev.js", "package/dist/core.wasm"] {
        jev.write(&format!("../{file}"), file);
    }
    jev.write("../package/dist/skills/typed-decisions/SKILL.md", "The skill");
    jev.host.set_variable("PATH", &format!("{}/bin", jev.machine.root()));
    jev.programs(|program, _| exit(0, if program.ends_with("/node") { TOOLS } else { "" }));
    jev
}

fn read_json(jev: &Jev, path: &str) -> Value {
    serde_json::from_str(&jev.read(path).replace(jev.machine.root(), "")).unwrap()
}

fn entry(jev: &Jev) -> Value {
    read_json(jev, &format!("{CLAUDE}/.mcp.json"))["mcpServers"]["jev"].clone()
}

fn flags(jev: &Jev) -> Vec<Value> {
    entry(jev)["args"].as_array().unwrap()[2..].to_vec()
}

#[test]
fn it_says_what_it_did_and_what_is_left_for_the_user() {
    let jev = user();
    jev.host.set_variable("TYPESAFE_API_KEY", "");
    // The server does not take a project's key.
    jev.write(".env", format!("TYPESAFE_API_KEY={KEY}"));
    let run = jev.run("setup claude --guard shadow");
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!(
        lines[..2],
        [
            "Claude Code is set up in /home/.claude/skills/jev-decisions. Guard: shadow.",
            "The server, with --guard=shadow, answers, and offers typesafe_ask, jev_map."
        ]
    );
    assert!(lines[2].contains("`jev login`"));
    assert_eq!((run.code, &lines[3..]), (0, &["- Restart Claude Code, if it is running."][..]));
    assert!(jev.run("setup codex --guard shadow").stdout.contains("/hooks"));
    assert!(jev.run("setup claude --guard enforce").stdout.contains("holds back every command"));
}

#[test]
fn the_hook_blocks_on_failure_only_when_enforcing_and_goes_with_the_guard() {
    let jev = user();
    let hook = || read_json(&jev, &format!("{CLAUDE}/hooks/hooks.json"))["hooks"]["PreToolUse"][0]["hooks"][0].clone();
    jev.run("setup claude --guard enforce");
    assert_eq!(hook()["onFailure"], "block");
    jev.run("setup claude --guard shadow");
    assert_eq!((&hook()["onFailure"], &hook()["timeout"]), (&Value::Null, &json!(5)));
    jev.run("setup claude --guard off");
    assert!(!jev.list(CLAUDE).contains(&"hooks".into()));
    for line in ["setup opencode --guard shadow", "setup cursor --guard shadow"] {
        assert!(jev.run(line).refusal().starts_with("The guard needs the hooks"));
    }
}

#[test]
fn a_later_setup_keeps_the_options_but_not_those_of_another_service() {
    let jev = user();
    jev.run("setup claude --guard enforce --base-url http://localhost:1 --model kev --no-cache");
    jev.run("setup claude");
    let mut kept = flags(&jev);
    kept.sort_by_key(Value::to_string);
    assert_eq!(kept, ["--base-url=http://localhost:1", "--guard=enforce", "--model=kev", "--no-cache"]);
    jev.run("setup claude --service embedded");
    let mut kept = flags(&jev);
    kept.sort_by_key(Value::to_string);
    assert_eq!(kept, ["--guard=enforce", "--no-cache", "--service=embedded"]);
    assert!(jev.run("status").stdout.ends_with("Its server runs with --no-cache --service=embedded.\n"));
    assert!(jev.run("setup claude --base-url http://localhost:1 --api-key-ref MINE").refusal().contains("neither"));
}

#[test]
fn the_shells_caps_and_data_folder_are_fixed_and_its_endpoint_is_not() {
    let jev = user();
    for (name, value) in [("JEV_MAX_USD_PER_DAY", "0.25"), ("JEV_HOME", "~/data"), ("JEV_SERVICE", "openrouter")] {
        jev.host.set_variable(name, value);
    }
    jev.write(".env", "JEV_MAX_REQUESTS_PER_DAY=0");
    jev.run("setup claude");
    let env = &entry(&jev)["env"];
    assert_eq!(flags(&jev), ["--max-usd-per-day=0.25"]);
    assert_eq!(
        [&env["JEV_HOME"], &env["NODE_OPTIONS"], &env["JEV_SERVICE"]],
        [&json!("/home/data"), &json!(""), &Value::Null]
    );
}

#[test]
fn no_key_gets_into_a_file() {
    let jev = user();
    for flag in
        [format!("--api-key-ref {KEY}"), format!("--base-url https://user:{KEY}@localhost"), "--env-file .env".into()]
    {
        jev.write(".env", "");
        assert!(!jev.run(&format!("setup codex {flag}")).refusal().contains(KEY));
    }
    assert!(!jev.machine.path("~/.codex").exists());
    let printed = jev.run("setup codex --print").stdout;
    assert!(printed.contains("\"TYPESAFE_API_KEY\"") && !printed.contains(KEY));
    assert!(printed.ends_with("Would run codex plugin add jev@jev-decisions\n"));
    assert!(!jev.machine.path("~/.codex").exists());
}

#[test]
fn only_lasting_paths_are_registered() {
    let jev = user();
    let root = jev.machine.root();
    for folder in ["node_modules/.bin", "../real"] {
        fs::create_dir_all(jev.machine.path(folder)).unwrap();
        symlink(format!("{root}/package/dist/jev.js"), jev.machine.path(&format!("{folder}/jev"))).unwrap();
        symlink(format!("{root}/node/26/node"), jev.machine.path(&format!("{folder}/node"))).unwrap();
    }
    symlink(format!("{root}/node/26"), format!("{root}/one-shell")).unwrap();
    let passing = format!("{root}/project/node_modules/.bin:../real:{root}/one-shell");
    let registered = |path: &str| {
        jev.host.set_variable("PATH", path);
        jev.run("setup claude");
        (entry(&jev)["command"].clone(), jev.read(&format!("{CLAUDE}/start.mjs")).contains("/package/dist/jev.js"))
    };
    assert_eq!(registered(&passing), (json!("/node/26/node"), false));
    assert_eq!(registered(&format!("{passing}:{root}/real")), (json!("/real/node"), true));
}

#[test]
fn a_file_that_is_not_as_it_was_written_is_neither_replaced_nor_removed() {
    let jev = user();
    jev.write("~/.config/opencode/plugins/jev-decisions.js", "mine");
    assert!(jev.run("setup opencode").refusal().contains("/home/.config/opencode/plugins/jev-decisions.js"));
    assert_eq!(jev.run("setup opencode --remove").stderr, "OpenCode was not set up.\n");
    assert_eq!(jev.read("~/.config/opencode/plugins/jev-decisions.js"), "mine");
    assert_eq!(jev.list("~/.config/opencode"), ["plugins"]);

    jev.run("setup claude");
    let skill = format!("{CLAUDE}/skills/typed-decisions/SKILL.md");
    jev.write(&skill, "My better skill");
    for line in ["setup claude", "setup claude --remove"] {
        assert!(jev.run(line).refusal().contains("typed-decisions/SKILL.md"));
    }
    fs::rename(jev.machine.path(&skill), jev.machine.path(&format!("{CLAUDE}/skills/mine.md"))).unwrap();
    assert_eq!(jev.run("setup claude --remove").code, 0);
    assert_eq!(
        (jev.list(CLAUDE), jev.read(&format!("{CLAUDE}/skills/mine.md"))),
        (vec!["skills".into()], "My better skill".into())
    );
}

#[test]
fn links_into_a_folder_of_dotfiles_stay_links() {
    let jev = user();
    jev.write("~/dotfiles/claude/settings.json", "{}");
    symlink(jev.machine.path("~/dotfiles/claude"), jev.machine.path("~/.claude")).unwrap();
    jev.run("setup claude");
    let (file, moved) = (jev.machine.path(&format!("{CLAUDE}/.mcp.json")), jev.machine.path("~/dotfiles/mcp.json"));
    fs::rename(&file, &moved).unwrap();
    symlink(&moved, &file).unwrap();
    jev.run("setup claude --no-cache");
    assert!(file.is_symlink() && jev.machine.path("~/.claude").is_symlink());
    assert!(jev.read("~/dotfiles/mcp.json").contains("--no-cache"));
}

#[test]
fn the_copy_has_the_packed_modules_for_local_models_and_workbooks() {
    let jev = user();
    let modules = ["embedded.wasm.br", "workbook.wasm.br"];
    modules.iter().for_each(|name| jev.write(&format!("../package/dist/{name}"), name));
    assert_eq!(jev.run("setup claude").code, 0);
    assert_eq!(modules.map(|name| jev.read(&format!("{CLAUDE}/server/{name}"))), modules);
}

#[test]
fn a_record_of_version_1_gives_its_settings_and_its_files() {
    let jev = user();
    let record = json!({
        "version": 1, "copied": "0.2.0", "installed": null, "node": "/node", "settings": { "guard": "shadow" },
        "hashes": { "old.txt": blake3::hash(b"ours").to_hex().as_str() },
    });
    jev.write(&format!("{CLAUDE}/jev-setup.json"), record.to_string());
    jev.write(&format!("{CLAUDE}/old.txt"), "ours");
    assert_eq!(jev.run("setup claude").code, 0);
    assert_eq!(flags(&jev), ["--guard=shadow"]);
    assert!(!jev.list(CLAUDE).contains(&"old.txt".into()));
}

#[test]
fn a_damaged_or_later_record_is_refused_and_shown_in_status() {
    let jev = user();
    jev.run("setup claude");
    for (record, why) in [("{\"version\": 1,", "is damaged"), ("{\"version\": 2}", "a later version")] {
        jev.write(&format!("{CLAUDE}/jev-setup.json"), record);
        assert!(jev.run("setup claude").refusal().contains(why));
        assert!(jev.run("setup claude --remove").refusal().contains(why));
        assert!(jev.run("status").stdout.contains(why));
        assert_eq!(jev.read(&format!("{CLAUDE}/jev-setup.json")), record);
    }
}

#[test]
fn when_the_server_does_not_answer_the_earlier_setup_stays() {
    let jev = user();
    jev.run("setup claude --guard enforce");
    jev.programs(|_, _| exit(1, "It broke."));
    for line in ["setup claude --guard off", "setup opencode"] {
        assert_eq!(
            jev.run(line).refusal(),
            "The server did not answer, and ended with code 1. It broke. [configuration]"
        );
    }
    assert_eq!(
        (flags(&jev), jev.list(&format!("{CLAUDE}/hooks"))),
        (vec![json!("--guard=enforce")], vec!["hooks.json".into()])
    );
    assert_eq!(jev.list("~/.config/opencode"), ["plugins"]);
    assert!(jev.list("~/.config/opencode/plugins").is_empty());
}

#[test]
fn codex_is_left_alone_if_it_has_another_server_of_our_name_and_needs_its_command() {
    let jev = user();
    let calls = Rc::new(RefCell::new(Vec::new()));
    let seen = calls.clone();
    jev.programs(move |_, arguments| {
        seen.borrow_mut().push(arguments.join(" "));
        exit(0, r#"{"enabled": true, "transport": {"args": ["other.js"]}}"#)
    });
    assert!(jev.run("setup codex").refusal().starts_with("Codex already has a server named jev."));
    assert_eq!(*calls.borrow(), ["mcp get jev --json"]);
    jev.host.set_variable("PATH", "");
    assert!(jev.run("setup codex").refusal().starts_with("The command `codex` was not found."));
    assert!(!jev.machine.path("~/.codex").exists());
}

#[test]
fn a_codex_that_refuses_the_plugin_is_left_with_no_marketplace() {
    let jev = user();
    let last = Rc::new(RefCell::new(String::new()));
    let seen = last.clone();
    jev.programs(move |program, arguments| {
        seen.replace(arguments.join(" "));
        match arguments {
            ["plugin", "add", ..] => exit(2, "Not allowed."),
            _ => exit(0, if program.ends_with("/node") { TOOLS } else { "" }),
        }
    });
    assert!(jev.run("setup codex").refusal().starts_with("Codex refused: Not allowed."));
    assert_eq!((&**last.borrow(), jev.list("~/.codex").len()), ("plugin marketplace remove jev-decisions", 0));
}

#[test]
fn status_shows_each_agent_and_what_keeps_it_from_working() {
    let jev = user();
    let agents = || jev.run("status --json").json()["codingAgents"].clone();
    assert_eq!(agents(), json!([]));
    jev.run("setup claude --guard enforce");
    let folder = "/home/.claude/skills/jev-decisions";
    assert_eq!(
        agents(),
        json!([{ "agent": "claude", "folder": folder, "guard": "enforce", "options": [], "steps": [] }])
    );

    let record = format!("{CLAUDE}/jev-setup.json");
    jev.write(&record, jev.read(&record).replace(env!("CARGO_PKG_VERSION"), "0.0.1"));
    jev.write("~/.claude/settings.json", r#"{"disableAllHooks": true, "enabledPlugins": {"jev@skills-dir": false}}"#);
    assert!(jev.run("status").stdout.ends_with(&format!(
        "\nClaude Code is set up in {folder}. Guard: enforce.
- The plugin is disabled. Run `claude plugin enable jev@skills-dir`.
- The guard cannot run until disableAllHooks is removed from /home/.claude/settings.json.
- It runs a copy of version 0.0.1. Run `jev setup claude` again.\n"
    )));
    fs::remove_file(jev.machine.path("../node/26/node")).unwrap();
    assert_eq!(agents()[0]["steps"][2], "/node/26/node is missing. Run `jev setup claude` again.");
}

#[test]
fn another_client_gets_the_usual_json() {
    let jev = user();
    let run = jev.run("setup cursor --service embedded");
    let server = &run.json()["mcpServers"]["jev"];
    assert_eq!(server["args"], json!(["/package/dist/jev.js", "mcp", "--service=embedded"]));
    assert!(run.stderr.starts_with("Nothing was changed.") && run.stderr.contains("npm install -g"));
    assert!(jev.run("setup claud --remove").refusal().starts_with("--remove needs an agent"));
}
