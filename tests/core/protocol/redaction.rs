use std::collections::HashMap;

use jev_decisions::protocol::json::to_value;
use jev_decisions::protocol::redact::{Certainty, Found, Secrets, redact, spans};
use jev_decisions::workflows::gate::{Draft, Rule};
use serde_json::{Value, json};

use crate::fake::{Fake, KEY, one_noul};

/// Made up here, so that no scanner takes this file for a leak.
fn token(prefix: &str, length: usize) -> String {
    prefix.chars().chain("aB3dE6gH9jK2mN5pQ8sT1vW4".chars().cycle()).take(length).collect()
}

fn sent_state(settings: Value, state: impl Into<Value>) -> Value {
    let fake = Fake::new();
    for (name, value) in [
        ("DEPLOY_TOKEN", "tr0ub4dor&3 \"x\\é/"),
        ("POSTGRES_PASSWORD", "postgres"),
        ("SSH_KEY_PATH", "keys/deploy_ed25519"),
        ("GOOGLE_APPLICATION_CREDENTIALS", "/etc/gcp/account.json"),
        ("MAX_TOKENS", "10000000"),
        ("GIT_CONFIG_KEY_0", "credential.helper"),
        ("PWD", "/workspace1"),
        ("NGROK_AUTHTOKEN", "2abcDEF345ghi"),
        ("MYSQL_PWD", "Hunter2Hunter"),
        ("CONFIG_SERVER_PASSWORD", "Zx81spectrum"),
    ] {
        fake.set_variable(name, value);
    }
    fake.ask(&fake.client(settings), &one_noul(state)).unwrap();
    fake.last().body["state"].take()
}

fn found_in(text: &str) -> Vec<Found> {
    spans([(text, Secrets::default())].into_iter(), &Secrets::default()).remove(0)
}

#[test]
fn well_known_formats_are_replaced_wherever_they_stand() {
    let jwt = format!("{}.{}.{}", token("eyJ", 36), token("eyJ", 60), token("", 43));
    for (secret, kind) in [
        (token("ghp_", 40), "github-token"),
        (token("github_pat_", 93), "github-token"),
        (token("sk-ant-api03-", 100), "anthropic-key"),
        (token("sk-proj-", 80), "api-key"),
        (token("xoxb-1234567890-", 50), "slack-token"),
        (token("sk_live_", 32), "stripe-key"),
        (token("AIza", 39), "google-key"),
        (token("npm_", 40), "npm-token"),
        (token("AKIA", 20).to_uppercase(), "aws-key-id"),
        (jwt, "jwt"),
        (KEY.to_owned(), "api-key"),
    ] {
        for around in [
            "{}",
            "key={}.",
            "a\n{}\tb",
            "-{}",
            "密钥{}。",
            r#"{"k":"a\n{}"}"#,
            "x%3D{}&y",
            "\x1b[1;32m{}\x1b[0m",
            "\x1b[0K{}",
        ] {
            let expected = around.replace("{}", &format!("[REDACTED:{kind}:1]"));
            assert_eq!(sent_state(json!({}), around.replace("{}", &secret)), expected);
        }
    }
}

#[test]
fn secrets_known_by_what_surrounds_them_are_replaced() {
    let line = token("MIIE", 64);
    let (begin, end) = ("-----BEGIN RSA PRIVATE KEY-----", "-----END RSA PRIVATE KEY-----");
    for (text, expected) in [
        (format!("a {begin}\n{line}\n{line}\nAb==\n{end} b"), "a [REDACTED:private-key:1] b"),
        (format!("+{begin}\r\n+{line}\r\n+Ab==\r\n+{end}\r\n"), "+[REDACTED:private-key:1]\r\n"),
        (format!("{begin}\\n{line}\\n{line} (cut)"), "[REDACTED:private-key:1] (cut)"),
        (format!("SG.{}.{}", token("", 22), token("", 43)), "SG.[REDACTED:sendgrid-key:1]"),
        ("postgres://app:s3cr3t!@db/x".to_owned(), "postgres://app:[REDACTED:url-password:1]@db/x"),
        ("postgres://app:%2Fx9Kq@db/x".to_owned(), "postgres://app:[REDACTED:url-password:1]@db/x"),
        (format!("Authorization: Bearer {}", token("", 32)), "Authorization: Bearer [REDACTED:bearer-token:1]"),
        (
            format!("AWS_SECRET_ACCESS_KEY=\"{}\"", token("w/+", 40)),
            "AWS_SECRET_ACCESS_KEY=\"[REDACTED:aws-secret-key:1]\"",
        ),
    ] {
        assert_eq!(sent_state(json!({}), text), expected);
    }
}

#[test]
fn a_secret_variable_is_replaced_in_every_spelling() {
    for spelling in [
        "tr0ub4dor&3 \"x\\é/",
        r#"tr0ub4dor&3 \"x\\é/"#,
        r#"tr0ub4dor&3 \"x\\\u00e9/"#,
        r#"tr0ub4dor&3 \"x\\é\/"#,
        "tr0ub4dor%263%20%22x%5C%C3%A9%2F",
    ] {
        assert_eq!(sent_state(json!({}), format!("<{spelling}>")), "<[REDACTED:env-secret:1]>");
    }
}

#[test]
fn declared_values_are_replaced_in_keys_and_numbers_with_stable_placeholders() {
    let state = json!({ "4711": 4711, "b": ["swordfish", "pin 4711"], "type": "no" });
    assert_eq!(
        sent_state(json!({ "secrets": ["4711", "sword", "swordfish", "ype"] }), state),
        json!({ "[REDACTED:secret:1]": "[REDACTED:secret:1]", "b": ["[REDACTED:secret:2]", "pin [REDACTED:secret:1]"], "type": "no" })
    );
}

#[test]
fn ordinary_text_hashes_and_names_pass_unchanged() {
    let text = "credential.helper /workspace1 db://%s:%s@host db://a:%DB_PASS%@host postgres keys/deploy_ed25519 /etc/gcp/account.json 10000000 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08 \
        123e4567-e89b-12d3-a456-426614174000 sk-circle-bounce-delay-animation task-aB3dE6gH9jK2mN5pQ8sT1vW4 \
        npm_package_dependencies_typescript_version ssg.combineAfterResponseHooks Bearer YOUR_ACCESS_TOKEN_HERE https://user:password@host https://host:8080/a@b \
        if line == '-----BEGIN PRIVATE KEY-----' or line == '-----END PRIVATE KEY-----'";
    assert_eq!(sent_state(json!({}), text), text);
}

#[test]
fn labels_ids_and_levels_leave_redacted_and_come_back_as_written() {
    let secret = token("ghp_", 40);
    let request = json!({ "state": "s", "questions": {
        &secret: { "type": "choice", "instructions": secret, "criteria": { &secret: secret, "other": null } },
        "level": { "type": "score", "criteria": [secret, "high"] },
    } });
    let fake = Fake::new();
    let decision = to_value(&fake.ask(&fake.client(json!({})), &request).unwrap());
    assert!(!fake.last().text.contains(&secret));
    assert_eq!(decision["answers"][&secret]["choice"], secret);
    assert_eq!(decision["answers"]["level"]["legend"]["0"], secret);
    assert_eq!(decision["receipt"]["redactions"], 5);
}

#[test]
fn redaction_can_be_turned_off() {
    assert_eq!(sent_state(json!({ "redact": false }), token("ghp_", 40)), token("ghp_", 40));
}

#[test]
fn a_variable_is_secret_however_its_name_is_compounded() {
    for value in ["2abcDEF345ghi", "Hunter2Hunter", "Zx81spectrum"] {
        assert_eq!(sent_state(json!({}), value), "[REDACTED:env-secret:1]");
    }
}

#[test]
fn a_secret_is_replaced_when_its_name_or_header_is_in_another_string() {
    let (begin, end) = ("-----BEGIN PRIVATE KEY-----\n", "-----END PRIVATE KEY-----\n");
    let state = json!({
        "aws_secret_access_key": token("w/+", 40),
        "lines": ["before", begin, token("MIIE", 64) + "\n", "Ab==\n", end, "after"],
    });
    let expected = json!({
        "aws_secret_access_key": "[REDACTED:aws-secret-key:1]",
        "lines": ["before", begin, "[REDACTED:private-key:2]\n", "[REDACTED:private-key:3]\n", end, "after"],
    });
    assert_eq!(sent_state(json!({}), state), expected);
}

/// This would take many minutes if each name were followed to the end of the text.
#[test]
fn a_name_that_is_repeated_without_end_is_read_once() {
    for unit in ["aws_secret_access_key/", "key", "token=", "token:'", "cookie=a;", "cookie:a=", "a://b:", "key\\"] {
        assert_eq!(found_in(&unit.repeat(100_000 / unit.len())), [], "{unit}");
    }
}

#[test]
fn any_jumble_of_names_and_punctuation_leaves_json_of_the_same_shape() {
    let pieces = "password~TOKEN~cookie~ -p~ -u ~密码~密集~=~:~ ~\"~'~`~\\~\n~\x1b~[~,~;~<~>~${~://~@~@tcp(~é~%3D~\n-~\n+~||~\"name~value~Xk9mQ2vL7pRt";
    let pieces: Vec<_> = pieces.split('~').collect();
    let text = |bytes: &[u8]| bytes.iter().map(|&byte| pieces[usize::from(byte) % pieces.len()]).collect::<String>();
    for seed in 0..20_000u32 {
        let random = *blake3::hash(&seed.to_le_bytes()).as_bytes();
        let state = json!([{ text(&random[..4]): text(&random[4..16]) }, text(&random[16..])]).to_string();
        let redacted = redact(&state, &[], |_| false);
        serde_json::from_str::<(HashMap<String, String>, String)>(&redacted.json).unwrap();
    }
}

/// Checks that just the value goes: from text, from a string of JSON inside text, and from a diff.
fn assert_withheld(around: &str, value: &str) {
    let text = around.replace("{}", value);
    let in_json = |text: &str| json!({ "command": text }).to_string();
    let in_diff = |text: &str| format!("+{}\n", text.replace('\n', "\n+"));
    for wrap in [str::to_owned, in_json, in_diff] as [fn(&str) -> String; 3] {
        let sent = sent_state(json!({}), wrap(&text));
        let (before, after) = sent.as_str().unwrap().split_once("[REDACTED:").unwrap_or_else(|| panic!("{sent}"));
        assert_eq!([before, "{}", after.split_once(']').unwrap().1].concat(), wrap(around));
    }
}

#[test]
fn a_value_is_replaced_by_its_name_and_nothing_else_is() {
    for around in [
        "DB_PASSWORD={}\nPORT=1",
        "export API_TOKEN='{}' && make",
        "TOKEN={};rm -rf /",
        "TOKEN={}|sh -c x",
        "TOKEN={}|sh",
        "db:\n  password: {}\n  pool: 5",
        "secret: |\n  {}\n",
        "- name: DB_PASSWORD\n  value: {}",
        "Server=db;Password={};User Id=sa",
        "AccountName=a;AccountKey={};EndpointSuffix=x",
        "https://a.example/?user=ann&password={}&x=1",
        "next=%2F%3Ftoken%3D{}",
        "x-api-key: {}\r\nAccept: */*",
        "Authorization: Token {}",
        "Cookie: theme=dark; sid={}; lang=en",
        "connect({ clientSecret: \"{}\", retries: 2 })",
        "{\"SecretAccessKey\": \"{}\"}",
        "os.environ['API_KEY'] = '{}'",
        "const TOKEN: &str = \"{}\";",
        "const apiKey =\n  \"{}\";",
        "user.setPassword(\"{}\");",
        "<password>{}</password>",
        "login --password {} --verbose",
        "mysql -p{} shop",
        "redis-cli -a {} ping",
        "app:{}@tcp(db:3306)/shop",
        "<key>APIKey</key>\n\t<string>{}</string>",
        "| Password | `{}` |",
        "curl -u ann:{} https://a.example",
        "CREATE USER a IDENTIFIED BY '{}';",
        "My password is {}.",
        "我的密码是{}。",
        "账号bob密碼{}登录不了",
        "密码为：{}",
        "API密钥：{}",
        "令牌：{}",
        "口令 {}",
        "My API key is {} and it fails",
        "Secret key: {}",
        "AWS Secret Access Key [None]: {}",
        "Password:\n{}\nThanks",
        "pw: {}",
        "DB_PASSWORD=${DB_PASSWORD:-{}}",
        "const key = process.env.API_KEY || \"{}\";",
        "const key = process.env.API_KEY ?? '{}';",
        "var password string = \"{}\"",
        "var jwtKey = []byte(\"{}\")",
        "char password[] = \"{}\";",
        "public string Password { get; set; } = \"{}\";",
        "let password = String::from(\"{}\");",
        "get(url, auth=(\"bob\", \"{}\"))",
        "variable \"db_password\" {\n  type = string\n  default = \"{}\"\n}",
        "SSHPASS={} sshpass -e ssh host",
        "sqlcmd -U sa -P {}",
        "db:5432:shop:app:{}",
        "api_key <- \"{}\"",
        "CREATE LOGIN app WITH PASSWORD = N'{}';",
        "rootpw {}",
        "keytool -storepass {}",
        "jdbc:oracle:thin:scott/{}@db:1521:orcl",
        "{\"value\": \"{}\", \"name\": \"DB_PASSWORD\"}",
        "{\"ParameterKey\": \"DBPassword\", \"ParameterValue\": \"{}\"}",
    ] {
        assert_withheld(around, "Xk9mQ2vL7pRt4Zw8");
    }
}

#[test]
fn a_value_goes_whole_whatever_it_holds() {
    for value in
        ["a+b/Xk9mQ2vL7pRt4Zw8==", "/k9mQ2vL7p+Rt4Zw8", "12|Xk9mQ2vL7pRt4Zw8", "v1.Xk9mQ2vL7pRt4Zw8", &token("", 3000)]
    {
        assert_withheld("Authorization: Bearer {}\nHost: a", value);
        assert_withheld("sent Bearer {} twice", value);
    }
    assert_withheld("Authorization: Basic {}", "YWRtaW46YWRtaW4=");
    for value in ["Xk9#mQ2vL", "Xk9/mQ2vL", "$Xk9mQ2vL", "Xk9?m@Q2vL", "Summer2024!"] {
        assert_withheld("postgres://app:{}@db.internal/shop?a=b@c", value);
        assert_withheld("password: {}", value);
    }
    assert_withheld("SMTP_PASS=\"{}\"", "abcd efgh ijkl mnop");
    for value in ["Xk9(mQ2]vL7p)", "@JuOF9x2kQ1z", "[aB3<d}E6=gH>", "k9&&Q:x?2{Lp", "=X<k9-mQ_2+v"] {
        for around in ["DB_PASSWORD={}", "db:\n  password: {}\n  pool: 5", "password={}", "postgres://app:{}@db/shop"] {
            assert_withheld(around, value);
        }
    }
}

#[test]
fn a_password_made_of_words_is_replaced_under_a_plain_name() {
    for (around, value) in [
        ("DB_PASSWORD=\"{}\"", "Blue Horse 42!"),
        ("export DB_PASSWORD=\"{}\"", "correct horse battery"),
        ("{\"password\":\"{}\"}", "Blue Horse 42!"),
        ("password: {}", "john.smith1985"),
        ("JWT_SECRET={}", "keyboardcat"),
        ("MYSQL_ROOT_PASSWORD: {}", "sunshine"),
    ] {
        assert_withheld(around, value);
    }
}

#[test]
fn a_diff_loses_both_values_of_a_name_on_the_line_above() {
    for (name, line) in [
        ("- name: API_KEY", "  value: \"{}\""),
        ("const apiKey =", "  \"{}\";"),
        ("variable \"db_password\" {", "  default = \"{}\""),
        ("password: |", "  {}"),
    ] {
        let diff = |old, new| {
            format!("@@ -1,2 +1,2 @@\n {name}\n-{}\n+{}\n", line.replace("{}", old), line.replace("{}", new))
        };
        let (old, new) = ("Xk9mQ2vL7pRt4Zw8", "Zw8pRt4Xk9mQ2vL7");
        let text = diff(old, new);
        let found: Vec<_> = found_in(&text).into_iter().map(|found| (&text[found.span], found.certainty)).collect();
        assert_eq!(found, [(old, Certainty::Sure), (new, Certainty::Sure)]);
        let sent = sent_state(json!({}), text).to_string();
        assert!(!sent.contains(old) && !sent.contains(new), "{sent}");
    }
}

#[test]
fn a_value_that_its_name_gave_away_is_replaced_wherever_else_it_stands() {
    let state = |value: &str| json!({ "log": format!("failed with {value}."), "password": value, "confirm": value });
    for value in ["Xk9mQ2vLp7", "Summer2024!", &token("", 3000)] {
        assert_eq!(sent_state(json!({}), state(value)), state("[REDACTED:password:1]"));
    }
    let files = ["DB_PASSWORD=Xk9mQ2vLp7", "login(Xk9mQ2vLp7)"].map(|text| (text, Secrets::default()));
    assert_eq!(spans(files.into_iter(), &Secrets::default())[1][0].span, 6..16);
}

#[test]
fn words_and_code_cannot_be_hidden_by_naming_them_a_password() {
    for (value, rest) in
        [("postgres", "psql postgres"), ("b64decode", "b64decode(x)"), ("evil1.test", "ssh evil1.test")]
    {
        assert_withheld(&format!("DB_PASSWORD={{}}\n{rest}"), value);
    }
}

#[test]
fn what_may_be_public_or_a_stand_in_is_not_a_sure_secret() {
    for text in [
        "API_KEY=sk-xxxxxxxxxxxxxxxxxxxxxxxx",
        "CHARS_PASSWORD = \"abcdefghijklmnopqrstuvwxyz0123456789\"",
        "\"ClientToken\": \"9f8e7d6c-5b4a-3928-1706-f5e4d3c2b1a0\"",
        "\"src/auth/token\": \"9f8e7d6c5b4a39281706f5e4d3c2b1a0\"",
        "USDC_TOKEN = \"EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v\"",
    ] {
        assert_eq!(Vec::from_iter(found_in(text).iter().map(|found| found.certainty)), [Certainty::Possible], "{text}");
    }
}

#[test]
fn a_field_is_replaced_by_its_name() {
    let state = json!({
        "password": "sword\"fish1",
        "headers": { "x-api-key": token("", 24), "Authorization": [format!("Bearer {}", token("z", 24))] },
        "env": [{ "name": "DB_PASSWORD", "value": "sword\"fish1" }],
        "args": ["--token", token("", 24)],
        "api_keys": [token("", 24), token("z", 24)],
        "max_tokens": 10000000,
        "sort_key": "created_at",
    });
    let expected = json!({
        "password": "[REDACTED:password:1]",
        "headers": { "x-api-key": "[REDACTED:credential:2]", "Authorization": ["Bearer [REDACTED:bearer-token:3]"] },
        "env": [{ "name": "DB_PASSWORD", "value": "[REDACTED:password:1]" }],
        "args": ["--token", "[REDACTED:credential:2]"],
        "api_keys": ["[REDACTED:credential:2]", "[REDACTED:bearer-token:3]"],
        "max_tokens": 10000000,
        "sort_key": "created_at",
    });
    assert_eq!(sent_state(json!({}), state), expected);
}

#[test]
fn a_password_that_mentions_passwords_is_replaced_if_it_is_numbered_as_people_do() {
    for value in ["hunter2secret99", "Password123", "MySecret2026"] {
        assert_withheld("password={}", value);
    }
    for code in ["password = passwordBase64", "password: password2", "password = secretPkcs12"] {
        assert_eq!(sent_state(json!({}), code), code);
    }
}

#[test]
fn a_cell_of_a_table_is_replaced_by_its_header() {
    for table in [
        "user,password\nann,{}\nbob,",
        "Password;Name\r\n{};Ann\r\n",
        "id\tAPI key\tnote\n1\t\tnone\n2\t{}\tnew",
        "\"name\",\"db_password\"\n\"Lee, Ann\",\"{}\"\n",
        "The logins:\n| Host | Token |\n|---|---|\n| db | `{}` |\n",
        "@@ -0,0 +1,2 @@\n+user,secret\n+ann,{}\n",
    ] {
        let value = token("", 20);
        let text = table.replace("{}", &value);
        assert_eq!(found_in(&text).into_iter().map(|found| &text[found.span]).collect::<Vec<_>>(), [&value]);
        let kind = if table.contains("assword") { "password" } else { "credential" };
        assert_eq!(sent_state(json!({}), text), table.replace("{}", &format!("[REDACTED:{kind}:1]")));
    }
    for harmless in [
        "user,password_hash\nann,5f4dcc3b5aa765d61d8327deb882cf99",
        "id,token\n1,Bitcoin\n2,Ethereum",
        "connect(\n  user, password,\n  host, retries2(4),\n)",
        "name, password\nA later line, that only has a comma 2",
    ] {
        assert_eq!(sent_state(json!({}), harmless), harmless);
    }
}

#[test]
fn what_only_mentions_a_secret_stays() {
    for text in [
        "password: string",
        "password: Uint8Array;",
        "key = os.environ[\"API_KEY\"]",
        "token: ${{ secrets.GITHUB_TOKEN }}",
        "DB_PASSWORD=$POSTGRES_PASSWORD",
        "DB_PASSWORD=\"${PASSWORD:-x}\"",
        "PASSWORD=$(cat /run/secrets/db)",
        "PASSWORD=`reboot`",
        "PASSWORD=\"rm -rf /var/lib\"",
        "API_KEY=your-api-key-goes-here",
        "password = getPassword2(user)",
        "connect(password=args.password2, token=token)",
        "{\"password\": \"Enter your password\", \"token\": \"keyword.other.h1\"}",
        "I forgot my password yesterday. The password is required.",
        "TOKEN_EXPIRY_MS=86400000 SORT_KEY=created_at TOKEN_ISSUER=https://acme.example",
        "PRIVATE_KEY=./certs/server1.pem",
        "cacheKey: '9f86d081884c7d659a2feaa0c55ad015', key: '123e4567-e89b-12d3-a456-426614174000'",
        "nextPageToken: 'Xk9mQ2vL7pRt4Zw8Xk9mQ2vL', secret_id: 'Xk9mQ2vL7pRt4Zw8'",
        "sk-20240115-blue-large-01 sk-frontend-7d9f8b6c5d-x2k4p",
        "PASSWORD=Xk9mQ2vL$(reboot)",
        "Culture=neutral, PublicKeyToken=b03f5f7f11d50a3a <a publicKeyToken=\"b77a5c561934e089\" />",
        "--- PASS: TestHTTP2Server (0.00s)\n--- PASS: TestSHA256 (0.00s)\nPASS: test-utf8",
        "'password' => 'required|min:8|confirmed', password = \"varchar(255)\"",
        "INVALID_PASSWORD = \"AUTH_40012\"",
        "{\"password\": \"Mot de passe\", \"newPassword\": \"At least 8 characters\"}",
        "The password is SHA-256 hashed. Last changed password: 2024-05-01",
        "Boarding pass: LH1234-22A\nPrior authorization: PA-2024-00123\nfirst pass: 1920x1080",
        "auth: oauth2-proxy\nAUTH=SCRAM-SHA-256\nsecret: tls-cert-2024",
        "Unexpected token: 0x1F8B08",
        "let token = vec![0x4C]; let token = ptg_ref_n(0x4C, 1);",
        ".password:nth-child(2) {",
        "docker run -p 8080:80 -u 1000:1000 app; git log -p 3f2a9c1d",
        "DB_PASSWORD=[REDACTED:password] postgres://app:[REDACTED:url-password]@db",
    ] {
        assert_eq!(sent_state(json!({}), text), text);
    }
}

#[test]
fn a_variable_is_secret_only_if_its_value_could_be() {
    let fake = Fake::new();
    let variables = [
        ("SORT_KEY", "created_at"),
        ("PARTITION_KEY", "tenant_2024_region"),
        ("TOKEN_EXPIRY_MS", "86400000"),
        ("JIRA_PROJECT_KEY", "PLATFORM"),
        ("TOKEN_ISSUER", "https://acme.example"),
        ("TOKEN_AUDIENCE", "billing-service-production"),
        ("PASSWORD_RESET_SENDER", "help@acme.example"),
        ("OPENAI_API_KEY", "not-needed"),
    ];
    variables.iter().for_each(|(name, value)| fake.set_variable(name, value));
    let text = variables.map(|(_, value)| value).join(" ");
    fake.ask(&fake.client(json!({})), &one_noul(&*text)).unwrap();
    assert_eq!(fake.last().body["state"], text);
}

#[test]
fn a_rule_is_about_secrets_by_its_words_and_not_by_their_letters() {
    let is_about_secrets = |criteria: &str| {
        let draft = Draft { criteria: Some(criteria.to_owned()), ..Draft::default() };
        Rule::new(draft, "r".to_owned(), None).unwrap().is_about_secrets
    };
    for criteria in ["No secrets", "No API-keys", "No hard-coded tokens", "Tokens are never committed", "不得包含密钥"]
    {
        assert!(is_about_secrets(criteria), "{criteria}");
    }
    for criteria in [
        "The tokenizer has no TODO",
        "The secretary's page is translated",
        "Every token has a span",
        "Colours are design tokens, not hard-coded",
    ] {
        assert!(!is_about_secrets(criteria), "{criteria}");
    }
}
