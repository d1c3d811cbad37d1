//! What the operator can ask about the client itself. Each report serialises for programs and displays for people.

mod host_features;
mod models;
mod status;
mod traps;
mod usage;

pub use host_features::HostFeature;
pub use models::{ModelInfo, Models};
pub use status::{Status, test_connection};
pub use usage::{DEFAULT_DAYS, DaySpend, FeatureSpend, Spend, UsageReport, date};
