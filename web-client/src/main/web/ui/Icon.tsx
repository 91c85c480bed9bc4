import "./icon.css";
import swap from "lucide-static/icons/arrow-left-right.svg";
import toFront from "lucide-static/icons/arrow-up-to-line.svg";
import block from "lucide-static/icons/ban.svg";
import bell from "lucide-static/icons/bell.svg";
import bot from "lucide-static/icons/bot.svg";
import check from "lucide-static/icons/check.svg";
import expand from "lucide-static/icons/chevron-down.svg";
import toStart from "lucide-static/icons/chevron-first.svg";
import toEnd from "lucide-static/icons/chevron-last.svg";
import back from "lucide-static/icons/chevron-left.svg";
import forward from "lucide-static/icons/chevron-right.svg";
import farBack from "lucide-static/icons/chevrons-left.svg";
import farForward from "lucide-static/icons/chevrons-right.svg";
import help from "lucide-static/icons/circle-help.svg";
import scores from "lucide-static/icons/clipboard-list.svg";
import lost from "lucide-static/icons/compass.svg";
import copy from "lucide-static/icons/copy.svg";
import host from "lucide-static/icons/crown.svg";
import erase from "lucide-static/icons/delete.svg";
import games from "lucide-static/icons/dices.svg";
import leave from "lucide-static/icons/door-open.svg";
import download from "lucide-static/icons/download.svg";
import more from "lucide-static/icons/ellipsis-vertical.svg";
import watch from "lucide-static/icons/eye.svg";
import finish from "lucide-static/icons/flag.svg";
import lastTrick from "lucide-static/icons/history.svg";
import hint from "lucide-static/icons/lightbulb.svg";
import link from "lucide-static/icons/link.svg";
import queue from "lucide-static/icons/list-ordered.svg";
import lock from "lucide-static/icons/lock.svg";
import signIn from "lucide-static/icons/log-in.svg";
import signOut from "lucide-static/icons/log-out.svg";
import menu from "lucide-static/icons/menu.svg";
import chat from "lucide-static/icons/message-circle.svg";
import muted from "lucide-static/icons/message-circle-off.svg";
import pause from "lucide-static/icons/pause.svg";
import play from "lucide-static/icons/play.svg";
import rules from "lucide-static/icons/scroll-text.svg";
import send from "lucide-static/icons/send-horizontal.svg";
import settings from "lucide-static/icons/settings.svg";
import share from "lucide-static/icons/share-2.svg";
import saved from "lucide-static/icons/shield-check.svg";
import preferences from "lucide-static/icons/sliders-horizontal.svg";
import react from "lucide-static/icons/smile.svg";
import trash from "lucide-static/icons/trash-2.svg";
import trophy from "lucide-static/icons/trophy.svg";
import tv from "lucide-static/icons/tv.svg";
import person from "lucide-static/icons/user.svg";
import removePerson from "lucide-static/icons/user-minus.svg";
import addPerson from "lucide-static/icons/user-plus.svg";
import people from "lucide-static/icons/users.svg";
import offline from "lucide-static/icons/wifi-off.svg";
import close from "lucide-static/icons/x.svg";
import quick from "lucide-static/icons/zap.svg";

const ICONS = {
  addPerson,
  back,
  bell,
  block,
  bot,
  chat,
  check,
  close,
  copy,
  download,
  erase,
  expand,
  farBack,
  farForward,
  finish,
  forward,
  games,
  help,
  hint,
  host,
  lastTrick,
  leave,
  link,
  lock,
  lost,
  menu,
  more,
  muted,
  offline,
  pause,
  people,
  play,
  preferences,
  quick,
  person,
  queue,
  react,
  removePerson,
  rules,
  saved,
  scores,
  send,
  settings,
  share,
  signIn,
  signOut,
  swap,
  toEnd,
  toFront,
  toStart,
  trash,
  trophy,
  tv,
  watch,
};

export type IconName = keyof typeof ICONS;

/** Decoration in the colour of the text around it, which must carry the meaning. */
export function Icon({ name }: { name: IconName }) {
  return <Glyph svg={ICONS[name]} />;
}

/** The same, for a picture that is not one of the interface's own. */
export function Glyph({ svg }: { svg: string }) {
  const shape = `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
  return <span class="icon" style={{ "--shape": shape }} />;
}
