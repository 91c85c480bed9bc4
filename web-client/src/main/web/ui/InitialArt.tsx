import "./initial-art.css";
import { hueOf } from "./avatars";

/** The picture of a game that has none: its initial on a playing tile, to lie on baize. */
export function InitialArt({ name }: { name: string }) {
  return (
    <svg
      class="initial-art fill"
      viewBox="0 0 140 100"
      style={{ "--hue": hueOf(name) }}
      aria-hidden="true"
    >
      <rect x="18" y="27" width="50" height="50" rx="8" transform="rotate(-17 43 52)" />
      <rect x="72" y="27" width="50" height="50" rx="8" transform="rotate(15 97 52)" />
      <g transform="rotate(-3 70 50)">
        <rect x="38" y="17" width="64" height="64" rx="10" />
        <rect x="43" y="22" width="54" height="54" rx="6" />
        <text x="70" y="64">
          {[...name][0]?.toUpperCase()}
        </text>
      </g>
    </svg>
  );
}
