import "./icon.css";
import * as ICONS from "./icons";

export type IconName = keyof typeof ICONS;

/** Decoration in the colour of the text around it, which must carry the meaning. */
export function Icon({ name }: { name: IconName }) {
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: all of them belong in the bundle
  return <Glyph svg={ICONS[name]} />;
}

/** The same, for a picture that is not one of the interface's own. */
export function Glyph({ svg }: { svg: string }) {
  const shape = `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
  return <span class="icon" style={{ "--shape": shape }} />;
}

export function Spinner() {
  return <span class="spinner" />;
}
