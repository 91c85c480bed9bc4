import { expect, test } from "vitest";
import { setHidden, wait } from "./page";

test("a page in sight is unattended after five minutes without use", async () => {
  const { attended, watchAttention } = await import("../../main/web/browser/attention");
  const press = () => document.body.dispatchEvent(new Event("keydown"));
  watchAttention();

  await wait(4 * 60_000);
  press();
  await wait(4 * 60_000);
  expect(attended.value).toBe(true);
  await wait(60_000);
  expect(attended.value).toBe(false);
  press();
  expect(attended.value).toBe(true);
  await setHidden(true);
  expect(attended.value).toBe(false);
});
