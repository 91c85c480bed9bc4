import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import config, { FOLDERS } from "../../../.dependency-cruiser.mjs";

const shell = (file) => `web-client/src/main/web/${file}`;
const game = (id, file) => `games/${id}/src/main/web/${file}`;

/** A file that imports only a type, and has markup, which a lesser parser would miss or refuse. */
const importing = (...paths) =>
  `${paths.map((path, n) => `import type { T${n} } from "${path}";`).join("\n")}
   export const view = <p class="planted">It's {1 as T0}</p>;`;

const from = (folder, path) => importing(`${"../".repeat(folder.split("/").length)}${path}`);

/** Each is a rule, a file that breaks it, and that file's text. */
const BREACHES = [
  ["no-cycles", shell("lib/one.tsx"), importing("./other")],
  ["no-unresolved", shell("lib/lost.tsx"), importing("./missing")],
  ["no-unlisted-folder", shell("stray.tsx"), importing("./extras/plain")],
  ["shell-names-no-game", shell("app/cards.tsx"), importing("parlor/tricks")],
  ["game-borders", game("dice", "rival.tsx"), importing("../../../../chess/src/main/web/plain")],
  ["game-borders", game("dice", "deep.tsx"), importing("../../../../tricks/src/main/web/plain")],
  ["game-borders", game("dice", "shell.tsx"), importing(`../../../../../${shell("kit/plain")}`)],
  ...FOLDERS.map((folder, index) => [
    `layer-${folder}`,
    shell(`${folder}/upward.tsx`),
    from(folder, `${FOLDERS[index + 1] ?? "."}/plain`),
  ]),
];

const ALLOWED = [
  [game("dice", "index.tsx"), importing("parlor/kit", "parlor/tricks", "protocol", "./plain")],
  [shell("app/downward.tsx"), importing("../lib/plain", "./plain")],
];

const TARGETS = [
  [shell("lib/other.tsx"), importing("./one")],
  ...[
    ...[...FOLDERS, "extras", "."].map((folder) => shell(`${folder}/plain.ts`)),
    ...["dice", "chess", "tricks"].map((id) => game(id, "plain.ts")),
    shell("kit/index.ts"),
    game("tricks", "index.ts"),
    "protocol/target/typescript/protocol.d.ts",
  ].map((file) => [file, "export {};"]),
];

let reported;

beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), "parlor-layers-"));
  for (const [file, text] of [...BREACHES.map((each) => each.slice(1)), ...ALLOWED, ...TARGETS]) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  const cwd = join(root, "web-client");
  for (const file of ["tsconfig.json", ".dependency-cruiser.mjs"]) cpSync(file, join(cwd, file));
  const cruiser = resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const command = [cruiser, "--output-type", "json", "src/main/web", "../games"];
  const { stdout, stderr } = spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
  rmSync(root, { recursive: true });
  expect(stderr).toBe("");
  reported = JSON.parse(stdout).summary.violations.map(({ rule, from }) => [
    rule.name,
    join("web-client", from),
  ]);
});

test("every rule has a planted breach", () => {
  const planted = new Set(BREACHES.map(([rule]) => rule));
  expect(planted).toEqual(new Set(config.forbidden.map(({ name }) => name)));
});

test("each planted breach is reported, and nothing else is", () => {
  expect(reported.sort()).toEqual(BREACHES.map(([rule, file]) => [rule, file]).sort());
});
