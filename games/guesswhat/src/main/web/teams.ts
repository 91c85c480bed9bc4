export const TEAMS = [
  { name: "Suns", sign: "☀︎", colour: "theirs" },
  { name: "Moons", sign: "☾", colour: "ours" },
];
