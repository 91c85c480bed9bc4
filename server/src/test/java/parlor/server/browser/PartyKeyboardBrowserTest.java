package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.server.testing.AnswerKey;
import parlor.server.testing.GameJson.ChooseCaption;
import parlor.server.testing.GameJson.CloseEnough;
import parlor.server.testing.GameJson.Finish;
import parlor.server.testing.GameJson.Guess;
import parlor.server.testing.GameJson.MemeTable;
import parlor.server.testing.GameJson.Solve;
import parlor.server.testing.GameJson.SpeedMathProblem;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Each party game from start to rematch, by keys alone and by what a screen reader is told. */
class PartyKeyboardBrowserTest extends PartyScenario {
    private final StringBuilder heard = new StringBuilder();
    private Player ann;
    private Player ben;
    private Visitor blind;

    @Test
    void wavelength() {
        begin("wavelength", Map.of());
        hear("Round 1. Start with any word.");
        expect(blind.field("Your word")).isFocused();
        enter("sun");
        hear("Your word is in. Waiting for Ben…");
        expect(blind.heading("Start with any word")).isFocused();

        play(ben, new Word("sand"));
        hear("You wrote sun. Ben wrote sand. Close enough?");
        expect(blind.heading("Close enough?")).isFocused();
        blind.keys("Tab", "Tab", "Enter");
        hear("You said yes. Waiting for Ben…");
        expect(blind.heading("Close enough?")).isFocused();

        play(ben, new CloseEnough(false));
        hear("Round 2. Not close enough. What links sun and sand?");
        play(ben, new Word("beach"));
        assertThat(hear("Ben is ready.")).isEqualTo("Ben is ready.");
        blind.page.clock().fastForward(22_000);
        hear("Time is nearly up.");
        enter("Beach");
        hear("Ben wrote beach. On the same wavelength! The same word, in 2 rounds.");
        expect(blind.role(AriaRole.ROWHEADER, "2 , a match")).isVisible();

        playAgainFrom("On the same wavelength!");
        expect(blind.field("Your word")).isFocused();
    }

    @Test
    void guessWhat() {
        begin("guesswhat", Map.of("rounds", 2, "attempts", 2));
        hear("Your turn to ask.");
        expect(blind.heading("Your turn to ask")).isFocused();
        blind.keys("Tab");
        enter("Capital of Peru?");
        enter("Lima");
        hear("Your question is set.");
        expect(blind.heading("Capital of Peru?")).isFocused();
        tabTo(blind.button("Start the round"));
        hear("Round 1 of 2. You ask: Capital of Peru?");
        expect(blind.heading("Capital of Peru?")).isFocused();

        play(ben, new Guess("lima"));
        hear("The answer was Lima. Ben got it! You have 0 points. Ben is thinking of a question");
        expect(blind.heading("Lima")).isFocused();

        ask(ben, "Capital of Chad?", "N'Djamena");
        assertThat(hear("Round 2 of 2. Ben asks: Capital of Chad?")).doesNotContain("Lima");
        enter("Niamey");
        hear("Not Niamey. 1 attempt left.");
        expect(blind.field("Your guess")).isFocused();
        enter("Ndjamina");
        hear("Ndjamina is close.");
        enter("Bamako");
        hear("Ben is taking a last look at the guesses");
        play(ben, new Finish());
        hear("Game over. Ben wins! You scored no points.");

        playAgainFrom("Ben wins!");
        expect(blind.heading("Your turn to ask")).isFocused();
    }

    @Test
    void theMemeGame() {
        begin("meme", Map.of("rounds", 2));
        MemeTable first = memeOf(ann);
        int right = AnswerKey.right(first);
        assertThat(hear("Pick one of the 7 captions."))
                .contains("Round 1 of 2. " + first.picture().alt());
        expect(blind.heading("Two of these belong. Pick one!")).isFocused();
        tabTo(blind.button(first.captions().get(right)));
        hear("You chose “%s”.".formatted(first.captions().get(right)));

        play(ben, new ChooseCaption(AnswerKey.wrong(first)));
        assertThat(hear("You have 5 points."))
                .contains("Nailed it! The best captions were", first.captions().get(right));
        expect(blind.heading("Nailed it!")).isFocused();

        server.time.advance(Duration.ofSeconds(8));
        hear("Round 2 of 2.");
        int wrong = AnswerKey.wrong(memeOf(ann));
        play(ben, new ChooseCaption(wrong));
        blind.keys("" + (wrong + 1));
        hear("A bold choice!");
        blind.page.clock().fastForward(8_000);
        hear("Game over. You win! You came 1st of 2, with 5 points.");

        playAgainFrom("You win!");
        expect(blind.heading("Two of these belong. Pick one!")).isFocused();
    }

    @Test
    void speedMath() {
        begin(
                "speedmath",
                Map.of(
                        "seconds",
                        600,
                        "subtraction",
                        false,
                        "multiplication",
                        false,
                        "division",
                        false));
        beginRace(blind);
        Locator spoken = blind.page.locator("[aria-live=assertive]");
        SpeedMathProblem first = problemOf(ann);
        expect(spoken).hasText(inWords(first));
        blind.keys("Enter");
        hear(inWords(first));

        server.time.advance(Duration.ofSeconds(5));
        blind.page.keyboard().type("" + first.answer());
        eventually()
                .until(() -> ann.caughtUp().view().you().step()
                        > ben.caughtUp().view().you().step());
        expect(spoken).hasText(inWords(problemOf(ann)));
        for (int i = 0; i < 2; i++) {
            play(ben, new Solve(problemOf(ben).answer(), null));
        }
        expect(blind.role(AriaRole.LIST, "Race")).containsText("Ben leading with 2");

        server.time.advance(Duration.ofSeconds(601));
        hear("Game over. Ben wins! You came 2nd of 2, with 1 point.");
        playAgainFrom("Ben wins!");
        expect(blind.field("Your answer")).isFocused();
    }

    /** Ann, at a keyboard, starts a game against Ben. */
    private void begin(String game, Map<String, Object> options) {
        List<Player> players = table(game, options, List.of("Ann", "Ben"));
        ann = players.get(0);
        ben = players.get(1);
        blind = phone().withFakeClock().withScreenReader().beside(ann);
        tabTo(blind.button("Start the game"));
        ann.awaitView(0);
    }

    /** Waits for these words, and gives what was announced from the last call's words to them. */
    private String hear(String words) {
        eventually().untilAsserted(() -> assertThat(heard.append(blind.heard())).contains(words));
        int end = heard.indexOf(words) + words.length();
        String told = heard.substring(0, end).strip();
        heard.delete(0, end);
        return told;
    }

    private void playAgainFrom(String headline) {
        expect(blind.heading(headline)).isFocused();
        tabTo(blind.button("Play again"));
    }

    /** Presses Tab until a control has the focus, and then Enter. */
    private void tabTo(Locator control) {
        expect(control).isEnabled();
        for (int i = 0; i < 30 && control.and(blind.focused()).count() == 0; i++) {
            blind.keys("Tab");
        }
        expect(control).isFocused();
        blind.keys("Enter");
    }

    private void enter(String text) {
        blind.page.keyboard().type(text);
        blind.keys("Enter");
    }

    private static String inWords(SpeedMathProblem sum) {
        return sum.left() + " plus " + sum.right();
    }
}
