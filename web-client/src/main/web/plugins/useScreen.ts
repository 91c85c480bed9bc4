import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameInfo, Move, SeatView } from "../net/wire";

/** A player must be able to move in the end, even if the screen never arrives. */
const LOAD_MILLIS = 15_000;

/** What an outside game's screen is given. Outside games depend on it, so it may only grow. */
export interface ScreenProps {
  table: unknown;
  /** Absent for a spectator, and in history. */
  you?: SeatView;
  /** What a spectator and the host alone are shown, in a game that gives them a part. */
  spectator?: unknown;
  host?: unknown;
  players: { seat: number; name: string }[];
  /** The round log, in history. */
  rounds?: unknown[];
  /** Resolves to whether the move was accepted. */
  move(move: Move): Promise<boolean>;
}

interface Loaded {
  /** Absent if the game has no screen, or if it has failed. */
  Component?: ComponentType<ScreenProps>;
  /** Set if the component draws the whole match, and wants no frame. */
  frameless?: boolean;
  failed?: boolean;
}

export interface Screen extends Loaded {
  /** Logs the cause, and gives the component up. */
  fail(cause: unknown): void;
}

/** Loads a game's own screen and styles. The result is absent until they have come or failed. */
export function useScreen({ id, screen, styles }: GameInfo): Screen | undefined {
  const [loaded, setLoaded] = useState<Loaded | undefined>(screen || styles ? undefined : {});

  function fail(cause: unknown) {
    console.error(`The screen of the game ${id} failed.`, cause);
    setLoaded({ failed: true });
  }

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const link = document.createElement("link");
    const tooSlow = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error("It took too long to load.")), LOAD_MILLIS);
    });
    const loading = Promise.all([
      screen ? importScreen(screen) : {},
      styles && addStyles(link, styles),
    ]);
    Promise.race([loading, tooSlow]).then(
      ([module]) => wanted && setLoaded(module),
      (cause) => wanted && fail(cause),
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
      link.remove();
    };
  }, [screen, styles]);

  return loaded && { ...loaded, fail };
}

async function importScreen(address: string): Promise<Loaded> {
  const module = await import(/* @vite-ignore */ address);
  const Component = module.Match ?? module.default;
  if (typeof Component !== "function") {
    throw new Error(`${address} exports no component, as its default or as Match.`);
  }
  return { Component, frameless: !!module.Match };
}

function addStyles(link: HTMLLinkElement, href: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${href} did not load.`));
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
