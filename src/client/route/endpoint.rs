//! Where requests go.

use url::{Host, Url};

use crate::protocol::catalog::{self, Protocol, Service};
use crate::protocol::error::{Error, Result};
use crate::protocol::message::{Message, message};

const MAX_URL_BYTES: usize = 2048;
const ACCOUNT: &str = "{account}";

#[derive(Clone, Debug)]
pub struct Endpoint {
    pub service: &'static Service,
    /// The full address of a decision. A key is bound to this.
    pub url: String,
    /// Nobody named it. It is where a key goes that came without an address.
    pub is_assumed: bool,
}

impl Endpoint {
    pub fn of(service: &'static Service) -> Self {
        Self { service, url: service.url.to_owned(), is_assumed: false }
    }

    /// The endpoint that one source names, if it names any. With both, the service says which dialect the URL speaks.
    pub fn named(service: Option<&str>, base_url: Option<&str>) -> Result<Option<Self>> {
        let service = service.map(catalog::service).transpose()?;
        match base_url {
            Some(base_url) if !service.is_some_and(Service::is_in_process) => Self::at(base_url, service).map(Some),
            _ => Ok(service.map(Self::of)),
        }
    }

    fn at(base_url: &str, service: Option<&'static Service>) -> Result<Self> {
        let url = parse_base_url(base_url)?;
        let root = url.as_str().trim_end_matches('/');
        let is_hosted_at_root = |known: &&Service| {
            known.needs_key && known.url.strip_prefix(root).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        if let Some(known) = catalog::services().iter().find(is_hosted_at_root) {
            return Ok(Self::of(known));
        }
        let is_same_site = |known: &&Service| {
            known.needs_key && known.url.starts_with(&format!("{}/", url.origin().ascii_serialization()))
        };
        let service = service.or_else(|| catalog::services().iter().find(is_same_site)).unwrap_or(catalog::custom());
        let path = match service.dialect.protocol {
            Protocol::Cloudflare if root.ends_with("/ai/run") => "",
            Protocol::Cloudflare => "/accounts/{account}/ai/run",
            _ if root.ends_with("/systemone") || root.ends_with("/decisions") => "",
            _ if url.path().trim_matches('/').is_empty() => "/v1/systemone",
            _ => "/systemone",
        };
        Ok(Self { service, url: format!("{root}{path}"), is_assumed: false })
    }

    /// Whether this is the service's own address, and not a stand-in that speaks its dialect.
    pub fn is_official(&self) -> bool {
        self.service.is_listed() && self.url == self.service.url
    }

    pub fn is_loopback(&self) -> bool {
        Url::parse(&self.url).is_ok_and(|url| is_loopback(&url))
    }

    /// Whether a request to it cannot be read on the way.
    pub fn is_private(&self) -> bool {
        self.url.starts_with("https://") || self.is_loopback()
    }

    /// The address to call. Cloudflare's holds the account's id.
    pub fn address(&self, account_id: Option<&str>) -> Result<String> {
        if !self.url.contains(ACCOUNT) {
            return Ok(self.url.clone());
        }
        match account_id.filter(|id| id.bytes().all(|byte| byte.is_ascii_alphanumeric())) {
            Some(id) => Ok(self.url.replace(ACCOUNT, id)),
            None => Err(Error::configuration(message!(
                "cloudflare.account",
                "Cloudflare needs your account id, which is letters and digits. Set {setting} or CLOUDFLARE_ACCOUNT_ID.",
                setting = Message::setting("accountId")
            ))),
        }
    }

    /// A base URL that names this endpoint again.
    pub fn base_url(&self) -> &str {
        self.url.strip_suffix("/accounts/{account}/ai/run").unwrap_or(&self.url)
    }

    /// The name under which DSH stores a key entered for this endpoint. No other address has the same.
    pub fn credential_name(&self) -> String {
        let hash = blake3::hash(self.url.as_bytes()).to_hex();
        format!("JEV_{}_API_KEY", if self.is_official() { self.service.id } else { &hash[..24] }).to_ascii_uppercase()
    }

    /// How to refer to it in a message.
    pub fn describe(&self) -> &str {
        if self.is_official() { self.service.title } else { &self.url }
    }
}

pub(super) fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// The URL is never quoted, since a mistaken one may hold a key.
fn parse_base_url(text: &str) -> Result<Url> {
    let refuse = |reason: Message| {
        Error::configuration(message!(
            "url.invalid",
            "The base URL {reason}. Write it like https://api.example.com/v1.",
            reason
        ))
    };
    if text.len() > MAX_URL_BYTES {
        return Err(refuse(message!("url.tooLong", "is too long")));
    }
    if text.contains(|character: char| character.is_whitespace() || character.is_control() || character == '\\') {
        return Err(refuse(message!("url.space", "holds white space or a backslash")));
    }
    // The URL parser is built without Unicode's tables, and would misread such a name.
    if !text.is_ascii() || text.as_bytes().windows(2).any(|pair| pair[0] == b'%' && pair[1] > b'7') {
        return Err(refuse(message!("url.notAscii", "must be ASCII, with an international name in its xn-- form")));
    }
    let scheme = text.split_once(':').unwrap_or_default().0.to_ascii_lowercase();
    if scheme != "http" && scheme != "https" {
        return Err(refuse(message!("url.scheme", "must start with https:// or http://")));
    }
    let url = Url::parse(text).map_err(|_| refuse(message!("url.host", "has no valid host and port")))?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err(refuse(message!("url.password", "must not hold a user name or a password")));
    }
    if url.query().is_some() || url.fragment().is_some() {
        return Err(refuse(message!("url.query", "must not have a query or a fragment")));
    }
    Ok(url)
}
