// The parts of DSH that we use. They are declared here because importing any DSH package would break the host's tools.

export interface Agent {
  id: string;
  session?: { header?: { cwd?: string; version?: number } };
}

export interface Execution {
  agent?: Agent;
  signal?: AbortSignal;
}

export interface Services {
  /** `await` settles once every plugin of the profile has been applied. */
  loader: { await(): Promise<void> };
  credentials: { resolve(ref: string): Promise<{ value: string; source?: string } | undefined> };
  launchEnvironment: { getFrom(name: string, layers: string[]): { value: string } | undefined };
  /** From DSH 0.2.1, where a session's folder can change. */
  workingDirectory: { ensure(agent: Agent, signal?: AbortSignal): Promise<string> };
}

export interface Context {
  tools: { register(tool: object): unknown };
  skills?: { register(skill: { name: string; description: string; source: string; content: string }): unknown };
  commands?: { register(command: object): unknown };
  logger?: { warn(message: string): void };
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined;
  inject(names: string[], use: (context: Context) => void): unknown;
}
