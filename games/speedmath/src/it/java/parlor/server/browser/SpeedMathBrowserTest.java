package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;

import org.junit.jupiter.api.Test;

import parlor.games.speedmath.wire.SpeedMathRound;
import parlor.games.speedmath.wire.SpeedMathSeatView;
import parlor.server.testing.Player;
import parlor.server.testing.Relay;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Speed Math in a browser: alone, in a race, and over a network that lets it down. */
class SpeedMathBrowserTest extends BrowserScenario {
    private static final String KEYS_IN_ONE_FRAME = """
            keys => [...keys].forEach(key => document.activeElement.dispatchEvent(
              new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })))""";

    @Test
    void aVisitorPlaysAloneOnAPhoneAndFindsTheGamesAtHome() {
        server.start();
        Visitor ann = phone().withFakeClock().open("/new/speedmath");
        List<String> heard = listenTo(ann);
        ann.role(AriaRole.RADIO, "600 s").check();
        ann.fill("Smallest first factor", "20").press("Start");
        expect(ann.text("The first factor cannot run from 20 to 12.")).isVisible();
        ann.audit("speedmath-home-refused");
        ann.fill("Smallest first factor", "3").press("Start");

        countDown(ann);
        BoundingBox pad = ann.button("5").boundingBox();
        String first = problem(ann).textContent();
        tap(ann, "99999");
        ann.button("Backspace").tap();
        expect(ann.field("Your answer")).hasValue("9999");
        ann.button("Clear").tap();
        tap(ann, answer(ann));
        tap(ann, answer(ann));
        assertThat(ann.button("5").boundingBox()).usingRecursiveComparison().isEqualTo(pad);
        finish(ann, heard, 2);
        expect(ann.text("only Classic settings count")).isVisible();
        ann.audit("speedmath-score");

        ann.stopClock(Duration.ofMinutes(1));
        ann.press("Play again");
        eventually().until(() -> {
            ann.page.clock().runFor(50);
            return ann.page.locator(".sm-light.lit").count() > 0;
        });
        ann.audit("speedmath-lights").page.clock().resume();
        countDown(ann);
        tap(ann, answer(ann));
        finish(ann, heard, 1);

        ann.press("Speed Math home").page.reload();
        expect(ann.field("Smallest first factor")).hasValue("3");
        expect(ann.role(AriaRole.IMG, "Score over time: lowest 1, highest 2, latest 1"))
                .isVisible();
        ann.field("Score, point by point").press("ArrowLeft");
        expect(ann.role(AriaRole.REGION, "Progress")).containsText("Score 2");
        ann.text("Custom · 600 s").last().click();
        expect(questions(ann)).hasCount(3);
        expect(questions(ann).first()).containsText(first + workOut(first));
        ann.audit("speedmath-progress").press("Delete this game").press("Delete");
        expect(ann.text("Custom · 600 s")).hasCount(1);
        expect(ann.role(AriaRole.REGION, "Progress")).containsText("Best1One more game");
    }

    @Test
    void threeRaceToAPodium() {
        server.start();
        Visitor ann = laptop().withFakeClock().open("/new/speedmath").press("Race friends");
        ann.fill("Nickname", "Ann").press("Continue");
        String link = ann.field("Link to this table").inputValue();
        Visitor ben = phone().withFakeClock().followLink(link, "Ben");
        Visitor cy = phone().withFakeClock().followLink(link, "Cy");
        expect(cy.text("Waiting for")).isVisible();
        ann.press("Start the game");

        countDown(ann, ben, cy);
        expect(problem(ben)).hasText(problem(ann).textContent());
        for (Visitor racer : List.of(ben, ann, ben, cy, ann, ben)) {
            racer.page.keyboard().type(answer(racer));
        }
        expect(lanes(ann)).hasText(new String[] {"You2", "Ben leading with 3", "Cy1"});
        expect(lanes(ben)).hasText(new String[] {"You leading with 3", "Ann2", "Cy1"});
        server.time.advance(Duration.ofSeconds(121));

        expect(ben.heading("You win!")).isVisible();
        expect(cy.role(AriaRole.LIST, "Podium").getByRole(AriaRole.LISTITEM))
                .containsText(new String[] {"Ben3 points", "Ann2 points", "You1 point"});
        expect(questions(ann)).hasCount(3);
        ann.role(AriaRole.RADIO, "1. Ben 3").check();
        expect(questions(ann)).hasCount(4);

        ben.choose("Table menu", "Leave table");
        ben.page.waitForURL(server.uri().resolve("/").toString());
        assertThat(server.guest("Dee")
                        .join(link.replaceFirst(".*/", ""))
                        .info()
                        .seats()
                        .get(1)
                        .user()
                        .name())
                .isEqualTo("Dee");
        cy.page.reload();
        expect(cy.role(AriaRole.LIST, "Podium")).containsText("Ben3 points");
    }

    @Test
    void noKeystrokeWaitsForTheNetworkOrIsLost() throws IOException {
        console.allowLostConnections();
        Player ann = server.start().guest("Ann");
        ann.create("speedmath", Map.of("seconds", 600));
        ann.start();
        try (var relay = new Relay(server.port())) {
            Visitor tab = laptop().withFakeClock().through(relay.uri());
            List<String> heard = listenTo(tab);
            tab.beside(ann);
            expect(tab.field("Your answer")).isFocused();

            // The page's countdown ends before the server's, so its first answers are refused.
            tab.page.clock().fastForward(3_000);
            tab.page.evaluate(KEYS_IN_ONE_FRAME, keys(ann, 3));
            tab.page.waitForCondition(() -> heard.toString().contains("too_early"));
            expect(score(tab)).hasText("3");
            server.time.advance(Duration.ofMinutes(1));
            awaitConfirmed(ann, 3);

            // With no replies it plays through all it holds, and keeps the keys typed after that.
            tab.page.reload();
            expect(score(tab)).hasText("3");
            server.time.advance(Duration.ofMinutes(3));
            tab.stopClock(Duration.ofMinutes(1));
            relay.holdReplies();
            tab.page.evaluate(KEYS_IN_ONE_FRAME, keys(ann, 4));
            for (int i = 0; i < 4; i++) {
                tab.page.clock().fastForward(300);
                tab.page.keyboard().type(answer(tab));
            }
            expect(score(tab)).hasText("11");
            expect(tab.page.locator(".sm-signal")).hasText("Waiting for the server…");
            tab.audit("speedmath-waiting");
            awaitConfirmed(ann, 11);
            tab.page.keyboard().type(keys(ann, 1));
            relay.releaseReplies();
            awaitConfirmed(ann, 12);
            tab.page.clock().resume();

            relay.cut();
            tab.page.evaluate(KEYS_IN_ONE_FRAME, keys(ann, 2));
            relay.restore();
            awaitConfirmed(ann, 14);

            relay.cut();
            tab.page.evaluate(KEYS_IN_ONE_FRAME, keys(ann, 2));
            tab.page.navigate("about:blank");
            relay.restore();
            tab.beside(ann);
            awaitConfirmed(ann, 16);

            // Two tabs answer the same problem, and then each goes on from where the other got to.
            Visitor other = tab.newTab().through(server.uri()).open("/r/" + ann.room());
            expect(score(other)).hasText("16");
            tab.stopClock(Duration.ofSeconds(30));
            relay.holdReplies();
            String both = keys(ann, 2);
            other.page.keyboard().type(answer(other));
            awaitConfirmed(ann, 17);
            tab.page.keyboard().type(both);
            relay.releaseReplies();
            tab.page.clock().resume();
            expect(score(other)).hasText("18");
            other.page.keyboard().type(answer(other));
            expect(score(tab)).hasText("19");

            server.time.advance(Duration.ofMinutes(10));
            expect(tab.heading("Score 19")).isVisible();
            assertThat(ann.log().rounds().subList(7, 11))
                    .as("times measured by the page, while the server's clock stood")
                    .map(round -> read(SpeedMathRound.class, round).tookMillis().get(0))
                    .containsOnly(300);
        }
    }

    private void countDown(Visitor... racers) {
        for (Visitor racer : racers) {
            expect(racer.field("Your answer")).isVisible();
            racer.page.clock().fastForward(3_000);
        }
        server.time.advance(Duration.ofSeconds(3));
    }

    /** Lets a ten-minute game run out, once the server has confirmed this score. */
    private void finish(Visitor solo, List<String> heard, int score) {
        // The score comes in a whole view or in a patch.
        var confirmed = Pattern.compile("score\"(,\"value\")?:" + score).asPredicate();
        solo.page.waitForCondition(() -> heard.stream().anyMatch(confirmed));
        server.time.advance(Duration.ofSeconds(601));
        expect(solo.heading("Score " + score)).isVisible();
        heard.clear();
    }

    /** Every message that reaches the page on sockets opened from now on. */
    private static List<String> listenTo(Visitor visitor) {
        var heard = new ArrayList<String>();
        visitor.page.onWebSocket(
                socket -> socket.onFrameReceived(frame -> heard.add(frame.text())));
        return heard;
    }

    private static void awaitConfirmed(Player player, int score) {
        eventually()
                .until(() -> read(SpeedMathSeatView.class, player.view().you()).score() == score);
    }

    /** What to type for the next few problems, as the server has them. */
    private static String keys(Player player, int problems) {
        return read(SpeedMathSeatView.class, player.view().you()).problems().stream()
                .limit(problems)
                .map(problem -> String.valueOf(problem.answer()))
                .collect(Collectors.joining());
    }

    private static void tap(Visitor visitor, String digits) {
        digits.chars()
                .forEach(digit -> visitor.button(Character.toString(digit)).tap());
    }

    private static String answer(Visitor visitor) {
        return workOut(problem(visitor).textContent());
    }

    private static String workOut(String problem) {
        Iterator<String> words = Pattern.compile(" ").splitAsStream(problem).iterator();
        int left = Integer.parseInt(words.next());
        String sign = words.next();
        int right = Integer.parseInt(words.next());
        return String.valueOf(
                switch (sign) {
                    case "+" -> left + right;
                    case "−" -> left - right;
                    case "×" -> left * right;
                    default -> left / right;
                });
    }

    private static Locator problem(Visitor visitor) {
        return visitor.page.locator(".sm-problem");
    }

    private static Locator score(Visitor visitor) {
        return visitor.page.locator(".sm-score b");
    }

    private static Locator lanes(Visitor visitor) {
        return visitor.role(AriaRole.LIST, "Race").getByRole(AriaRole.LISTITEM);
    }

    private static Locator questions(Visitor visitor) {
        return visitor.role(AriaRole.TABLE, "Questions").locator("tbody tr");
    }
}
