import "./stage.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../lib";
import { type TimedView, useRoom } from "../room/session";
import { type Announcements, MessageClock, useAnnouncements } from "../ui";
import { useArrivalFocus, useKeptFocus } from "./focus";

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

/**
 * What a scene is about. It takes the focus as it appears, so that Tab goes on from there and a key
 * meant for the scene before presses nothing.
 */
export function Headline(props: { id?: string; className?: string; children: ComponentChildren }) {
  const { id, className, children } = props;
  const heading = useArrivalFocus<HTMLHeadingElement>();
  return (
    <h2 ref={heading} id={id} class={classes("party-headline", className)} tabIndex={-1} dir="auto">
      {children}
    </h2>
  );
}

interface RoundBarProps {
  label: string;
  view: TimedView;
  /** Set while the clock only counts down to the next round. */
  resting?: boolean;
  children?: ComponentChildren;
}

/** Which round it is, the clock while one runs, and then whatever the game adds. */
export function RoundBar({ label, view, resting, children }: RoundBarProps) {
  return (
    <div class="party-bar">
      <span class="party-caption">{label}</span>
      {view.clock && resting && <small>Next in</small>}
      <MessageClock key={resting} of={view} calm={resting} />
      {children}
    </div>
  );
}
