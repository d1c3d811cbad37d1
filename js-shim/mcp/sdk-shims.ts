// Takes the place of the MCP SDK's module for Node, which would bundle Ajv and load it at each start. The core checks
// every argument and answer, so the server validates no schema.

export const { process } = globalThis;

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("This server validates no schema.");
  }
}
