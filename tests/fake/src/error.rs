//! Discord's refusals: <https://discord.com/developers/docs/topics/opcodes-and-status-codes>.

use std::borrow::Cow;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

pub struct Error {
    pub status: u16,
    pub code: u32,
    pub message: Cow<'static, str>,
    /// Whether the bot could have known better, which makes this a violation.
    pub is_bots_fault: bool,
}

impl Error {
    pub const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const UNKNOWN_ROUTE: Self = Self::new(404, 0, "404: Not Found");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_MEMBER: Self = Self::new(404, 10007, "Unknown Member");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_ROLE: Self = Self::new(404, 10011, "Unknown Role");
    pub const WRONG_CHANNEL_TYPE: Self =
        Self::new(400, 50024, "Cannot execute action on this channel type");
    pub const TOO_MANY_THREADS: Self =
        Self::new(400, 160006, "Maximum number of active threads reached");
    pub const UNKNOWN_EMOJI: Self = Self::new(400, 10014, "Unknown Emoji");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const TOO_MANY_REACTIONS: Self =
        Self::new(400, 30010, "Maximum number of reactions reached (20)");
    pub const TOO_LARGE: Self = Self::new(413, 40005, "Request entity too large");
    pub const ALREADY_ANSWERED: Self =
        Self::new(400, 40060, "Interaction has already been acknowledged.");
    pub const TOO_MANY_FOLLOW_UPS: Self =
        Self::new(400, 40094, "Maximum number of follow up messages reached");
    pub const MISSING_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const EMPTY_MESSAGE: Self = Self::new(400, 50006, "Cannot send an empty message");
    pub const MISSING_PERMISSIONS: Self = Self::new(403, 50013, "Missing Permissions");
    pub const EXPIRED_TOKEN: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const THREAD_ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const REPLY_NEEDS_HISTORY: Self = Self::new(
        400,
        160002,
        "Cannot reply without permission to read history",
    );
    pub const NO_VOICE_MESSAGES: Self =
        Self::new(403, 50173, "You cannot send voice messages in this channel");
    pub const BLOCKED: Self = Self::new(400, 200000, "Message was blocked by automatic moderation");
    pub const THREAD_LOCKED: Self = Self::new(403, 160005, "Thread is locked");

    pub const fn new(status: u16, code: u32, message: &'static str) -> Self {
        Self {
            status,
            code,
            message: Cow::Borrowed(message),
            is_bots_fault: false,
        }
    }

    pub fn invalid_body(why: impl std::fmt::Display) -> Self {
        Self {
            status: 400,
            code: 50035,
            message: format!("Invalid Form Body: {why}").into(),
            is_bots_fault: true,
        }
    }

    pub fn blame(self) -> Self {
        self.blame_if(true)
    }

    pub fn blame_if(self, is_bots_fault: bool) -> Self {
        Self {
            is_bots_fault,
            ..self
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).expect("an HTTP status has three digits");
        let mut body = json!({ "code": self.code, "message": self.message });
        if let Some((message, detail)) =
            self.message.split_once(": ").filter(|_| self.code == 50035)
        {
            body["message"] = message.into();
            body["errors"] = json!({ "_errors": [{ "code": "INVALID", "message": detail }] });
        }
        (status, Json(body)).into_response()
    }
}
