// The whole client at one address, for a signed-in player and with one outside game in the catalog.
import { afterEach, vi } from "vitest";
import { prefer, routes, socket, wait } from "./page";

export const [ANN, BO] = ["Ann", "Bo"].map((name) => ({ id: name.toLowerCase(), name }));

export const DICE = {
  id: "dice",
  name: "Dice",
  minPlayers: 2,
  maxPlayers: 6,
  options: [],
  presets: [],
  tagline: "Roll and bluff.",
  howToPlay: ["Roll <b>five</b>.", "Then bid."],
};

let unmount;

afterEach(() => unmount?.());

/** Opens the site as Ann. `entry` changes the catalog's entry. */
export async function visit(address, entry) {
  routes.set("/api/catalog", { items: [{ ...DICE, ...entry }] });
  routes.set("/api/server", { registrationOpen: true, guestsOpen: true });
  routes.set("/api/sessions/current?optional", { user: ANN, guest: false });
  history.replaceState(null, "", address);
  // happy-dom has no way to keep a screen on.
  await prefer({ keepAwake: false });
  const { h, render } = await import("preact");
  const { App } = await import("../../main/web/app/App");
  (await import("../../main/web/plugins/sdk")).publishSdk();
  (await import("../../main/web/state/session")).watchSession();
  render(h(App, { bundled: [] }), document.body);
  unmount = () => render(null, document.body);
  await wait(0);
  socket().accept();
  await settle();
}

/** Lets effects run, and whatever they import arrive. */
export async function settle() {
  await wait(300);
  await vi.dynamicImportSettled();
  await wait(300);
}

export async function sendInfo(fields) {
  await socket().deliver({
    type: "room.info",
    room: "ABCD",
    roomId: "r1",
    matchId: "m1",
    game: DICE.id,
    status: "playing",
    link: "http://localhost/r/ABCD",
    host: ANN.id,
    options: {},
    seats: [{ seat: 0, user: ANN, online: true }, { seat: 1, user: BO, online: true }, { seat: 2 }],
    spectators: [],
    ...fields,
  });
  await settle();
}

export function texts(selector) {
  return [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
}

export async function press(name) {
  const buttons = [...document.querySelectorAll("button")];
  buttons.find((each) => (each.getAttribute("aria-label") ?? each.textContent) === name).click();
  await wait(0);
}
