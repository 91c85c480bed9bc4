import { figure, isolated } from "../lib";
import type { Move } from "../net/wire";

/** "Dice left" for `diceLeft`. A key of any other form may be a user's text, and is kept. */
export function fieldLabel(key: string): string {
  if (!/^[a-z][a-zA-Z\d_]*$/.test(key)) return key;
  const words = key.replace(/([a-z\d])(?=[A-Z])|_/g, "$1 ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Any value in one line. */
export function valueText(value: unknown): string {
  if (value === null || value === undefined || value === "") return "–";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return figure(value);
  if (typeof value !== "object") return isolated(String(value));
  const parts = Array.isArray(value) ? value.map(valueText) : Object.entries(value).map(fieldText);
  return parts.join(", ") || "None";
}

function fieldText([key, value]: [string, unknown]): string {
  const name = fieldLabel(key).toLowerCase();
  if (typeof value === "boolean") return value ? name : `not ${name}`;
  return `${name} ${valueText(value)}`;
}

/** "Pass", "Bid 3", "Bid: count 3, face 4", "Defend: not alone". */
export function moveLabel({ type, ...rest }: Move): string {
  const action = fieldLabel(type);
  const fields = Object.entries<unknown>(rest).filter(([, value]) => value !== null);
  const [first] = fields;
  if (!first) return action;
  if (fields.length === 1 && typeof first[1] !== "boolean")
    return `${action} ${valueText(first[1])}`;
  return `${action}: ${fields.map(fieldText).join(", ")}`;
}
