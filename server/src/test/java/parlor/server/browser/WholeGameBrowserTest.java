package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;

class WholeGameBrowserTest extends BrowserScenario {
    @BeforeEach
    void start() {
        server.withQuickBots().start();
    }

    @Test
    void friendsJoinByLinkAndPlaySpadesToTheEndThroughAReload() {
        Visitor south = phone().setUp("Spades", "South");
        // Bids of six soon sink a side, where a game to 100 can go on for a dozen hands.
        playTo(100, south, "Lose at -200");
        String link = south.field("Link to this table").inputValue();
        Visitor west = phone().followLink(link, "West");
        expect(south.role(AriaRole.GROUP, "Seat 2")).containsText("West");
        Visitor north = phone().followLink(link, "North");
        expect(south.role(AriaRole.GROUP, "Seat 3")).containsText("North");
        List<Visitor> everyone = List.of(south, west, north);
        south.press("Start with 1 bot");

        playUntil(everyone, () -> west.hasPlayedFrom(13));
        playUntil(List.of(south, north), () -> west.playable().count() > 0);
        List<String> cards = west.awaitHand(west.hand().count());
        west.page.reload();
        assertThat(west.awaitHand(cards.size())).isEqualTo(cards);
        playToTheEnd(everyone);

        List<String> scores = finalScores(south);
        assertThat(finalScores(north)).isEqualTo(scores);
        assertThat(finalScores(west)).containsExactly(scores.get(1), scores.get(0));
        assertThat(south.heading("You win!").count() + west.heading("You win!").count())
                .isEqualTo(1);

        west.press("Every hand").page.locator("summary").first().click();
        expect(west.role(AriaRole.LIST, "The hands as dealt").getByRole(AriaRole.IMG, named("of")))
                .hasCount(52);

        south.press("Play again");
        expect(north.hand()).hasCount(13);
        expect(north.text("Hand 1 · to 100")).isVisible();
    }

    @Test
    void twoPeopleAndTwoBotsPlayEuchreWithThirtyTwoCardsToTheEnd() {
        Visitor south = phone().setUp("Euchre", "South");
        south.page
                .getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName("32 cards"))
                .check();
        playTo(5, south);
        Visitor west = phone().followLink(south.field("Link to this table").inputValue(), "West");
        expect(west.text("Deck: 32 cards")).isVisible();
        south.press("Start with 2 bots");

        playToTheEnd(List.of(south, west));

        List<String> scores = finalScores(south);
        assertThat(scores).filteredOn(score -> Integer.parseInt(score) >= 5).hasSize(1);
        assertThat(finalScores(west)).containsExactly(scores.get(1), scores.get(0));
        assertThat(server.count("match")).isEqualTo(1);
    }

    private static void playTo(int target, Visitor host, String... houseRules) {
        host.text("House rules").click();
        List.of(houseRules).forEach(rule -> host.text(rule).first().click());
        host.page.getByLabel("Play to, from").fill(String.valueOf(target));
        host.press("Create table");
    }

    private static void playToTheEnd(List<Visitor> everyone) {
        everyone.forEach(Visitor::playOn);
        eventually()
                .atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofMillis(250))
                .until(() ->
                        everyone.stream().allMatch(visitor -> visitor.gameOver().isVisible()));
    }

    private static void playUntil(List<Visitor> everyone, Callable<Boolean> done) {
        eventually().atMost(Duration.ofMinutes(5)).until(() -> {
            everyone.forEach(Visitor::takeTurn);
            return done.call();
        });
    }

    /** The viewer's team first. */
    private static List<String> finalScores(Visitor visitor) {
        return visitor.gameOver().locator(".final-scores b").allTextContents();
    }

    private static Locator.GetByRoleOptions named(String part) {
        return new Locator.GetByRoleOptions().setName(part);
    }
}
