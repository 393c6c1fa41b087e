//! The address and the token that every call needs. A request can be built from any that pass here.

use reqwest::Url;

/// Returns the API's address as serenity wants it.
pub fn api_url(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("expected a URL such as http://127.0.0.1:8080")?;
    let root = url
        .as_str()
        .trim_end_matches('/')
        .trim_end_matches("/api/v10");
    Ok(format!("{root}/"))
}

pub fn is_token(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic())
}
