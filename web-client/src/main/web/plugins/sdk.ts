import htm from "htm";
import { h } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { play } from "../browser/audio";
import { announce, Button } from "../ui";
import { SeatAvatar } from "./players";

/** Puts the SDK where `/sdk/1.js` finds it. Outside games depend on it, so it may only grow. */
export function publishSdk(): void {
  const preact = { html: htm.bind(h), h, useState, useEffect, useMemo, useRef };
  const sdk = { ...preact, Button, Avatar: SeatAvatar, announce, play };
  Object.assign(globalThis, { [Symbol.for("parlor.sdk")]: Object.freeze(sdk) });
}
