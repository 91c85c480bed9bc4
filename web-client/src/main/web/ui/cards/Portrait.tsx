const GOLD = "#e9ac3c";
const SKIN = "#fbe3c4";
const INK = "#1d2429";
const HAIR = "#7a4a2a";
const SILVER = "#f4f1ea";

const COSTUMES = {
  K: {
    behind: <path d="M12 32h30l2 22H10z" fill={SILVER} />,
    inFront: (
      <>
        <path d="M15 44q6 5 12 1 6 4 12-1 1 16-12 23-13-7-12-23z" fill={SILVER} />
        <path d="M24 51q3 2 6 0" fill="none" stroke={INK} stroke-linecap="round" />
        <path d="M13 33 10 14l10 8 7-12 7 12 10-8-3 19z" fill={GOLD} />
        <circle cx="27" cy="26" r="2.5" fill="currentColor" />
      </>
    ),
  },
  Q: {
    behind: <path d="M11 40a16 16 0 0 1 32 0q0 10 4 18-20 12-40 0 4-8 4-18z" fill={HAIR} />,
    inFront: (
      <>
        <path d="M14 40q9-2 13-8 4 6 13 8 0-14-13-14T14 40z" fill={HAIR} />
        <path d="M23.5 48q3.5-1.5 7 0-3.5 4-7 0z" fill="#c4222f" />
        <path d="m17 28-3-11 8 4 5-8 5 8 8-4-3 11q-10-3-20 0z" fill={GOLD} />
        <circle cx="27" cy="11" r="2.5" fill={SILVER} />
      </>
    ),
  },
  J: {
    behind: <path d="M13 32h28q4 12 1 20H12q-3-8 1-20z" fill={GOLD} />,
    inFront: (
      <>
        <path d="M23 48q4 3 8 0" fill="none" stroke={INK} stroke-linecap="round" />
        <path d="M30 25Q31 10 45 9q0 13-15 16z" fill={SILVER} />
        <path d="M9 32q0-12 19-12 15 0 16 10-16 6-35 2z" fill="currentColor" />
        <path d="M13 33q15 2 28-2" fill="none" stroke={GOLD} stroke-width="3" />
      </>
    ),
  },
  joker: {
    behind: null,
    inFront: (
      <>
        <path d="M21 46q6 8 12 0z" fill={INK} />
        <path
          d="M14 36q-1-10-8-7 5-13 15-3 0-10 6-15 6 5 6 15 10-10 15 3-7-3-8 7-13-6-26 0z"
          fill="currentColor"
        />
        <circle cx="6" cy="31" r="3" fill={GOLD} />
        <circle cx="27" cy="10" r="3" fill={GOLD} />
        <circle cx="48" cy="31" r="3" fill={GOLD} />
      </>
    ),
  },
};

/** A court figure in an arched window, 54 wide and 88 high, robed in the current colour. */
export function Portrait({ figure }: { figure: keyof typeof COSTUMES }) {
  const { behind, inFront } = COSTUMES[figure];
  return (
    <>
      <path d="M0 27a27 27 0 0 1 54 0v57q0 4-4 4H4q-4 0-4-4z" class="portrait-window" />
      {behind}
      <path d="M2 88V76q1-15 25-19 24 4 25 19v12z" fill="currentColor" />
      <path d="m15 60 12-3 12 3-12 12z" fill={GOLD} />
      <path d="M23 50h8v8l-4 5-4-5z" fill={SKIN} />
      <ellipse cx="27" cy="41" rx="12" ry="13" fill={SKIN} />
      <circle cx="22" cy="41" r="1.4" fill={INK} />
      <circle cx="32" cy="41" r="1.4" fill={INK} />
      {inFront}
    </>
  );
}
