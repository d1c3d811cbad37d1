// What the pool and its workers say to each other.

/** What a worker loads. */
export interface ModelFolder {
  kind: "entailment" | "encoder";
  dir: string;
}

export interface EntailmentTasks {
  /** `ends` says where in `tokens` each pair ends. */
  plan(body: string): { tokens: Uint32Array; ends: Uint32Array };
  logits(pair: Uint32Array): Float32Array;
  respond(answered: { model: string; body: string; logits: Float32Array; tokens: number }): string;
}

export interface EncoderTasks {
  encode(texts: string[]): Float32Array;
}

export type Tasks = EntailmentTasks & EncoderTasks;

export interface Task<Name extends keyof Tasks = keyof Tasks> {
  name: Name;
  input: Parameters<Tasks[Name]>[0];
}

/** A worker replies once when it has loaded the model, and once to each task. A refusal is `{"error"}` as JSON text. */
export type Reply = { value: unknown } | { refusal: string };
