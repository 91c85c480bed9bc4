package parlor.server.browser.engines;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import org.awaitility.core.ConditionTimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.remote.RemoteWebDriver;

import parlor.protocol.Move;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.server.testing.AnswerKey;
import parlor.server.testing.GameJson.Ask;
import parlor.server.testing.GameJson.Begin;
import parlor.server.testing.GameJson.ChooseCaption;
import parlor.server.testing.GameJson.MemeTable;
import parlor.server.testing.GameJson.SpadesTable;
import parlor.server.testing.GameJson.SpeedMathSeatView;
import parlor.server.testing.GameJson.SpeedMathTable;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Ben follows Ann's link on a phone with another engine than Chromium, and stays for five games.
 */
abstract class ShortEvening {
    private static final String PLAYABLE = ".hand[aria-busy=false] button:enabled";

    private final TestServer server = new TestServer().withExperts().withQuickBots();
    private RemoteWebDriver driver;
    private Player ann;
    private Phone ben;

    /** Opens a browser whose page is 360 by 740, or skips the test if there is none. */
    abstract RemoteWebDriver launch() throws IOException;

    /** The pixels of the window, by which its driver aims, to one of the page's. */
    double zoom() {
        return 1;
    }

    /** Ends what {@link #launch} started, however far it got. */
    void stopDriver() {}

    @Test
    void everyGameCanBePlayedWithNothingInTheWay(@TempDir Path client) throws IOException {
        server.withClientIn(Phone.watchedClientIn(client)).start();
        driver = launch();
        String engine = getClass().getSimpleName().replace("BrowserTest", "");
        ben = new Phone(driver, engine, zoom());
        try {
            joinByLink();
            takeATrickThroughARestart();
            playWavelength();
            playGuessWhat();
            playTheMemeGame();
            playSpeedMath();
        } catch (ConditionTimeoutException | AssertionError failure) {
            ben.photograph(Path.of("target", "browser-failures", engine + ".png"));
            throw failure;
        }
    }

    @AfterEach
    void closeEverything() {
        try (server) {
            if (driver != null) {
                driver.quit();
            }
        } finally {
            stopDriver();
        }
    }

    private void joinByLink() {
        ann = server.guest("Ann");
        ann.create("spades", Map.of("hints", true));
        ben.open(ann.info().link()).type("Nickname", "Ben").check("invitation");
        assertThat(ben.run("return innerWidth")).isEqualTo(360L);
        ben.tap("Join the table").sees("main", "Waiting for").check("lobby");

        ben.tap("Copy link").sees(".toast", "").check("toast");
        assertThat((List<?>) ben.call("faultsUnderAHugeToast"))
                .anyMatch(fault -> fault.toString().startsWith("p.toast"));
    }

    private void takeATrickThroughARestart() {
        ann.start();
        playAnnUntil(() -> ben.count(".decision:enabled") > 0);
        ben.tap("3").check("bidding").tap("Bid 3");
        playAnnUntil(() -> ben.count(PLAYABLE) > 0);
        ben.counts(".hand button", 13).check("cards");
        ben.tap("Hint").sees(".hint", "Best:").check("hint", ".hand").tap("Close");

        server.stop();
        ben.sees(".trouble", "Reconnecting").check("reconnecting");
        server.start();
        ann = ann.resumed();
        ben.counts(".trouble", 0).tap(PLAYABLE).counts(".hand button", 12);
        playAnnUntil(() -> read(SpadesTable.class, ann.view().table()).lastTrick() != null);

        ben.tap("Last trick").counts("dialog .card-face", 4).check("last-trick");
        ben.tap("Close");
    }

    private void playAnnUntil(BooleanSupplier done) {
        eventually().pollInterval(Duration.ofMillis(50)).until(() -> {
            if (ann.isAsked()) {
                ann.ok(ann.plausibleMove());
            }
            return done.getAsBoolean();
        });
    }

    private void playWavelength() {
        endTheGame();
        begin("wavelength");
        ben.type("Your word", "ocean").check("wavelength").tap("Lock in");
        play(new Word("Ocean"));
        ben.sees("[aria-label='Game over']", "The same word").check("wavelength-won");
    }

    private void playGuessWhat() {
        begin("guesswhat");
        play(new Ask("What has keys but opens no lock?", "A piano"));
        play(new Begin());
        ben.type("Your guess", "piano").check("guesswhat").tap("Guess");
        ben.sees("main", "You got it!").check("guesswhat-answer");
        endTheGame();
    }

    private void playTheMemeGame() {
        begin("meme");
        var table = read(MemeTable.class, ann.view().table());
        ben.counts(".meme-captions button", 7).check("meme");
        ben.tap(".meme-captions li:nth-child(%d) button".formatted(AnswerKey.right(table) + 1));
        play(new ChooseCaption(AnswerKey.wrong(table)));
        ben.sees(".meme-answers", "+5").check("meme-reveal");
        endTheGame();
    }

    private void playSpeedMath() {
        begin("speedmath");
        server.time.advance(Duration.ofMinutes(1));
        int answer = read(SpeedMathSeatView.class, ann.caughtUp().view().you())
                .problems()
                .get(0)
                .answer();
        ben.counts(".sm-problem", 1).check("speedmath");
        String.valueOf(answer).chars().forEach(digit -> ben.tap(Character.toString(digit)));
        eventually()
                .until(() -> read(SpeedMathTable.class, ann.view().table())
                                .racers()
                                .get(1)
                                .score()
                        == 1);
        server.time.advance(Duration.ofMinutes(2));
        ben.sees("[aria-label='Game over']", "You win!").check("podium");
    }

    private void endTheGame() {
        ann.ok(new RoomEnd(newId(), ann.room()));
    }

    private void begin(String game) {
        ann.ok(new RoomNextGame(newId(), ann.room(), game, null));
        ann.start();
    }

    private void play(Move move) {
        ann.ok(ann.caughtUp().moving(move));
    }
}
