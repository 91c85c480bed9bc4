// The SDK for an outside game's screen. The page supplies it, so that the screen shares the page's
// own Preact, whichever version of the client that tab runs. Nothing may be removed from this list.
export const { html, h, useState, useEffect, useMemo, useRef, Button, Avatar, announce, play } =
  globalThis[Symbol.for("parlor.sdk")];
