import type { Context } from "./host.cjs";
export declare const name: string;
export declare const inject: string[];
export declare function apply(context: Context, config?: Record<string, unknown> | null): void;
