import type { OptionValues } from "parlor/kit";
import type { OptionInfo } from "protocol";

const USUAL_QUESTIONS = 10;

/** A pack has no game without a limit: where the rounds are 0, it asks its usual number. */
export function adaptOption(option: OptionInfo, { pack, rounds }: OptionValues): OptionInfo {
  if (option.name !== "rounds" || pack === "none") return option;
  const choices = [5, USUAL_QUESTIONS, 20, 30].map((count) => ({
    value: count === USUAL_QUESTIONS && rounds !== count ? 0 : count,
    label: String(count),
  }));
  return { ...option, help: "From 5 to 50 questions.", choices };
}
