//! Real SQLite, with values passed as `node:sqlite` passes them.

use std::cell::RefCell;
use std::path::Path;

use jev_decisions::host::{Database, Fault};
use rusqlite::types::Value as Sql;
use rusqlite::{Connection, Row, params_from_iter};
use serde_json::{Value, json};

pub(super) struct Sqlite(RefCell<Option<Connection>>);

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        Ok(Self(RefCell::new(Some(Connection::open(path).map_err(fault)?))))
    }
}

impl Database for Sqlite {
    fn query(&self, sql: &'static str, parameters: &str) -> Result<String, Fault> {
        let connection = self.0.borrow();
        let mut statement = connection.as_ref().expect("the database is open").prepare(sql).map_err(fault)?;
        let parameters: Vec<Value> = serde_json::from_str(parameters).unwrap();
        let columns = statement.column_count();
        let read = |row: &Row<'_>| (0..columns).map(|at| row.get(at).map(to_json)).collect::<Result<Value, _>>();
        let rows = statement.query_map(params_from_iter(parameters.into_iter().map(to_sql)), read).map_err(fault)?;
        Ok(rows.collect::<Result<Value, _>>().map_err(fault)?.to_string())
    }

    fn close(&self) {
        self.0.take();
    }
}

/// JavaScript has one kind of number, so an integer too is bound as a float.
fn to_sql(value: Value) -> Sql {
    match value {
        Value::Null => Sql::Null,
        Value::Number(number) => Sql::Real(number.as_f64().unwrap()),
        Value::String(text) => Sql::Text(text),
        other => panic!("node:sqlite cannot bind {other}"),
    }
}

/// For the same reason, a whole float comes back as an integer.
fn to_json(value: Sql) -> Value {
    match value {
        Sql::Null => Value::Null,
        Sql::Integer(number) => json!(number),
        Sql::Real(number) if number.fract() == 0.0 => json!(number as i64),
        Sql::Real(number) => json!(number),
        Sql::Text(text) => json!(text),
        Sql::Blob(_) => panic!("a blob does not survive the shim's JSON"),
    }
}

/// The low byte is SQLite's primary result code.
fn fault(error: rusqlite::Error) -> Fault {
    let code = error.sqlite_error().unwrap_or_else(|| panic!("{error}")).extended_code;
    Fault::new(&format!("SQLITE_{}", code.get() & 0xff))
}
