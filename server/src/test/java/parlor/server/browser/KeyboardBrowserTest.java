package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;

import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.PlayedCard;
import parlor.protocol.Move;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Call;
import parlor.server.testing.GameJson.EuchreTable;
import parlor.server.testing.GameJson.Order;
import parlor.server.testing.GameJson.Pass;
import parlor.server.testing.GameJson.SpadesTable;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Spades and Euchre with no pointer and no sight of the screen. */
class KeyboardBrowserTest extends BrowserScenario {
    private static final String CARD = "\\w+ of (clubs|diamonds|hearts|spades)";
    private static final List<String> NAMES = List.of("You", "West", "North", "East");
    private static final Map<String, String> RANKS =
            Map.of("T", "10", "J", "jack", "Q", "queen", "K", "king", "A", "ace");
    private static final Map<String, String> SUITS =
            Map.of("C", "clubs", "D", "diamonds", "H", "hearts", "S", "spades");

    private CardTable table;
    private Visitor south;

    @BeforeEach
    void start() {
        server.start();
    }

    @Test
    void aHandOfSpadesIsHeardAndPlayedByKeys() {
        sitDown(phone(), CardTable.spades(server, Map.of()));
        String deal = hearUntilMyTurn("Your bid");
        assertThat(deal).startsWith("Hand 1, dealt by ").contains("Your cards: ");
        assertThat(deal)
                .contains(mine().you().hand().stream()
                        .map(KeyboardBrowserTest::nameOf)
                        .toList());
        expect(south.focused()).hasAccessibleName("Your move");
        south.keys("1", "0");
        expect(south.focused()).hasAccessibleName("10");
        answer("4", "Enter");

        var heard = new StringBuilder(deal);
        while (!isHandOver()) {
            heard.append(playACard());
            letOthersMove();
        }
        heard.append(skipTo("Score: "));

        SpadesTable after = spadesOf(mine());
        assertThat(heard).contains("You bid 4.", "Spades are broken.");
        assertThat(matches("\\w+ bid \\w+\\.", heard)).hasSize(4);
        assertThat(matches("\\w+ (led|played) the .*?\\.", heard))
                .isEqualTo(after.result().tricks().stream()
                        .flatMap(trick -> trick.cards().stream()
                                .map(card -> "%s %s the %s."
                                        .formatted(
                                                NAMES.get(card.seat()),
                                                card.equals(trick.cards().get(0))
                                                        ? "led"
                                                        : "played",
                                                nameOf(card.card()))))
                        .toList());
        assertThat(matches("\\w+ won the trick", heard))
                .isEqualTo(after.result().tricks().stream()
                        .map(trick -> NAMES.get(trick.winner()) + " won the trick")
                        .toList());
        assertThat(heard.toString().replace('−', '-'))
                .endsWith("Score: Us %d, Them %d.".formatted(after.scores().toArray()));

        expect(south.focused()).hasAccessibleName("Result of the hand");
        expect(south.keys("Tab", "Enter").role(AriaRole.DIALOG, "Score sheet")).isVisible();
        south.page.clock().runFor(200);
        expect(south.page.locator("summary"))
                .hasAccessibleName(Pattern.compile("^Hand 1 Us: .*total .*Them: .*total "));
        expect(south.keys("Escape").focused()).hasText("See the hands");
        south.keys("Tab", "Enter");
        assertThat(south.heard()).startsWith("Hand 2").contains("Your cards: ");
        expect(south.focused()).hasAccessibleName(Pattern.compile("Your (hand|move)"));
    }

    @Test
    void aLoneHandOfEuchreIsHeardAndPlayedByKeys() {
        sitDown(phone(), new CardTable(server::guest, "euchre", Map.of("target", 5)).start());
        String upcard = nameOf(euchre().upcard());
        var heard = new StringBuilder();
        while (euchre().trump() == null) {
            Player mover = table.toMove();
            if (mover != mine()) {
                boolean mayPass = mover.you().legal().contains(new Pass());
                mover.ok(mayPass ? mover.moving(new Pass()) : mover.plausibleMove());
                table.awaitView(mover.view().seq());
            } else if (mover.you().legal().stream().anyMatch(Call.class::isInstance)) {
                heard.append(skipTo("Name trump"));
                expect(south.keys("ArrowRight").focused())
                        .hasAccessibleName(Pattern.compile("^Call "));
                expect(south.keys("ArrowRight", "ArrowRight", "ArrowRight").focused())
                        .hasAccessibleName("Go alone");
                answer("Space", "ArrowLeft", "Space");
            } else {
                heard.append(skipTo("Your call"));
                expect(south.keys("ArrowLeft").focused()).hasText("Pass");
                answer("Enter");
            }
        }
        heard.append(skipTo("You will play alone"));
        assertThat(heard)
                .containsSubsequence("The upcard is the " + upcard, "turned down the " + upcard)
                .contains("North passed. East passed.", "You passed.")
                .containsPattern("You made \\w+ trump");

        letOthersMove();
        while (!isHandOver()) {
            playACard();
            letOthersMove();
        }
        skipTo("Score: ");
        expect(south.focused()).hasAccessibleName("Result of the hand");
        table.playToTheEnd();
        assertThat(skipTo("Game over").replace('−', '-'))
                .contains(euchre().winner() == 0 ? "You win!" : "West & East win.")
                .endsWith("Score: Us %d, Them %d.".formatted(euchre().scores().toArray()));
        expect(south.focused()).hasAccessibleName("Game over");
    }

    @Test
    void aTurnNeverTakesTheFocusFromTheChat() {
        sitDown(laptop(), spadesAtSouthsTurn());
        expect(south.openChat().field("Message")).isFocused();
        table.play(1);
        letOthersMove();
        south.say("Still typing");
        expect(south.chat()).containsText("Still typing");
        south.page.clock().runFor(5_000);

        expect(south.hand()).hasCount(12);
        expect(south.playable()).not().hasCount(0);
        expect(south.field("Message")).isFocused();
    }

    @Test
    void theHandAndTheTableAreSaidAgainOnRequestUnlessShortcutsAreOff() {
        sitDown(phone(), untilSouthsTurn(CardTable.spades(server, Map.of()).play(9)));
        SpadesTable spades = spadesOf(mine());
        south.heard();

        assertThat(matches(CARD, south.keys("h").heard()))
                .isEqualTo(mine().you().hand().stream()
                        .map(KeyboardBrowserTest::nameOf)
                        .toList());
        String recap = south.keys("t").heard();
        assertThat(matches(CARD, recap)).isEqualTo(namesOf(spades.trick()));
        assertThat(recap)
                .containsPattern("Your (turn|lead)\\. You bid ")
                .contains(NAMES.get(spades.lastTrick().winner()) + " won ")
                .endsWith("Score: Us 0, Them 0. ");

        south.choose("Table menu", "How to play").audit("spades-how-to-play").keys("Escape");
        south.choose("Table menu", "Preferences");
        south.page.getByLabel("Letter and number shortcuts").uncheck();
        expect(south.keys("Escape").page.getByRole(AriaRole.DIALOG)).hasCount(0);
        assertThat(south.keys("h", "t").heard()).isEmpty();
        answer("ArrowRight", "Enter");
    }

    @Test
    void aTurnThatIsRunningOutIsAnnounced() {
        table = untilSouthsTurn(CardTable.spades(server, Map.of("turnSeconds", 60)));
        south = phone().withFakeClock().withScreenReader().beside(mine());
        expect(south.question()).isVisible();
        assertThat(south.heard()).contains("Your bid").doesNotContain("nearly up");

        south.page.clock().fastForward(55_000);
        skipTo("Your time is nearly up");
    }

    @Test
    void theDealerHearsOfTheUpcardAndDiscardsWithTabAlone() {
        table = new CardTable(server::guest, "euchre", Map.of()).start();
        Player dealer = table.seat(euchre().dealer());
        south = phone().withScreenReader().beside(dealer);
        expect(south.hand()).hasCount(5);
        table.toMove().ok(table.toMove().moving(new Order(false)));

        assertThat(skipTo("Discard a card"))
                .contains("dealt by you", "You picked up the " + nameOf(euchre().upcard()));
        south.audit("euchre-discarding");
        Card second = dealer.caughtUp().you().hand().get(1);
        expect(south.keys("Tab", "Tab").focused())
                .hasAccessibleName(Pattern.compile("^" + nameOf(second)));
        expect(south.keys("Space").hand()).hasCount(5);
        assertThat(dealer.caughtUp().you().hand()).doesNotContain(second);
        expect(south.focused()).hasAccessibleName("Your hand");
    }

    @Test
    void aSpectatorHearsThePlayAndNoOnesCards() {
        table = CardTable.spades(server, Map.of()).play(4);
        south = phone().withScreenReader().watching(server.guest("Wes"), table.room);
        expect(south.text("Watching")).isVisible();

        table.play(4);

        String heard = skipTo("won the trick");
        assertThat(matches(CARD, heard))
                .isEqualTo(namesOf(spadesOf(mine()).lastTrick().cards()));
        assertThat(heard).contains("South bid").doesNotContain("You");
    }

    /** The page's timers stand still, so a scene stays until a key skips it. */
    private void sitDown(Visitor device, CardTable dealt) {
        table = dealt;
        south = device.withFakeClock().withScreenReader().beside(mine());
        expect(south.hand()).not().hasCount(0);
        south.stopClock(Duration.ofMinutes(1));
    }

    private Player mine() {
        return table.seat(0);
    }

    private EuchreTable euchre() {
        return read(EuchreTable.class, mine().caughtUp().view().table());
    }

    private void letOthersMove() {
        while (!mine().isAsked() && !isHandOver()) {
            table.play(1);
        }
    }

    private boolean isHandOver() {
        return mine().view().table().game().equals("spades")
                ? spadesOf(mine()).result() != null
                : euchre().result() != null;
    }

    private String hearUntilMyTurn(String prompt) {
        letOthersMove();
        return skipTo(prompt);
    }

    /** Waits to be asked, then plays the last legal card, which the focus must name. */
    private String playACard() {
        letOthersMove();
        String heard = skipTo("Your (turn|lead)");
        expect(south.focused()).hasAccessibleName("Your hand");
        List<Move> legal = mine().you().legal();
        Card card = ((Play) legal.get(legal.size() - 1)).card();
        expect(south.keys("ArrowLeft").focused())
                .hasAccessibleName(Pattern.compile("^" + nameOf(card)));
        answer("Enter");
        assertThat(mine().you().hand()).doesNotContain(card);
        return heard;
    }

    private void answer(String... keys) {
        int seq = mine().view().seq();
        south.keys(keys);
        table.awaitView(seq + 1);
    }

    /** Skips one pause at a time until these words are heard, and gives all that was. */
    private String skipTo(String words) {
        var heard = new StringBuilder();
        Pattern wanted = Pattern.compile(words);
        eventually().until(() -> {
            if (wanted.matcher(heard.append(south.heard())).find()) {
                return true;
            }
            south.keys("Escape");
            return false;
        });
        return heard.toString().strip();
    }

    private static List<String> matches(String regex, CharSequence text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static List<String> namesOf(List<PlayedCard> trick) {
        return trick.stream().map(played -> nameOf(played.card())).toList();
    }

    private static String nameOf(Card card) {
        String rank = card.code().substring(0, 1);
        return RANKS.getOrDefault(rank, rank) + " of " + SUITS.get(card.code().substring(1));
    }
}
