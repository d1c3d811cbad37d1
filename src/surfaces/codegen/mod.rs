//! What the build takes from the core, so that a host can load the plugin without compiling any wasm.

mod failures;
mod form;
mod openclaw_form;

use serde_json::{Map, Value, json};
use tsify::Tsify;

use crate::client::caps::{Cap, Caps};
use crate::client::last_call::LastCall;
use crate::client::route::Considered;
use crate::client::saved_settings;
use crate::client::settings::{self, Definition};
use crate::client::surface::Surface;
use crate::host;
use crate::protocol::{answer, catalog, error, limits};
use crate::surfaces::openclaw::provider;
use crate::surfaces::{dsh, slash, tools};
use crate::workflows::options::{self, Kind};
use crate::workflows::{map, status};

pub fn definitions() -> Value {
    let tools = tools::all().map(|tool| {
        json!({
            "name": tool.name,
            "offeredIf": tool.offered_if(),
            "label": tool.label,
            "description": tool.description,
            "parameters": (tool.parameters)(),
            "output": (tool.output)(),
        })
    });
    json!({
        "constants": {
            "tools": tools.collect::<Vec<_>>(),
            "slashCommand": { "names": slash::NAMES, "description": slash::DESCRIPTION, "hint": slash::hint() },
            "cliCommand": cli_command(),
            "pageForm": page_form(),
            "sampleRequest": dsh::SAMPLE_REQUEST,
            "couldNotJudge": error::COULD_NOT_JUDGE,
            "maxEmbeddedWorkers": limits::EMBEDDED_WORKERS,
            "providerId": provider::ID,
            "keepAliveMs": host::KEEP_ALIVE_MS,
            "candidateFields": crate::workflows::browsing::CANDIDATE_FIELDS,
            "pageFields": crate::workflows::browsing::PAGE_FIELDS,
            "guardUnhookedNotice": crate::surfaces::openclaw::UNHOOKED_NOTICE,
            "guardStopped": crate::workflows::guard::when_stopped(),
            "guardShadowWaitMs": crate::workflows::guard::SHADOW_WAIT_MS,
            "failures": crate::surfaces::codegen::failures::failures(),
            "maxDepth": limits::DEPTH,
            "maxBodyBytes": limits::BODY_BYTES,
            "maxResponseBytes": limits::RESPONSE_BYTES,
        },
        "openclaw": openclaw(),
        "types": public_types(),
    })
}

fn cli_command() -> Value {
    json!({ "name": "jev", "description": "Typed decisions from System One models", "hasSubcommands": true })
}

/// What DSH's settings page lays out.
fn page_form() -> Value {
    let field = |setting| {
        let mut field = form::hints(setting);
        field["schema"] = form::schema(setting);
        (setting.name.to_owned(), field)
    };
    json!({ "groups": form::groups(Surface::Dsh), "fields": saved_settings::editable().map(field).collect::<Map<_, _>>() })
}

/// The generated part of `openclaw.plugin.json`.
fn openclaw() -> Value {
    let by_setting = |describe: fn(&Definition) -> Value| -> Map<_, _> {
        settings::offered_on(Surface::OpenClaw).map(|setting| (setting.name.to_owned(), describe(setting))).collect()
    };
    let names = || tools::all().map(|tool| tool.name);
    let capabilities = json!({
        "questionTypes": ["boolean", "choice", "score"],
        "maxChoiceAlternatives": limits::OPTIONS.end(),
        "maxScoreLevels": limits::LEVELS.end(),
    });
    let model = |(id, name)| json!({ "provider": provider::ID, "id": id, "name": name, "capabilities": capabilities });
    json!({
        "contracts": { "decisionProviders": [provider::ID],  "tools": names().collect::<Vec<_>>() },
        "toolMetadata": names().map(|name| (name.to_owned(), json!({ "profiles": ["coding", "full"] }))).collect::<Map<_, _>>(),
        "decisionModels": catalog::offered().map(model).collect::<Vec<_>>(),
        "configSchema": { "type": "object", "additionalProperties": false, "properties": by_setting(openclaw_form::schema) },
        "uiHints": by_setting(openclaw_form::hints),
        "cliCommands": [cli_command()],
        "configGroups": form::groups(Surface::OpenClaw),
    })
}

/// The TypeScript types that library users see.
fn public_types() -> String {
    let derived = [
        error::ErrorCode::DECL,
        answer::Edges::DECL,
        answer::Usage::DECL,
        answer::Receipt::DECL,
        map::Summary::DECL,
        map::Estimate::DECL,
        &format!("export interface MapSettings {{\n{}}}", map::definitions().map(typescript_field).collect::<String>()),
        crate::workflows::policy::Verdict::DECL,
        &crate::workflows::calibrate::declarations(),
        crate::workflows::browsing::Resolution::DECL,
        crate::workflows::browsing::Judgment::DECL,
        Caps::DECL,
        Cap::DECL,
        LastCall::DECL,
        settings::GuardMode::DECL,
        settings::Action::DECL,
        crate::workflows::guard::GuardInForce::DECL,
        crate::workflows::guard::Weakening::DECL,
        status::Readiness::DECL,
        Considered::DECL,
        status::Status::DECL,
        status::Spend::DECL,
        status::DaySpend::DECL,
        status::FeatureSpend::DECL,
        status::UsageReport::DECL,
        status::ModelInfo::DECL,
        status::Models::DECL,
    ];
    let fields: String = settings::offered_on(Surface::Library)
        .map(|setting| {
            format!("    /** {}. */\n    {}?: {} | undefined;\n", setting.help(), setting.name, setting.typescript)
        })
        .collect();
    let call_options = settings::per_call().map(|name| format!("\"{name}\"")).collect::<Vec<_>>().join(" | ");
    format!(
        "{}\nexport interface Settings {{\n{fields}}}\nexport type CallSettings = Pick<Settings, {call_options}>;\n",
        derived.join("\n")
    )
}

fn typescript_field(option: &options::Definition) -> String {
    let declared = match option.kind {
        Kind::Text => "string".to_owned(),
        Kind::Texts => "string | readonly string[]".to_owned(),
        Kind::Switch => "boolean".to_owned(),
        Kind::Number | Kind::Integer => "number".to_owned(),
        Kind::OneOf(words) => format!("\"{}\"", words.join("\" | \"")),
    };
    format!("    /** {}. */\n    {}?: {declared};\n", option.help, option.name)
}
