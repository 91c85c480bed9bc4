package parlor.loadtest.report;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Map;

/** Builds a page with no script and nothing to fetch. All the text that it is given stays text. */
public final class HtmlPage {
    private static final String STYLE = """
            :root { color-scheme: light dark; --rule: #8884; --first: #2f7fd1; --second: #d0690f }
            body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
            h1 span { color: #fff; background: #b3261e; border-radius: .4rem; padding: .1rem .6rem; font-size: 1.1rem; vertical-align: middle; white-space: nowrap }
            h1 .passed { background: #1b7440 }
            table { border-collapse: collapse; width: 100% }
            th, td { text-align: left; vertical-align: top; padding: .3rem .8rem .3rem 0; border-top: 1px solid var(--rule) }
            th { width: 8.5rem; white-space: pre-wrap }
            td, p { overflow-wrap: anywhere }
            .charts { display: grid; gap: 1.5rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)) }
            figure { margin: 0 }
            figcaption { font-weight: 600 }
            text { font-size: 12px; fill: currentColor }
            .ramp { fill: #8882 }
            .grid { stroke: var(--rule) }
            .line { fill: none; stroke: var(--first); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
            .line.s1 { stroke: var(--second); stroke-dasharray: 4 5 }
            .key { font-weight: 400; margin-left: 1rem }
            .key::before { content: ""; display: inline-block; width: 1.4rem; margin: 0 .3rem .25rem 0; border-top: 2px solid var(--first) }
            .key.s1::before { border-top: 2px dashed var(--second) }
            .figures { overflow-x: auto }
            .figures table { font-variant-numeric: tabular-nums }
            .figures th { width: auto; white-space: pre }
            .figures td, .figures th + th { text-align: right; padding: .3rem 0 .3rem .7rem }
            .figures td { white-space: nowrap }
            .key { overflow-wrap: anywhere }
            .headlines { display: grid; gap: .8rem; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); margin: 1.2rem 0 }
            .headlines div { background: #8882; border-radius: .5rem; padding: .6rem .9rem }
            .headlines b { display: block; font-size: 1.6rem; line-height: 1.3 }
            @media (max-width: 30rem) {
              body { margin: 1rem auto; padding: 0 .7rem }
              h1 { font-size: 1.5rem }
              .figures, .headlines { font-size: 12px }
              .figures th { padding-right: 0 }
              .figures td, .figures th + th { padding-left: .4rem }
              .facts th, .facts td { display: block; width: auto }
              .facts th { padding-bottom: 0 }
              .facts td { border: 0; padding-top: 0 }
            }
            """;

    private final StringBuilder page = new StringBuilder();

    /** The verdict is shown beside the title, in green if it is good; null for none. */
    public HtmlPage(String title, @Nullable String verdict, boolean good) {
        page.append("<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n")
                .append(
                        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n")
                .append("<title>" + escape(title) + "</title>\n<style>\n" + STYLE + "</style>\n")
                .append("<h1>" + escape(title));
        if (verdict != null) {
            page.append(
                    (good ? " <span class=\"passed\">" : " <span>") + escape(verdict) + "</span>");
        }
        page.append("</h1>\n");
    }

    public void heading(String text) {
        page.append("<h2>" + escape(text) + "</h2>\n");
    }

    public void paragraph(String text) {
        page.append("<p>" + escape(text) + "</p>\n");
    }

    public void emphasis(String text) {
        page.append("<p><strong>" + escape(text) + "</strong></p>\n");
    }

    /** A few figures in large type, by what they are. */
    void headlines(Map<String, String> figures) {
        page.append("<div class=\"headlines\">");
        figures.forEach((name, figure) ->
                page.append("<div><b>" + escape(figure) + "</b>" + escape(name) + "</div>"));
        page.append("</div>\n");
    }

    /** Facts by name, under a heading. */
    void facts(String heading, Map<String, String> rows) {
        heading(heading);
        page.append("<table class=\"facts\">\n");
        rows.forEach((name, fact) -> row(List.of(name, fact)));
        page.append("</table>\n");
    }

    /** Figures in columns, whose headings are the first row. */
    public void figures(List<List<String>> rows) {
        page.append("<div class=\"figures\"><table><tr>");
        rows.get(0)
                .forEach(heading -> page.append("<th scope=\"col\">" + escape(heading) + "</th>"));
        page.append("</tr>\n");
        rows.stream().skip(1).forEach(this::row);
        page.append("</table></div>\n");
    }

    private void row(List<String> cells) {
        page.append("<tr><th scope=\"row\">" + escape(cells.get(0)) + "</th>");
        cells.stream().skip(1).forEach(cell -> page.append("<td>" + escape(cell) + "</td>"));
        page.append("</tr>\n");
    }

    /** Leaves out any that has nothing to show. */
    void charts(List<Chart> charts) {
        page.append("<div class=\"charts\">\n");
        charts.stream().filter(Chart::hasValues).forEach(chart -> page.append(chart.draw()));
        page.append("</div>\n");
    }

    static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    @Override
    public String toString() {
        return page + "</html>\n";
    }
}
