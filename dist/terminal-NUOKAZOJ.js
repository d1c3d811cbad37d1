import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);
import {
  terminal
} from "./chunk-SDT7B44G.js";
import "./chunk-2CD3WBFQ.js";
export {
  terminal
};
