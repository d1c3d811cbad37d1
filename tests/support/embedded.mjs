import { fetchModel, modelsDir } from "../../bench/embedded/setup.mjs";

/** The variable that gives a process the default embedded model, which is downloaded first if need be. */
export async function embeddedEnv() {
  await fetchModel();
  return { JEV_MODEL_DIR: modelsDir };
}
