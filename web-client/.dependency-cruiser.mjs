// Who may import whom. `src/test/web/layers.test.js` plants a breach of each rule.

/** The shell's folders, lowest first. Each may import only from those before it. */
export const FOLDERS = [
  "lib",
  "browser",
  "net",
  "ui/cards",
  "ui",
  "state",
  "page",
  "features/accounts",
  "features/settings",
  "features/setup",
  "features/friends",
  "features/packs",
  "features/events",
  "features/history",
  "features/profile",
  "features/leaderboard",
  "features/clubs",
  "features/home",
  "features/admin",
  "room/session",
  "room/chat",
  "room/night",
  "room/dialogs",
  "room/lobby",
  "room/match",
  "room/tv",
  "room/screens",
  "event",
  "kit",
  "plugins",
  "app",
];

const SHELL = "^src/main/web/";
const GAME = "^\\.\\./games/([^/]+)/";
const PROTOCOL = "^\\.\\./protocol/";

const filesIn = (folder) => `${SHELL}${folder}/[^/]+$`;

/** The entry points, which lie above every folder. */
const ENTRIES = `${SHELL}[^/]+$`;

const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

export default {
  forbidden: [
    rule("no-cycles", "Files must not import each other.", {}, { circular: true }),
    rule(
      "no-unresolved",
      "An import that leads nowhere would escape the other rules.",
      {},
      { couldNotResolve: true, pathNot: "^(parlor/(games|screens)$|lucide-static/)" },
    ),
    ...FOLDERS.map((folder, index) =>
      rule(
        `layer-${folder}`,
        "A folder imports only from those before it in FOLDERS.",
        { path: filesIn(folder) },
        { path: SHELL, pathNot: FOLDERS.slice(0, index + 1).map(filesIn) },
      ),
    ),
    rule(
      "no-unlisted-folder",
      "A new folder needs its place in FOLDERS.",
      {},
      { path: SHELL, pathNot: [ENTRIES, ...FOLDERS.map(filesIn)] },
    ),
    rule("shell-names-no-game", "The build finds the games.", { path: SHELL }, { path: GAME }),
    rule(
      "game-borders",
      "A game imports its own folder, preact, protocol, parlor/tricks and parlor/kit.",
      { path: GAME },
      {
        pathNot: [
          "^\\.\\./games/$1/",
          "^target/node_modules/preact/",
          PROTOCOL,
          "^\\.\\./games/tricks/src/main/web/index\\.ts$",
          `${SHELL}kit/index\\.ts$`,
        ],
      },
    ),
  ],
  options: {
    // Imports of types count too. The parser for that is TypeScript 6, since 7 has no API.
    parser: "tsc",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    doNotFollow: { path: "(^|/)(target|node_modules)/" },
  },
};
