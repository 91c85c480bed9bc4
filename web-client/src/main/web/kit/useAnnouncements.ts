import { useEffect, useRef } from "preact/hooks";
import { announce } from "../ui/Announcer";

/** What a glance at the stage would tell, a sentence or two to a line. */
export type News = (string | false | undefined)[];

/** Tells a screen reader each line as it becomes true, and does not repeat those that still are. */
export function useNews(news: News): void {
  const told = useRef<News>([]);
  useEffect(() => {
    for (const line of news) {
      if (line && !told.current.includes(line)) announce(line);
    }
    told.current = news;
  }, [news.join("\n")]);
}
