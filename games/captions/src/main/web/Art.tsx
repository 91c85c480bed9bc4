/** A duck in a top hat, framed, with something to say and a rosette for it. */
export function Art() {
  return (
    <div class="cc-art fill">
      <svg viewBox="0 0 160 140" aria-hidden="true">
        <g stroke="#1c1024" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
          <rect x="16" y="20" width="112" height="104" rx="4" fill="#e3ae48" />
          <rect x="25" y="29" width="94" height="86" fill="#bfe8f2" />
          <path d="M38 115c-4-16 6-24 14-26a20 20 0 1 1 26-2c12 4 20 14 18 28z" fill="#ffdc3d" />
          <path d="M80 72q20-5 22 3-6 9-22 6z" fill="#ff8a3d" />
          <path d="M46 57h36M53 56l-2-20h26l-2 20z" fill="#1c1024" />
          <circle cx="71" cy="68" r="1.5" fill="#1c1024" />
          <path
            d="M104 12h38a9 9 0 0 1 9 9v20a9 9 0 0 1-9 9h-24l-13 13 2-13h-3a9 9 0 0 1-9-9V21a9 9 0 0 1 9-9z"
            fill="#fff"
          />
          <path d="M110 31h.1M123 31h.1M136 31h.1" stroke-width="7" />
          <path d="M119 112l-6 22 9-4 5 8 3-22 6 21 5-9 9 3-10-21z" fill="#ef4f4f" />
          <circle cx="129" cy="103" r="15" fill="#ef4f4f" />
          <path d="M125 99l5-3v14" fill="none" stroke="#fff" />
        </g>
      </svg>
    </div>
  );
}
