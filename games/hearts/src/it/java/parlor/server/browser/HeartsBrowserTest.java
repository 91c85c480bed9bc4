package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.server.testing.CardTable;
import parlor.server.testing.LastMoveAdvisor;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Hearts on a phone, at tables of each size. */
class HeartsBrowserTest extends BrowserScenario {
    private static final List<String> NAMES =
            List.of("Ann", "Ben", "Cy", "Wolfgang Amadeus M", "Eve");

    /** Width, height and text size. */
    private static final int[][] SCREENS = {
        {320, 568, 100}, {1280, 720, 200}, {360, 740, 200}, {360, 740, 100}
    };

    private static final String OVERLAPS = Inspector.read("/browser/overlaps.js");

    private final List<Player> players = new ArrayList<>();

    @Test
    void oneTapFitsTheTableToThreeFriendsOrToFive() {
        server.start();
        Player ann = seat(3, Map.of());
        Visitor host = phone().beside(ann);
        expect(host.button("Start with 1 bot")).isVisible();
        host.audit("hearts-lobby-of-three")
                .press("Make it 3 players")
                .press("Start the game")
                .awaitHand(17);
        host.choose("Table menu", "End the game").press("End the game").press("Change the rules");
        host.role(AriaRole.RADIO, "4").check();
        host.audit("hearts-rules").press("Save rules");
        expect(host.text("Free seat")).isVisible();

        server.guest("Di").join(ann.room());
        Visitor eve = phone().signedInAs(server.guest("Eve")).open("/r/" + ann.room());
        eve.press("Ask to play");
        expect(host.button("Make it 5 players")).isVisible();
        host.audit("hearts-lobby-of-four").role(AriaRole.RADIO, "5").check();
        expect(host.role(AriaRole.GROUP, "Seat 5")).containsText("Eve");
        host.audit("hearts-lobby-of-five").press("Start the game");
        eve.awaitHand(10);
    }

    @Test
    void threeCardsArePickedPassedAndAnsweredByThreeThatStayMarked() {
        server.start();
        Player ann = seat(4, Map.of());
        ann.start();
        Visitor phone = phone().withFakeClock().withScreenReader().beside(ann);
        List<String> dealt = phone.awaitHand(13);
        pass(1);
        expect(phone.seat("Ben")).containsText("Passed");
        expect(phone.seat("Cy")).containsText("Choosing");

        pick(phone, 0, 1, 2, 3);
        expect(phone.text("That is 3 cards already")).isVisible();
        phone.press("Put back the " + dealt.get(1));
        expect(phone.button("Pass to Ben")).isDisabled();
        phone.hand().nth(4).focus();
        phone.keys("ArrowRight", "Space");
        expect(phone.page.locator(".hand [aria-pressed=true]")).hasCount(3);
        phone.button("Pass to Ben").dblclick();
        assertThat(phone.awaitHand(10)).doesNotContain(dealt.get(0), dealt.get(2), dealt.get(5));
        expect(phone.text("Waiting for Cy and")).isVisible();
        phone.audit("hearts-passed").heard();

        pass(2);
        expect(phone.text("is choosing")).isVisible();
        phone.stopClock(Duration.ofMinutes(1));
        pass(3);
        expect(phone.text("From Wolfgang")).isVisible();
        assertThat(phone.heard()).contains("Wolfgang Amadeus M passed you the");
        phone.page.clock().resume();
        Locator marked = phone.hand().getByText("passed to you");
        expect(marked).hasCount(3);
        while (!ann.caughtUp().isAsked()) {
            play(1);
        }
        phone.page.reload();
        expect(marked).hasCount(3);
        phone.playCard();
        phone.awaitHand(12);
        expect(marked).hasCount(0);
    }

    @Test
    void aHintForAPassIsTakenInOneTap() {
        server.withExpert("hearts", new LastMoveAdvisor()).start();
        Player ann = seat(2, Map.of("hints", true));
        ann.start();
        Visitor phone = phone().beside(ann);
        phone.press("Hint");
        expect(phone.page.locator(".advised .card-mark")).hasCount(3);
        phone.press("Make that move").awaitHand(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5})
    void aGameFitsEveryScreenFromThePassToItsReplay(int seats) {
        server.start();
        Player ann = seat(seats, Map.of("players", seats, "target", 25, "jackOfDiamonds", true));
        ann.start();
        int cards = 52 / seats;
        Visitor phone = phone().beside(ann);
        phone.awaitHand(cards);
        pick(phone, 1, cards / 2, cards - 1);
        measure(phone, "hearts-passing-" + seats);

        phone.open("/");
        play(seats + seats * (cards - 3) - 1);
        expect(phone.beside(ann).trick()).hasCount(seats - 1);
        measure(phone, "hearts-play-" + seats);

        phone.open("/");
        CardTable.playOn(players);
        expect(phone.beside(ann).role(AriaRole.LIST, "Final scores").getByRole(AriaRole.LISTITEM))
                .hasCount(seats);
        measure(phone, "hearts-game-over-" + seats);
        phone.press("Every hand").page.locator("summary").last().click();
        expect(phone.page.locator("details[open] .passed")).hasCount(3 * seats);
        phone.audit("hearts-sheet-" + seats);

        phone.open("/games/" + ann.info().matchId() + "?hand=1&move=1&seat=" + (seats - 1));
        expect(phone.text("You passed 3 cards to Ben")).isVisible();
        expect(phone.page.locator(".laid-out .card-face")).hasCount(cards);
        phone.press("All cards").press("Next trick").press("Next trick");
        expect(phone.page.locator(".laid-out .card-face")).hasCount(seats * (cards - 1));
        phone.audit("hearts-replay-" + seats);
    }

    /** Gives the host. */
    private Player seat(int people, Map<String, Object> options) {
        NAMES.subList(0, people).forEach(name -> players.add(server.guest(name)));
        String room = players.get(0).create("hearts", options);
        players.subList(1, people).forEach(player -> player.join(room));
        return players.get(0);
    }

    private void pass(int seat) {
        Player player = players.get(seat).caughtUp();
        player.ok(player.plausibleMove());
    }

    private void play(int moves) {
        for (int i = 0; i < moves; i++) {
            Player mover = players.stream()
                    .map(Player::caughtUp)
                    .filter(Player::isAsked)
                    .findFirst()
                    .orElseThrow();
            mover.ok(mover.plausibleMove());
        }
    }

    /** Taps cards by their corners, which is all that a fan leaves showing. */
    private static void pick(Visitor phone, int... places) {
        for (int place : places) {
            phone.hand().nth(place).tap(new Locator.TapOptions().setPosition(16, 24));
        }
    }

    private static void measure(Visitor phone, String screen) {
        phone.audit(screen);
        for (int[] size : SCREENS) {
            phone.withTextAt(size[2]).page.setViewportSize(size[0], size[1]);
            assertThat((List<?>) phone.page.evaluate(OVERLAPS))
                    .as("%s at %s", screen, Arrays.toString(size))
                    .isEmpty();
        }
    }
}
