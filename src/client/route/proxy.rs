//! The operator's proxy, chosen as curl chooses it, except that loopback is never proxied.

use url::Url;

use super::endpoint::is_loopback;
use crate::client::variables::Variables;

pub fn for_url(url: &str, variables: &Variables) -> Option<String> {
    let either_case = |name: &str| variables.get(name).or_else(|| variables.get(&name.to_ascii_uppercase()));
    let url = Url::parse(url).ok().filter(|url| !is_loopback(url))?;
    let proxy = either_case(&format!("{}_proxy", url.scheme()))?;
    let host = url.host_str()?;
    let with_port = format!("{host}:{}", url.port_or_known_default()?);
    let exempts = |entry: &str| {
        let suffix = entry.trim_start_matches(['*', '.']);
        let ends_in = |name: &str| name.strip_suffix(suffix).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
        entry == "*" || (!suffix.is_empty() && (ends_in(host) || ends_in(&with_port)))
    };
    if either_case("no_proxy").is_some_and(|list| list.to_ascii_lowercase().split([',', ' ']).any(exempts)) {
        return None;
    }
    Some(if proxy.contains("://") { proxy } else { format!("http://{proxy}") })
}
