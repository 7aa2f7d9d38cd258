import load, { type InitInput } from "#full";
import { open } from "./guard";

let loading: Promise<unknown> | undefined;

/** Loads the engine once. After a failure, the next call tries again. */
export async function loadOnce(source: InitInput | Promise<InitInput>): Promise<void> {
  loading ??= load({ module_or_path: source }).then(open, (error: unknown) => {
    loading = undefined;
    throw error;
  });
  await loading;
}
