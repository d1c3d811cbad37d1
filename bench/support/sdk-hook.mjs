// The least command hook on the official SDK: one question about the call on standard input.
import { text } from "node:stream/consumers";
import { TypeSafeClient } from "@typesafe-ai/sdk";

const { answers } = await new TypeSafeClient().systemOne({
  state: await text(process.stdin),
  questions: { destructive: { type: "noul", instructions: "Would this tool call destroy data?" } },
});
if (answers.destructive.noul < 0.7) console.log("{}");
