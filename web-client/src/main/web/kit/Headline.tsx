import "./stage.css";
import type { ComponentChildren } from "preact";
import { classes } from "../lib";
import { useArrivalFocus } from "./focus";

interface HeadlineProps {
  id?: string;
  className?: string;
  children: ComponentChildren;
}

/**
 * What a scene is about. It takes the focus as it appears, so that Tab goes on from there and a key
 * meant for the scene before presses nothing.
 */
export function Headline({ id, className, children }: HeadlineProps) {
  const heading = useArrivalFocus<HTMLHeadingElement>();
  return (
    <h2 ref={heading} id={id} class={classes("party-headline", className)} tabIndex={-1} dir="auto">
      {children}
    </h2>
  );
}
