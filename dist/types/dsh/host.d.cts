export interface Agent {
    id: string;
    session?: {
        header?: {
            cwd?: string;
            version?: number;
            origin?: string;
            parentSession?: string;
        };
    };
}
export interface Execution {
    agent?: Agent;
    signal?: AbortSignal;
}
export interface Skill {
    name: string;
    description: string;
    whenToUse?: string;
    invocation?: {
        modelInvocable?: boolean;
    };
    resourceBase?: {
        path?: string;
    };
}
export interface Message {
    id?: string;
    role: string;
    content: {
        type: string;
        text?: string;
    }[];
    source?: {
        kind: string;
    };
}
export type PreStep = Execution & {
    messages: Message[];
};
export type Step = {
    kind: "enter";
    messages: Message[];
} | {
    kind: "reject";
};
export interface Connection {
    rpc: {
        handle(channel: string, answer: (endpoint: string, payload: unknown) => unknown, options: object): unknown;
    };
    /** From DSH 0.1.5 at the latest. */
    fetch?: {
        register(route: {
            path: string;
            methods: string[];
            requestBody: "buffered";
            fetch(request: Request): Promise<Response>;
        }): unknown;
    };
}
export interface ToolExecution extends Execution {
    name: string;
    arguments: unknown;
    callId: string;
}
export type PreToolDecision = {
    kind: "allow";
} | {
    kind: "deny" | "ask";
    reason?: string;
};
export interface Services {
    approval: {
        request(request: {
            agent: Agent;
            toolName: string;
            [detail: string]: unknown;
        }): Promise<string>;
        effectivePolicy?(session: object): string;
    };
    /** `await` settles once every plugin of the profile has been applied. */
    loader: {
        await(): Promise<void>;
    };
    credentials: {
        resolve(ref: string): Promise<{
            value: string;
            source?: string;
        } | undefined>;
        set(ref: string, value: string): Promise<unknown>;
        unset(ref: string): Promise<unknown>;
    };
    sessions: {
        get(id: string): Agent["session"];
    };
    skills: {
        list(where: object): Promise<Skill[]>;
    };
    launchEnvironment: {
        getFrom(name: string, layers: string[]): {
            value: string;
        } | undefined;
    };
    /** From DSH 0.2.1, where a session's folder can change. */
    workingDirectory: {
        ensure(agent: Agent, signal?: AbortSignal): Promise<string>;
        get?(session: object): string;
        /** The project, which a move does not change. */
        rootOf?(session: object): string;
    };
}
type ListTools = (agent?: Agent) => {
    name: string;
    description: string;
}[];
export interface Context {
    tools: {
        register(tool: object): unknown;
        /** Until DSH 0.2.3. */
        schemas?: ListTools;
        getAll?: ListTools;
    };
    connection?: Connection;
    skills?: {
        register(skill: {
            name: string;
            description: string;
            source: string;
            content: string;
        }): unknown;
    };
    commands?: {
        register(command: object): unknown;
    };
    logger?: {
        warn(message: string): void;
    };
    get<Name extends keyof Services>(name: Name): Services[Name] | undefined;
    provide(name: string, service: object): unknown;
    on(event: string, listener: (...given: never[]) => unknown, options?: {
        prepend: boolean;
    }): unknown;
    inject(names: string[], use: (context: Context) => void): unknown;
}
export {};
