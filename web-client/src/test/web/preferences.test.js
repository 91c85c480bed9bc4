import { expect, test, vi } from "vitest";

const load = () => import("../../main/web/preferences/preferences");

test("a damaged preference gives way to its default, and the others stay", async () => {
  localStorage.setItem("parlor.preferences", '{"theme":"sepia","speed":"fast"}');
  expect((await load()).preferences.value).toMatchObject({ theme: "device", speed: "fast" });
});

test("storage that is refused costs only the memory", async () => {
  const refuse = () => {
    throw new DOMException("The operation is insecure.", "SecurityError");
  };
  vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse, clear() {} });
  const { prefer, preferences } = await load();
  prefer({ theme: "dark" });
  expect(preferences.value.theme).toBe("dark");
});
