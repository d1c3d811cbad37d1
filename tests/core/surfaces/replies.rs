//! Replies to `/jev`, as each host gets them.

use jev_decisions::client::surface::{Replies, Surface};
use jev_decisions::surfaces::slash::CommandReply;
use serde_json::json;

use crate::fake::Jev;

#[test]
fn in_markdown_text_stays_text_and_tables_keep_their_columns() {
    for (plain, markdown) in [
        ("__init__: *a* [b](c) <i> &lt; jev_map", r"\_\_init\_\_: \*a\* \[b](c) \<i> \&lt; jev_map"),
        ("# one\n- two", "\\# one  \n\\- two"),
        ("Run `a _b_ *` or ~c", r"Run `a _b_ *` or \~c"),
        ("a ` <b>", r"a \` \<b>"),
        ("``<b>`<i>`", r"\`\`\<b>\`\<i>\`"),
        ("Head\n\n_a_  1\n```  2\n\nFoot\n", "Head\n\n    _a_  1\n    ```  2\n\nFoot"),
    ] {
        assert_eq!(CommandReply::new(Ok(plain.to_owned()), Replies::Markdown).text, markdown);
    }
}

#[test]
fn a_folded_reply_can_always_be_opened() {
    let jev = Jev::new();
    for (settings, line) in [(json!({}), "login"), (json!({}), "nonsense"), (json!({ "maxRetries": "many" }), "status")]
    {
        assert!(jev.plugin(Surface::Dsh, settings).command(line).contains('\n'), "{line}");
    }
}
