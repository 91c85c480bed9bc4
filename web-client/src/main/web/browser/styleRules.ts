/** Every rule of a stylesheet, with those inside its conditions. */
export function rulesIn({ cssRules }: CSSStyleSheet | CSSGroupingRule): CSSRule[] {
  return [...cssRules].flatMap((rule) =>
    rule instanceof CSSMediaRule || rule instanceof CSSSupportsRule
      ? [rule, ...rulesIn(rule)]
      : [rule],
  );
}
