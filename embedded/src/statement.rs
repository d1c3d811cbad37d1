//! Rewrites English questions as statements.
