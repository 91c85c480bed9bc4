// Finds what a bundle uses that one of the oldest supported browsers lacks, by MDN's tables.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { css, api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios: "safari_ios" };

/** The browsers that the bundler compiles for, each with its version. */
export const OLDEST = readFileSync("src/build/bundle.args", "utf8")
  .match(/--target=es\d+,(.*)/)[1]
  .split(",")
  .map((target) => target.match(/([a-z]+)(.*)/))
  .map(([, browser, version]) => [MDN_NAMES[browser] ?? browser, Number(version)]);

/** A prefix counts if `hasPrefixed` says that the bundle uses it. */
function isMissing(feature, hasPrefixed = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return OLDEST.some(
    ([browser, oldest]) =>
      ![support[browser]].flat().some(({ version_added: added, flags, prefix }) => {
        const since = added ? Number.parseFloat(added.replace("≤", "")) : Number.NaN;
        return since <= oldest && !flags && (!prefix || hasPrefixed(prefix));
      }),
  );
}

function names(text, pattern) {
  return [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];
}

/** Every feature beneath these, under its own name. */
function byName(...parents) {
  const found = new Map();
  for (const [key, feature] of parents.flatMap((parent) => Object.entries(parent))) {
    found.set(key, [...(found.get(key) ?? []), feature]);
  }
  return found;
}

function isMissingEverywhere(features) {
  return features?.every((feature) => isMissing(feature));
}

export function missingFromStyles(text) {
  const types = byName(css.types, ...Object.values(css.types));
  const declarations = [...text.matchAll(/[{;]([a-z][a-z-]*):([^;{}]*)(?=[;}])/g)];
  const missing = declarations.flatMap(([, name, value]) => {
    const property = css.properties[name];
    if (isMissing(property, (prefix) => text.includes(prefix + name))) return [name];
    const hasPrefixed = (prefix) => text.includes(`${name}:${prefix}${value}`);
    return isMissing(property?.[value], hasPrefixed) ? [`${name}: ${value}`] : [];
  });
  const among = (pattern, lacks, label) => names(text, pattern).filter(lacks).map(label);
  const selectors = text.replace(/\{[^{}]*\}/g, "{}").replace(/@[^{]*/g, "");
  return [
    ...new Set(missing),
    ...among(
      /([a-z-]+)\(/g,
      (name) => isMissingEverywhere(types.get(name)),
      (name) => `${name}()`,
    ),
    ...among(/\d([a-z]+)\b/g, (unit) => isMissing(css.types.length[unit]), String),
    ...among(
      /@([a-z-]+)/g,
      (rule) => isMissing(css["at-rules"][rule]),
      (rule) => `@${rule}`,
    ),
    ...names(selectors, /:([a-z][a-z-]*)/g)
      .filter((name) => isMissing(css.selectors[name]))
      .map((name) => `:${name}`),
    ...names(text, /(@media[^{]*[<>][^{]*)/g),
  ];
}

/** A method that is called with `?.` is taken to be optional. */
export function missingFromScript(text) {
  const owners = { ...api, ...javascript.builtins };
  const members = byName(...Object.values(owners), ...Object.values(javascript.builtins.Intl));
  const ownMethods = names(text, /[{},;](\w+)[(:]/g);
  const isStandard = (feature) => feature.__compat?.status?.experimental === false;
  const globals = names(text, /(?<![\w.$"])([A-Za-z]{4,})(?=[(.])/g).filter((name) =>
    isMissing(owners[name] ?? api.Window[name]),
  );
  const statics = names(text, /(?<![\w.$])([A-Z]\w+\.\w+)/g).filter((name) => {
    const [owner, member] = name.split(".");
    return isMissing(owners[owner]?.[`${member}_static`] ?? owners[owner]?.[member]);
  });
  const methods = names(text, /(?<!\b[A-Z]\w{2,})\.(\w+)\(/g).filter(
    (name) =>
      !ownMethods.includes(name) &&
      members.get(name)?.some(isStandard) &&
      isMissingEverywhere(members.get(name)),
  );
  const ofNavigator = names(text, /navigator\.(\w+)\b(?!\?)/g).filter((name) =>
    isMissing(api.Navigator[name]),
  );
  return [
    ...globals,
    ...statics,
    ...methods.map((name) => `.${name}()`),
    ...ofNavigator.map((name) => `navigator.${name}`),
  ];
}
