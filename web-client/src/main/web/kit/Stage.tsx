import "./stage.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../lib";
import { useRoom } from "../room/session/room";
import { useKeptFocus } from "./focus";
import { type Announcements, useAnnouncements } from "./useAnnouncements";

interface StageProps {
  /** The game's own classes. */
  className: string;
  /** When this changes, whoever had scrolled away is brought back to the top. */
  scene: unknown;
  announcements: Announcements;
  children: ComponentChildren;
}

/**
 * Where a party game is played. Its stylesheets ask the container `stage` how much room there is.
 */
export function Stage({ className, scene, announcements, children }: StageProps) {
  const { name } = useRoom().game;
  const stage = useRef<HTMLElement>(null);
  useAnnouncements(announcements);
  useKeptFocus(stage);
  useLayoutEffect(() => void stage.current?.scrollTo(0, 0), [scene]);
  return (
    <section
      ref={stage}
      class={classes("party-stage after-dark", className)}
      aria-label={name}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keyboards must reach it
      tabIndex={0}
    >
      <h1 class="unseen">{name}</h1>
      {children}
    </section>
  );
}
