// node:sqlite, with one connection for each file and one prepared statement for each query.

import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import type { StatementSync } from "node:sqlite";
import { fault } from "../core/port.ts";
import { fs, load } from "./builtins.ts";

interface Database {
  query(sql: string, parameters: string): string;
  close(): void;
}

const open = new Map<string, { inode: number | undefined; database: Database }>();
const inodeOf = (path: string) => fs.statSync(path, { throwIfNoEntry: false })?.ino;

export function openDatabase(path: string): Database | undefined {
  if (!isBuiltin("node:sqlite")) return undefined;
  const known = open.get(path);
  // Another process may have set the file aside, or the user may have deleted it.
  if (known && known.inode === inodeOf(path)) return known.database;
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const database = withResultCode(() => connect(path));
  open.set(path, { inode: inodeOf(path), database });
  return database;
}

function connect(path: string): Database {
  const { DatabaseSync }: typeof import("node:sqlite") = load("node:sqlite");
  const connection = new DatabaseSync(path);
  const statements = new Map<string, StatementSync>();
  return {
    query: (sql, parameters) =>
      withResultCode(() => {
        const statement = statements.get(sql) ?? connection.prepare(sql);
        statements.set(sql, statement);
        return JSON.stringify(statement.all(...JSON.parse(parameters)).map(Object.values));
      }),
    close() {
      open.delete(path);
      connection.close();
    },
  };
}

/** The low byte is SQLite's primary result code. */
function withResultCode<T>(act: () => T): T {
  try {
    return act();
  } catch (error) {
    const { errcode } = error as { errcode?: number };
    throw errcode === undefined ? error : fault(`SQLITE_${errcode & 0xff}`);
  }
}
