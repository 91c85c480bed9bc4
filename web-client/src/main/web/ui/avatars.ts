import anchor from "lucide-static/icons/anchor.svg";
import bird from "lucide-static/icons/bird.svg";
import cat from "lucide-static/icons/cat.svg";
import cherry from "lucide-static/icons/cherry.svg";
import club from "lucide-static/icons/club.svg";
import coffee from "lucide-static/icons/coffee.svg";
import diamond from "lucide-static/icons/diamond.svg";
import dice from "lucide-static/icons/dice-5.svg";
import dog from "lucide-static/icons/dog.svg";
import fish from "lucide-static/icons/fish.svg";
import flower from "lucide-static/icons/flower.svg";
import ghost from "lucide-static/icons/ghost.svg";
import guitar from "lucide-static/icons/guitar.svg";
import heart from "lucide-static/icons/heart.svg";
import moon from "lucide-static/icons/moon.svg";
import pizza from "lucide-static/icons/pizza.svg";
import rabbit from "lucide-static/icons/rabbit.svg";
import rocket from "lucide-static/icons/rocket.svg";
import snail from "lucide-static/icons/snail.svg";
import spade from "lucide-static/icons/spade.svg";
import squirrel from "lucide-static/icons/squirrel.svg";
import turtle from "lucide-static/icons/turtle.svg";
import bolt from "lucide-static/icons/zap.svg";

/** The pictures that an avatar can have, by the server's names for them. */
export const SYMBOLS: Record<string, string> = {
  cat,
  dog,
  rabbit,
  squirrel,
  bird,
  fish,
  turtle,
  snail,
  spade,
  heart,
  diamond,
  club,
  dice,
  rocket,
  ghost,
  guitar,
  flower,
  cherry,
  pizza,
  coffee,
  anchor,
  moon,
  bolt,
};

/** The hue of each colour that an avatar can have. */
export const HUES: Record<string, number> = {
  red: 0,
  orange: 25,
  gold: 48,
  green: 110,
  teal: 170,
  blue: 212,
  violet: 265,
  pink: 320,
};

/** A hue that is always the same for one name. */
export function hueOf(name: string): number {
  return [...name].reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0) * 47) % 360, 0);
}
