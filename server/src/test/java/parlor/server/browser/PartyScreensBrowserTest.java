package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.server.testing.AnswerKey;
import parlor.server.testing.GameJson.ChooseCaption;
import parlor.server.testing.GameJson.CloseEnough;
import parlor.server.testing.GameJson.Guess;
import parlor.server.testing.GameJson.GuessWhatTable;
import parlor.server.testing.GameJson.MemeTable;
import parlor.server.testing.GameJson.Solve;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Audits the party games' screens at their fullest: twenty people, long names and long answers. */
class PartyScreensBrowserTest extends PartyScenario {
    private static final String LONG_NAME = "Wilhelmina Wollstonecraf";
    private static final List<String> TWENTY = List.of(
            "Ann",
            LONG_NAME,
            "Cy",
            "عبد الرحمن",
            "Eve",
            "Fitzwilliam-Montgomery",
            "Gus",
            "Hana",
            "Ivo",
            "Jo",
            "Kit",
            "Lu",
            "Mo",
            "Nell",
            "Oz",
            "Pia",
            "Quin",
            "Ro",
            "Sam",
            "Tam");
    private static final String LONG_WORD = "Donaudampfschifffahrtsgesellschaftsboote";
    private static final String LONG_QUESTION =
            "Which village on Anglesey lengthened its name to draw visitors to its railway station? "
                    .repeat(3)
                    .strip();
    private static final String LONG_ANSWER =
            "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch, by the Menai Strait";

    @Test
    void wavelength() {
        List<Player> pair = table("wavelength", Map.of(), List.of("Ann", LONG_NAME));
        Player ann = pair.get(0);
        Player partner = pair.get(1);
        ann.start();
        Visitor phone = phone().beside(ann);
        play(partner, new Word(LONG_WORD));
        expect(phone.text("is ready for you")).isVisible();
        phone.audit("wavelength-first-word");

        play(ann, new Word("river"));
        expect(phone.button("No, go on")).isVisible();
        phone.audit("wavelength-vote").press("No, go on");
        expect(phone.field("Your word")).isVisible();
        play(ann, new Word("a paddle steamer on the blue Danube"));
        play(partner, new Word(LONG_WORD));
        play(partner, new CloseEnough(false));
        expect(phone.role(AriaRole.TABLE, "Rounds")).isVisible();
        phone.fill("Your word", LONG_WORD + "s");
        expect(phone.role(AriaRole.TEXTBOX, "Your word"))
                .hasAccessibleDescription(Pattern.compile("Too long: keep it to 40 characters"));
        auditOffline(phone.audit("wavelength-link"), "wavelength-offline");
        expect(phone.field("Your word")).hasValue(LONG_WORD + "s");

        play(ann, new Word("Vienna"));
        Visitor watcher = phone().watching(server.guest("Watcher"), ann.room());
        expect(watcher.role(AriaRole.TABLE, "Rounds")).isVisible();
        watcher.audit("wavelength-watching");

        play(partner, new Word("vienna"));
        expect(phone.gameOver()).isVisible();
        phone.audit("wavelength-won");
        openHistory(phone, ann, "Rounds").audit("wavelength-past");

        ann.start();
        partner.leave();
        phone.beside(ann);
        expect(phone.gameOver()).containsText(LONG_NAME + " left the game.");
        phone.audit("wavelength-lost");
        phone.choose("Table menu", "How to play").audit("wavelength-how-to-play");
    }

    @Test
    void guessWhat() {
        List<Player> crowd = table("guesswhat", Map.of("teams", true), TWENTY);
        Player ann = crowd.get(0);
        ann.start();
        Visitor phone = phone().beside(ann);
        expect(phone.heading("Your turn to ask")).isVisible();
        phone.audit("guesswhat-desk").fill("Question", LONG_QUESTION).fill("Answer", LONG_ANSWER);
        phone.press("Set the question");
        expect(phone.button("Start the round")).isVisible();
        phone.audit("guesswhat-cue-card").press("Start the round");
        expect(phone.role(AriaRole.TIMER, "Seconds left")).isVisible();

        Visitor tv = laptop().open("/tv/" + ann.room());
        crowd.stream().skip(1).forEach(player -> play(player, new Guess("Holyhead")));
        play(crowd.get(1), new Guess(LONG_WORD));
        expect(tv.role(AriaRole.LIST, "Wrong guesses")).containsText(LONG_WORD);
        tv.audit("guesswhat-tv-question");
        phone.audit("guesswhat-master");

        play(crowd.get(1), new Guess(LONG_ANSWER));
        expect(tv.heading(LONG_ANSWER)).isVisible();
        tv.audit("guesswhat-tv-answer");
        phone.audit("guesswhat-answer");

        ask(crowd.get(1), "What has keys but opens no lock?", "A piano");
        phone.fill("Your guess", "A map").press("Guess");
        expect(phone.role(AriaRole.LIST, "Wrong guesses")).containsText("A map");
        phone.audit("guesswhat-guessing");
        play(ann, new Guess("a piano"));
        ask(crowd.get(2), "Well?", "Yes");
        Stream.of("no", "maybe", "never").forEach(guess -> play(ann, new Guess(guess)));
        expect(phone.role(AriaRole.REGION, "Guess What")).containsText("You are out of attempts.");
        phone.audit("guesswhat-out-of-attempts");
        play(crowd.get(4), new Guess("yes"));
        ann.ok(new RoomEnd(newId(), ann.room()));
        expect(phone.role(AriaRole.LIST, "Rounds")).isVisible();
        phone.audit("guesswhat-podium");
        expect(tv.heading("The Suns win!")).isVisible();
        tv.audit("guesswhat-tv-podium");
        openHistory(phone, ann, "Rounds").audit("guesswhat-past");
    }

    @Test
    void guessWhatsFinaleFetchesItsRoundsAPageAtATime() {
        List<Player> pair = table("guesswhat", Map.of("rounds", 13), List.of("Ann", "Ben"));
        Player ann = pair.get(0);
        ann.start();
        Visitor phone = phone();
        var heard = new ArrayList<String>();
        for (int round = 1; round <= 13; round++) {
            int master =
                    read(GuessWhatTable.class, ann.caughtUp().view().table()).master();
            ask(pair.get(master), "Question " + round + "?", "yes");
            play(pair.get(1 - master), new Guess("yes"));
        }
        phone.page.onWebSocket(socket -> socket.onFrameReceived(frame -> heard.add(frame.text())));
        Locator rounds = phone.beside(ann).page.locator(".gw-rounds > li");
        expect(rounds).hasCount(10);
        assertThat(String.join("", heard)).contains("Question 10?").doesNotContain("Question 12?");

        phone.press("Show more rounds");
        expect(rounds).hasCount(13);
        expect(phone.focused()).containsText("Question 11?");
        expect(phone.button("Show more rounds")).isHidden();
    }

    @Test
    void aFinaleWhoseRoundsAreRefusedSaysWhyAndTriesAgain() {
        List<Player> pair = table("guesswhat", Map.of("rounds", 1), List.of("Ann", "Ben"));
        pair.get(0).start();
        ask(pair.get(0), "Capital of Peru?", "Lima");
        play(pair.get(1), new Guess("Lima"));

        Visitor ann = phone().refuseOnce("\"limit\":11").beside(pair.get(0));
        expect(ann.text("The server made a mistake.")).isVisible();
        ann.audit("guesswhat-rounds-failed").press("Try again");

        expect(ann.role(AriaRole.LIST, "Rounds")).containsText("Capital of Peru?");
    }

    @Test
    void aGuessWhatRoundThatGoesOfflineKeepsWhatWasTyped() {
        console.allowLostConnections();
        List<Player> pair = table("guesswhat", Map.of(), List.of("Ann", "Ben"));
        pair.get(0).start();
        ask(pair.get(0), "Capital of Peru?", "Lima");
        Visitor ben = phone().beside(pair.get(1)).fill("Your guess", "Lima");
        ben.choose("Table menu", "How to play").audit("guesswhat-how-to-play").press("Close");

        server.stop();
        expect(ben.text("Reconnecting")).isVisible();
        ben.audit("guesswhat-offline");
        server.start();

        expect(ben.text("Reconnecting")).isHidden();
        expect(ben.press("Guess").text("You got it!").first()).isVisible();
    }

    @Test
    void theMemeGame() {
        List<Player> crowd = table("meme", Map.of("rounds", 2), TWENTY);
        Player ann = crowd.get(0);
        Visitor phone = phone().withFakeClock().signedInAs(ann).open("/new/meme");
        expect(phone.button("Play alone")).isVisible();
        phone.audit("meme-home").press("How to play").audit("meme-how-to-play");

        ann.start();
        phone.beside(ann);
        MemeTable first = memeOf(ann);
        chooseEach(crowd.subList(1, 8));
        expect(phone.role(AriaRole.LIST, "Scores").getByText("has chosen")).hasCount(7);
        auditOffline(phone.audit("meme-choosing"), "meme-offline");
        play(ann, new ChooseCaption(AnswerKey.right(first)));
        expect(phone.heading("Locked in. Waiting for 12 more…")).isVisible();
        phone.audit("meme-chosen");

        chooseEach(crowd.subList(8, 20));
        expect(phone.heading("Nailed it!")).isVisible();
        phone.audit("meme-reveal");

        server.time.advance(Duration.ofSeconds(8));
        Visitor watcher = phone().watching(server.guest("Watcher"), ann.room());
        expect(watcher.heading("Which two belong?")).isVisible();
        watcher.audit("meme-watching");
        watcher.page.route("**" + memeOf(ann).picture().url(), Route::abort);
        watcher.page.reload();
        expect(watcher.text(memeOf(ann).picture().alt())).isVisible();
        watcher.audit("meme-picture-missing").page.close();
        chooseEach(crowd);
        expect(phone.button("See who won").or(phone.gameOver())).isVisible();
        phone.page.clock().fastForward(8_000);
        expect(phone.role(AriaRole.LIST, "Rounds").getByRole(AriaRole.IMG)).hasCount(2);
        phone.audit("meme-podium");
        openHistory(phone, ann, "Rounds").audit("meme-past");
    }

    @Test
    void speedMath() {
        List<Player> crowd = table("speedmath", Map.of("seconds", 600), TWENTY);
        Player ann = crowd.get(0);
        ann.start();
        Visitor phone = phone().withFakeClock().beside(ann);
        beginRace(phone);
        server.time.advance(Duration.ofSeconds(30));
        for (int i = 0; i < crowd.size(); i++) {
            Player racer = crowd.get(i);
            for (int solved = 0; solved < (i == 1 ? 6 : (i + 3) % 5); solved++) {
                play(racer, new Solve(problemOf(racer).answer(), 900 + 700 * solved));
            }
        }
        crowd.get(19).leave();
        expect(phone.role(AriaRole.LIST, "Race")).containsText("out");
        phone.audit("speedmath-race");
        Visitor watcher = phone().watching(server.guest("Watcher"), ann.room());
        expect(watcher.role(AriaRole.LIST, "Race")).isVisible();
        watcher.audit("speedmath-watching");

        server.time.advance(Duration.ofSeconds(601));
        expect(phone.role(AriaRole.TABLE, "Questions")).isVisible();
        phone.audit("speedmath-podium");
        phone.page.reload();
        expect(phone.role(AriaRole.RADIO, "Out Tam 2")).isVisible();
        openHistory(phone, ann, "Questions").audit("speedmath-past");
        expect(phone.role(AriaRole.LIST, "Podium")).containsText(LONG_NAME);

        console.allowRefusal(500, "/api/games");
        phone.failOnce("**/api/games?*").open("/new/speedmath");
        expect(phone.text("The server made a mistake.")).isVisible();
        phone.audit("speedmath-home-failed").press("Try again");
        phone.role(AriaRole.RADIO, "600 s").check();
        expect(phone.role(AriaRole.REGION, "Progress")).containsText("Average");
        phone.audit("speedmath-home").press("How to play").audit("speedmath-how-to-play");
    }

    /** Spreads these players over the seven captions. */
    private static void chooseEach(List<Player> players) {
        for (Player player : players) {
            int seat = player.caughtUp().view().you().seat();
            play(player, new ChooseCaption(seat % 7));
        }
    }

    /** Opens the match just played, and waits for the list or table of this name. */
    private static Visitor openHistory(Visitor visitor, Player player, String awaited) {
        visitor.open("/games/" + player.caughtUp().info().matchId());
        expect(visitor.field(awaited)).isVisible();
        return visitor;
    }
}
