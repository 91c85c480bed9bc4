import type { PatchOperation, RoomPatch, RoomView } from "protocol";

/**
 * The view that a patch leads to, which shares with the last one all that has not changed. It
 * throws if the patch was made for another view.
 */
export function patched(view: RoomView | undefined, { seq, ops }: RoomPatch): RoomView {
  if (view?.seq !== seq - 1) throw new Error(`Patch ${seq} followed view ${view?.seq}`);
  let next: unknown = { ...view, seq };
  for (const operation of ops) next = changed(next, namesIn(operation.path), operation);
  return next as RoomView;
}

function namesIn(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((name) => name.replace(/~1/g, "/").replace(/~0/g, "~"));
}

function changed(parent: unknown, [name = "", ...rest]: string[], operation: PatchOperation) {
  const ends = rest.length === 0;
  if (!(parent instanceof Object) || (!(name in parent) && !(ends && operation.op === "add"))) {
    throw new Error(`A patch does not fit at ${operation.path}`);
  }
  const copy = (Array.isArray(parent) ? [...parent] : { ...parent }) as Record<string, unknown>;
  if (!ends) copy[name] = changed(copy[name], rest, operation);
  else if (operation.op !== "remove") copy[name] = operation.value;
  else if (Array.isArray(copy)) copy.splice(Number(name), 1);
  else delete copy[name];
  return copy;
}
