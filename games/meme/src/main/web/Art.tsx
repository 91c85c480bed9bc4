import "./home.css";

/** A startled cat, already captioned. */
export function Art() {
  return <Cat caption="WAIT, WHAT?" />;
}

export function Cat({ caption }: { caption?: string }) {
  return (
    <div class="meme-art fill">
      <svg viewBox="0 0 160 140" aria-hidden="true">
        <g transform="rotate(-5 80 70)" stroke="#1c1024" stroke-width="3" stroke-linejoin="round">
          <rect x="20" y="20" width="128" height="108" rx="8" fill="#1c1024" />
          <rect x="15" y="14" width="128" height="108" rx="8" fill="#6fdde0" />
          <path
            d="M44 121c-3-16-8-30-5-50l-1-42 25 16q16-5 32 0l25-16-1 42c3 20-2 34-5 50z"
            fill="#ffa63d"
          />
          <path d="M45 40v16l10-9zM113 40v16l-10-9z" fill="#ff7d9c" stroke="none" />
          <circle cx="63" cy="67" r="12" fill="#fff" />
          <circle cx="96" cy="66" r="14" fill="#fff" />
          <g fill="#1c1024" stroke-linecap="round">
            <circle cx="65" cy="67" r="2" />
            <circle cx="94" cy="66" r="2" />
            <ellipse cx="79" cy="90" rx="3" ry="4" />
            <path d="M76 79h6l-3 2zM48 82l-19-3M49 88l-18 4M111 83l19-3M110 89l18 4" />
          </g>
          <text
            x="79"
            y="116"
            text-anchor="middle"
            textLength="108"
            lengthAdjust="spacingAndGlyphs"
          >
            {caption}
          </text>
        </g>
      </svg>
    </div>
  );
}
