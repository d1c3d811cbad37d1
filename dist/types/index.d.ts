export * from "./library/node.cjs";
