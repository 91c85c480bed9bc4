import "./wavelength.css";
import { Waves } from "./Waves";

export function Art() {
  return (
    <div class="wl-art row after-dark" aria-hidden="true">
      <Waves tuning="searching" strong={[true, true]} />
      <span class="ours">sun</span>
      <span class="theirs">sand</span>
    </div>
  );
}
