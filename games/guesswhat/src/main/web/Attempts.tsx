import "./bulbs.css";
import { counted, Icon } from "parlor/kit";

/** A lit bulb for each attempt left, and a cross for each one spent. */
export function Attempts({ left, of }: { left: number; of: number }) {
  return (
    <span class="gw-attempts" role="img" aria-label={`${counted(left, "attempt")} left`}>
      {Array.from({ length: of }, (_, index) =>
        index < left ? <span key={index} class="gw-bulb" /> : <Icon key={index} name="close" />,
      )}
    </span>
  );
}
