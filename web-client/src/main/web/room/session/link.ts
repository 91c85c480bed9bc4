/** Whether a link leads each device to itself, as when the server knows no better address. */
export function isLocalOnly(link: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1])$/.test(new URL(link).hostname);
}

export const LOCAL_ONLY_CURE =
  "To invite other devices, open Parlor by this computer's network address, or set PARLOR_PUBLIC_URL.";
