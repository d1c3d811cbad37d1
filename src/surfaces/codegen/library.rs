//! The TypeScript types that library users see.

use tsify::Tsify;

use crate::client::caps::{Cap, Caps};
use crate::client::last_call::LastCall;
use crate::client::route::Considered;
use crate::client::settings;
use crate::client::surface::Surface;
use crate::protocol::{answer, error};
use crate::workflows::options::{self, Declared, Kind};
use crate::workflows::{ask, calibrate, compare, learn, map, status};

pub fn public_types() -> String {
    let derived = [
        error::ErrorCode::DECL,
        answer::Edges::DECL,
        answer::Usage::DECL,
        answer::Receipt::DECL,
        map::Summary::DECL,
        map::Estimate::DECL,
        &typescript_interface("AskSettings", ask::Options::DEFINITIONS),
        &typescript_interface("MapSettings", map::definitions()),
        &typescript_interface("ReadingSettings", map::Reading::DEFINITIONS),
        &typescript_interface("CalibrateSettings", calibrate::Options::DEFINITIONS),
        &typescript_interface("LearnSettings", learn::Options::DEFINITIONS),
        &typescript_interface("CompareSettings", compare::Options::DEFINITIONS),
        crate::workflows::policy::Verdict::DECL,
        &calibrate::declarations(),
        &compare::declarations(),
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

fn typescript_interface<'a>(name: &str, options: impl IntoIterator<Item = &'a options::Definition>) -> String {
    format!("export interface {name} {{\n{}}}", options.into_iter().map(typescript_field).collect::<String>())
}

fn typescript_field(option: &options::Definition) -> String {
    let declared = match option.kind {
        Kind::Text => "string".to_owned(),
        Kind::Texts => "string | readonly string[]".to_owned(),
        Kind::FileOr(value) => format!("string | {value}"),
        Kind::Switch => "boolean".to_owned(),
        Kind::Number | Kind::Integer => "number".to_owned(),
        Kind::OneOf(words) => format!("\"{}\"", words.join("\" | \"")),
    };
    format!("    /** {}. */\n    {}?: {declared};\n", option.help, option.name)
}
