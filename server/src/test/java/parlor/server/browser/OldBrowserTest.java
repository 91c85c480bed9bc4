package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;

import org.junit.jupiter.api.Test;

import parlor.server.testing.CardTable;
import parlor.server.testing.Eventually;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Player;

import java.util.List;
import java.util.Map;

/** Chromium with what Safari 15.4 lacks taken away, and with still more taken away. */
class OldBrowserTest extends PartyScenario {
    private static final String AS_SAFARI_15 = """
            const supports = CSS.supports;
            CSS.supports = (...test) => !test[0].startsWith("container") && supports(...test);
            delete AbortSignal.timeout;
            for (const part of ["popover", "showPopover", "hidePopover", "togglePopover"]) {
              delete HTMLElement.prototype[part];
            }""";

    /** The place of everything in the page that is not moving, once it has settled. */
    private static final String LAYOUT = """
            async () => {
              for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
              return [...document.querySelectorAll("main :not(svg *, [role=timer], [role=timer] *)")]
                  .map(part => {
                    const { left, top, width, height } = part.getBoundingClientRect();
                    const place = [left, top, width, height].map(Math.round);
                    return `${part.localName}.${part.getAttribute("class")} at ${place}`;
                  });
            }""";

    private static final int[][] SCREENS = {{740, 360}, {1280, 720}, {360, 740}};

    private Visitor modern;
    private Visitor old;

    @Test
    void withoutContainerQueriesEveryGameIsLaidOutTheSame() {
        Player ann =
                table("spades", Map.of("hints", true), List.of("Ann", "Ben")).get(0);
        modern = phone().beside(ann);
        old = phone();
        old.page.addInitScript(AS_SAFARI_15);
        old.beside(ann);
        assertThat(old.page.evaluate("document.styleSheets[0].cssRules[0].cssText"))
                .as("the styles are the rewritten ones")
                .asString()
                .contains("--cqw");

        assertSameLayout(".qr, .invite");
        ann.start();
        assertSameLayout(".hand button");
        List.of(modern, old).forEach(one -> one.withTextAt(200));
        Eventually.eventually().untilAsserted(() -> assertThat(differences()).isEmpty());
        List.of(modern, old).forEach(one -> one.withTextAt(100));

        ask(begin("guesswhat"), "What has keys but opens no lock?", "A piano");
        assertSameLayout("text=opens no lock");
        List.of(modern, old).forEach(tv -> tv.open(tv.page.url().replace("/r/", "/tv/")));
        assertSameLayout(".tv-picture");
        begin("meme");
        assertSameLayout(".meme-captions");
        begin("speedmath");
        assertSameLayout(".sm-race");
        play(begin("wavelength"), new Word("lighthouse"));
        assertSameLayout("text=lighthouse");

        var table = new CardTable(server::guest, "euchre", Map.of("target", 5))
                .start()
                .playToTheEnd();
        String replay = "/games/" + table.seat(0).info().matchId() + "?hand=1&move=6";
        List.of(modern, old).forEach(one -> one.signedInAs(table.seat(0)).open(replay));
        assertSameLayout(".laid-out");
    }

    /** Starts a game for two at a new table, and gives the host, whom both browsers show. */
    private Player begin(String game) {
        Player host = server.guest("Ann");
        server.guest("Ben").join(host.create(game, Map.of()));
        host.start();
        List.of(modern, old).forEach(one -> one.beside(host));
        return host;
    }

    private void assertSameLayout(String awaited) {
        List.of(modern, old)
                .forEach(one -> expect(one.page.locator(awaited).first()).isVisible());
        for (int[] size : SCREENS) {
            List.of(modern, old).forEach(one -> one.page.setViewportSize(size[0], size[1]));
            Eventually.eventually()
                    .alias("%s at %dx%d".formatted(awaited, size[0], size[1]))
                    .untilAsserted(() -> assertThat(differences()).isEmpty());
        }
    }

    /** What the one browser has in another place than the other, by more than rounding. */
    private List<?> differences() {
        return (List<?>) old.page.evaluate("""
                async theirs => {
                  const numbers = line => line?.split(" at ")[1].split(",") ?? [];
                  return (await (%s)())
                      .map((line, at) => [line, theirs[at]])
                      .filter(([line, other]) => !numbers(line)
                          .every((number, at) => Math.abs(number - numbers(other)[at]) <= 1));
                }""".formatted(LAYOUT), modern.page.evaluate(LAYOUT));
    }

    @Test
    void withoutPopoversAHintShowsAboveTheHandAndCloses() {
        Player ann = server.withExperts().withQuickBots().start().guest("Ann");
        ann.create("spades", Map.of("hints", true));
        ann.start();
        Visitor visitor = phone();
        visitor.page.addInitScript(AS_SAFARI_15);
        Locator hint = visitor.beside(ann).press("Hint").role(AriaRole.REGION, "Hint");

        expect(hint).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        assertThat(hint.boundingBox().y + hint.boundingBox().height)
                .isLessThan(visitor.question().boundingBox().y);
        BoundingBox beneath = visitor.button("Score sheet").boundingBox();
        assertThat(hint.evaluate(
                        "(hint, [x, y]) => hint.contains(document.elementFromPoint(x, y))",
                        List.of(beneath.x + 20, beneath.y + 20)))
                .as("the hint lies over the table's tools")
                .isEqualTo(true);
        visitor.audit("hint-without-popovers").keys("Escape");
        expect(hint).isHidden();
        expect(visitor.button("Hint")).isFocused();
    }

    @Test
    void anOlderBrowserIsToldSoAtTheLinkThatItCameBy() {
        server.start();
        Visitor visitor = phone();
        visitor.page.addInitScript("delete window.HTMLDialogElement");

        expect(visitor.open("/r/ABCDEF").heading("This browser is too old for Parlor"))
                .isVisible();
        expect(visitor.page.locator("body > :not(script, noscript)")).hasCount(1);
        assertThat(visitor.page.url()).endsWith("/r/ABCDEF");
        visitor.audit("too-old");
    }
}
