use serde_json::json;

use crate::fake::{Jev, Reply};

fn with_skills() -> Jev {
    let jev = Jev::new();
    for (folder, name, description) in [
        ("skills", "pdf", "Fill in PDF forms"),
        ("~/.agents/skills", "pdf", "An older copy"),
        ("~/.agents/skills", "money", "Convert currencies"),
    ] {
        jev.write(
            &format!("{folder}/{name}/SKILL.md"),
            format!("---\nname: {name}\ndescription: {description}\n---\n"),
        );
    }
    jev
}

#[test]
fn lists_of_tools_are_read_as_their_hosts_give_them_and_a_stray_byte_spoils_nothing() {
    let jev = with_skills();
    let tool = json!({ "name": "pdf", "description": "Fill in forms", "inputSchema": { "required": ["path"] } });
    let bare = json!({ "name": "zip", "inputSchema": {} });
    for list in [
        json!({ "tools": [tool, bare], "nextCursor": "a" }),
        json!({ "jsonrpc": "2.0", "id": 1, "result": { "tools": [tool, bare] } }),
        json!([{ "type": "function", "function": tool }, { "type": "function", "function": bare }]),
        json!({ "pdf": "Fill in forms", "zip": "" }),
    ] {
        jev.write("tools.json", list.to_string());
        assert_eq!(jev.run("find --in tools.json").stdout, "2 in all: pdf, zip\n");
        assert!(jev.run("find sign --in tools.json --no-cache").requests[0].text.contains("Fill in forms"));
    }
    jev.write("skills/cafe/SKILL.md", b"---\ndescription: Order at the caf\xe9\n---\n");
    assert!(jev.run("find eat --in skills").requests[0].text.contains("Order at the caf"));
}

#[test]
fn the_model_chooses_among_installed_skills_and_the_projects_own_come_first() {
    let run = with_skills().run("find sign this form");
    let offered = json!({
        "pdf": "Fill in PDF forms",
        "money": "Convert currencies",
        "none": "No skill here is meant for this task, or the task needs no skill",
    });
    assert_eq!(run.requests[0].body["questions"]["skill"]["criteria"], offered);
    assert_eq!(
        (run.code, &*run.stdout),
        (0, "The best skill is pdf.\n- pdf (1.00): Fill in PDF forms [/project/skills/pdf/SKILL.md]\n")
    );
}

#[test]
fn with_the_service_down_the_ranking_is_lexical_and_says_so() {
    let jev = with_skills();
    jev.host.script(|_| Reply::text(503, ""));
    let run = jev.run("find convert dollars");
    assert_eq!(
        (run.code, &*run.stdout),
        (
            0,
            "Lexical ranking only, by shared words and with no probabilities:\n\
         - money: Convert currencies [/home/.agents/skills/money/SKILL.md]\n\
         No model answered. TypeSafe is overloaded or down (HTTP 503). Try again later. [unavailable]\n"
        )
    );
}

#[test]
fn a_lexical_search_of_a_piped_list_sends_nothing() {
    let list = r#"{"zip":"Compress files","mail":"Send a message"}"#;
    let run = Jev::new().command("find compressing a file --in - --lexical --json").input(list).run();
    assert_eq!(run.json()["recommended"], json!([{ "name": "zip", "description": "Compress files" }]));
    assert_eq!((run.code, run.requests.len()), (0, 0));
}

#[test]
fn the_embedded_service_ranks_by_similarity_and_claims_no_probability() {
    let jev = with_skills();
    jev.machine.encoder.synonyms.replace(vec![("dollars", "currencies")]);
    let run = jev.run("find dollars --service embedded --top 1");
    let expected = "The nearest by meaning and shared words. A similarity is no probability, and none may fit:\n\
        - money (similarity 0.54): Convert currencies [/home/.agents/skills/money/SKILL.md]\n";
    assert_eq!((run.code, &*run.stdout, run.requests.len()), (0, expected, 0));

    let run = jev.run("find bake bread --service embedded --json");
    let found = run.json();
    assert_eq!(
        [&found["method"], &found["noneFits"], &found["isLowConfidence"]],
        [&json!("similarity"), &json!(false), &json!(true)]
    );
    assert!(!run.stdout.contains("robability"));

    jev.machine.encoder.is_broken.set(true);
    let found = jev.run("find convert --service embedded --json").json();
    assert_eq!([&found["method"], &found["recommended"][0]["name"]], ["lexical", "money"]);
    assert!(found["message"].as_str().unwrap().starts_with("The embedded model stopped"));
}

#[test]
fn an_encoder_can_be_pulled_by_its_alias() {
    let pulled = Jev::new().run("models pull multilingual --json").json();
    assert_eq!(pulled["model"], "paraphrase-multilingual-MiniLM-L12-v2");
}
