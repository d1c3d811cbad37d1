export * from "./library/testing.cjs";
