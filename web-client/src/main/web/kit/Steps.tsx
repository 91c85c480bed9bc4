import "./steps.css";
import type { ComponentChildren } from "preact";
import { Collapsible } from "../ui";

/** A game in three or four pictures, for someone who has never played it. */
export function Steps({ children }: { children: ComponentChildren }) {
  return <ol class="steps one-column">{children}</ol>;
}

interface StepProps {
  title: string;
  /** It lies on baize in a 4:3 box, which is twelve em wide whatever the screen or the text size. */
  picture: ComponentChildren;
  /** A sentence or two, which must say all that the picture shows. */
  children: ComponentChildren;
}

export function Step({ title, picture, children }: StepProps) {
  return (
    <li class="step wrapping">
      <div class="step-picture baize" aria-hidden="true">
        <div class="layered">{picture}</div>
      </div>
      <div class="step-words">
        <h3>{title}</h3>
        <p>{children}</p>
      </div>
    </li>
  );
}

/** The rules that a first game can do without, folded away beneath the steps. */
export function FinerPoints({ children }: { children: ComponentChildren }) {
  return (
    <div class="finer-points">
      <Collapsible title="The finer points">
        <div>{children}</div>
      </Collapsible>
    </div>
  );
}
