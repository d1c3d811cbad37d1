//! What the operator can ask about the client itself. Each report serialises for programs and displays for people.

mod chart;
mod compat;
mod models;
mod readiness;
mod usage;
mod wording;

pub use self::chart::{ChartDay, chart};
pub use self::models::{ModelInfo, Models};
pub use self::readiness::{Readiness, Status, test_connection};
pub use self::usage::{DEFAULT_DAYS, DaySpend, FeatureSpend, Spend, UsageReport, date};
pub use self::wording::{Fact, ORDER_OF_SOURCES, dollars_left};
