package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.games.tricks.wire.Card;
import parlor.protocol.Move;
import parlor.protocol.http.PastGame;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson;
import parlor.server.testing.GameJson.Bid;
import parlor.server.testing.GameJson.BlindNil;
import parlor.server.testing.GameJson.Defend;
import parlor.server.testing.GameJson.EuchreHand;
import parlor.server.testing.GameJson.Order;
import parlor.server.testing.GameJson.Pass;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A replay shows each seat just what the live table showed it. */
class ReplayBrowserTest extends BrowserScenario {
    /**
     * Walks to the end with the arrow key, noting the turn and the face-up cards before each move.
     */
    private static final String WALK = """
            async () => {
              const codeOf = face => {
                const words = face.ariaLabel.split(",")[0].toUpperCase().split(" ");
                return words[0][0].replace("1", "T") + words.at(-1)[0];
              };
              const seen = [];
              while (true) {
                const turn = document.querySelector(".in-turn [data-chair]")?.dataset.chair;
                const cards = [...document.querySelectorAll(".laid-out .card-face")].map(codeOf);
                if (turn) seen.push(`${turn}: ${cards.join(" ")}`);
                if (document.querySelector("[aria-label='Next move'][aria-disabled=true]")) return seen;
                document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
                await null;
              }
            }""";

    @Test
    void cardGamesReplayAsTheyWereSeen() throws IOException {
        server.start();
        Visitor phone = phone();
        euchreWithAThrowInAndLoners(phone);
        spadesWithABlindNil(phone);
    }

    private void euchreWithAThrowInAndLoners(Visitor phone) throws IOException {
        var table = new CardTable(
                        server::guest,
                        "euchre",
                        Map.of("target", 5, "stickTheDealer", false, "defendAlone", true))
                .start();
        var script = new ArrayDeque<Move>(Collections.nCopies(8, new Pass()));
        script.addAll(List.of(new Order(true), new Defend(false), new Defend(true)));
        script.addAll(Collections.nCopies(5, new Pass()));
        List<List<String>> live = play(table, script);
        PastGame match =
                new Records(new Http(server.uri()), table.seat(0)).games("").get(0);

        phone.beside(table.seat(0));
        expect(phone.text("Replay and review")).hasAttribute("href", "/games/" + match.id());
        compare(phone, match, live);

        var loners = read(EuchreHand.class, table.seat(0).log().rounds().get(1));
        int dealer = loners.dealer();
        phone.open("/games/" + match.id() + "?hand=2&move=2&seat=" + dealer);
        expect(thisMove(phone)).containsText("discarded the");
        lookAs(phone, (dealer + 1) % 4);
        expect(thisMove(phone)).containsText("discarded a card");
        expect(phone.seat("Score sheet")).not().containsText("Discard");
        phone.press("All cards").press("Next trick");
        expect(thisMove(phone)).containsText("chose to defend alone");
        expect(phone.text("Sits out")).hasCount(2);
        phone.page.keyboard().press("Shift+ArrowRight");
        expect(thisMove(phone)).containsText("won the trick");
        expect(phone.trick()).hasCount(2);
        phone.page.waitForURL("**?hand=2&move=6");
        phone.audit("euchre-replay");

        phone.press("Previous hand")
                .press("Previous hand")
                .role(AriaRole.SLIDER, "Move")
                .fill("8");
        expect(thisMove(phone)).containsText("Everyone passed");
        phone.open("/games/" + match.id() + "?hand=999&move=999");
        expect(phone.button("Next move")).isDisabled();
        expect(phone.seat("Score").locator(".ours b")).hasText(String.valueOf(match.score()));

        Download download = phone.page.waitForDownload(phone.text("Download the hands")::click);
        assertThat(download.suggestedFilename()).isEqualTo("euchre-" + match.id() + ".jsonl");
        assertThat(Files.readAllLines(download.path()))
                .hasSameSizeAs(table.seat(0).log().rounds());
    }

    private void spadesWithABlindNil(Visitor phone) {
        CardTable table = CardTable.spades(
                server,
                Map.of(
                        "target",
                        100,
                        "floor",
                        true,
                        "blindNil",
                        "always",
                        "jokers",
                        true,
                        "minimumBid",
                        4));
        List<List<String>> live = play(
                table,
                new ArrayDeque<>(
                        List.of(new BlindNil(true), new Bid(13), new Bid(13), new Bid(13))));
        PastGame match =
                new Records(new Http(server.uri()), table.seat(0)).games("").get(0);
        compare(phone.signedInAs(table.seat(0)), match, live);

        phone.press("All cards").press("Previous hand").press("Play");
        expect(phone.role(AriaRole.SLIDER, "Move")).not().hasValue("0");
        phone.press("Pause").role(AriaRole.SLIDER, "Move").fill("1");
        expect(thisMove(phone)).containsText("bid blind nil");
        expect(phone.page.locator(".laid-out .card-face")).hasCount(52);
    }

    /** Makes each scripted move once it is legal. Gives, by seat, what it saw before every move. */
    private static List<List<String>> play(CardTable table, Deque<Move> script) {
        List<List<String>> seen =
                Stream.<List<String>>generate(ArrayList::new).limit(4).toList();
        while (!table.isOver()) {
            Player mover = table.toMove();
            for (int seat = 0; seat < seen.size(); seat++) {
                String hand = cardsOf(table.seat(seat)).hand().stream()
                        .map(Card::code)
                        .collect(Collectors.joining(" "));
                seen.get(seat).add(cardsOf(mover).seat() + ": " + hand);
            }
            List<Move> legal = cardsOf(mover).legal();
            if (!script.isEmpty() && legal.contains(script.peek())) {
                mover.ok(mover.moving(script.remove()));
            } else {
                mover.ok(
                        legal.contains(new Pass())
                                ? mover.moving(legal.get(1))
                                : mover.plausibleMove());
            }
            table.awaitView(mover.view().seq());
        }
        assertThat(script).isEmpty();
        return seen;
    }

    private static GameJson.CardSeat cardsOf(Player player) {
        return read(GameJson.CardSeat.class, player.view().you());
    }

    private static void compare(Visitor visitor, PastGame match, List<List<String>> live) {
        visitor.open("/games/" + match.id());
        for (int seat = 0; seat < live.size(); seat++) {
            lookAs(visitor, seat);
            visitor.seat("Score sheet").getByRole(AriaRole.BUTTON).first().click();
            assertThat(visitor.page.evaluate(WALK)).as("seat %d", seat).isEqualTo(live.get(seat));
        }
    }

    private static void lookAs(Visitor visitor, int seat) {
        visitor.press("As " + List.of("you", "West", "North", "East").get(seat) + " saw it");
    }

    private static Locator thisMove(Visitor visitor) {
        return visitor.role(AriaRole.REGION, "This move");
    }
}
