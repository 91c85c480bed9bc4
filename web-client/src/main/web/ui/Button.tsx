import "./button.css";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { classes } from "../lib";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon"> {
  kind?: "primary" | "quiet" | "danger";
  small?: boolean;
  icon?: IconName;
}

export function Button({ kind, small, icon, children, ...button }: ButtonProps) {
  return (
    <button type="button" class={classes("button", kind, small && "small")} {...button}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  label: string;
  badge?: ComponentChildren;
}

export function IconButton({ icon, label, badge, ...button }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
      {badge && <span class="badge">{badge}</span>}
    </button>
  );
}
