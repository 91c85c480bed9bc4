package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.protocol.Move;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.http.FriendForm;
import parlor.server.testing.AnswerKey;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Ask;
import parlor.server.testing.GameJson.Begin;
import parlor.server.testing.GameJson.ChooseCaption;
import parlor.server.testing.GameJson.CloseEnough;
import parlor.server.testing.GameJson.Guess;
import parlor.server.testing.GameJson.MemeTable;
import parlor.server.testing.GameJson.SpeedMathSeatView;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What is heard in each game, taken from the notes that the page gives to Web Audio. */
class SoundsBrowserTest extends BrowserScenario {
    /** Names each sound by its pitches, or a rustle by its length. */
    private static final String LISTEN = """
            const NAMES = {
              "659 880": "turn", "70ms": "card", "280ms": "trick", "784 1047": "right",
              "220 196": "wrong", "523 659 784 1047 1319": "win", "392 330 262": "lose",
              "1047": "tick", "784 659": "invite" };
            window.heard = [];
            let notes = [];
            for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
              const start = prototype.start;
              prototype.start = function (when) {
                start.call(this, when);
                notes.push(this.frequency?.value ?? Math.round(this.buffer.duration * 1000) + "ms");
                const name = NAMES[notes.join(" ")];
                if (name) { heard.push(name); notes = []; }
              };
            }
            window.AudioContext = class extends AudioContext {
              constructor() { super(); window.speaker = this; }
            };""";

    private Player ann;
    private Player ben;
    private Visitor tab;

    @Test
    void everyGameIsHeardOnceThePageIsTouchedAndUntilItIsMuted() {
        ann = server.start().user("Ann");
        ben = server.user("Ben");
        fullDevices = true;
        tab = phone().withFakeClock();
        tab.page.addInitScript(LISTEN);
        var warnings = new ArrayList<String>();
        tab.page.onConsoleMessage(message -> {
            if (message.text().contains("AudioContext")) {
                warnings.add(message.text());
            }
        });

        cardTable();
        wavelength();
        guessWhat();
        memeGame();
        speedMath();
        anInviteIsHeardButNotOnceMuted();
        assertThat(warnings).isEmpty();
    }

    private void cardTable() {
        var table = new CardTable(
                name -> name.equals("South") ? ann : server.guest(name),
                "spades",
                Map.of("turnSeconds", 15));
        untilSouthsTurn(table.start().play(4));
        expect(tab.beside(ann).hand()).hasCount(13);
        assertThat(tab.page.evaluate("'speaker' in window")).isEqualTo(false);
        tab.press("Score sheet").press("Close");
        tab.await("window.speaker?.state === 'running'");

        table.play(1);
        hear("card");
        do {
            table.play(1);
        } while (!ann.isAsked());
        runUntilHeard("trick");
        runUntilHeard("turn");
        runUntilHeard("tick");
    }

    private void wavelength() {
        begin("wavelength", null);
        move(ben, new Word("salt"));
        move(ann, new Word("wave"));
        hear("turn");
        move(ben, new CloseEnough(false));
        hear("wrong");
        move(ben, new Word("sea"));
        move(ann, new Word("sea"));
        hear("win");
    }

    private void guessWhat() {
        begin("guesswhat", null);
        move(ben, new Ask("Two and two?", "4"));
        move(ben, new Begin());
        hear("turn");
        move(ann, new Guess("5"));
        hear("wrong");
        move(ann, new Guess("4"));
        hear("right");
    }

    private void memeGame() {
        begin("meme", Map.of("rounds", 2));
        chooseCaptions();
        hear("wrong");
        server.time.advance(Duration.ofSeconds(8));
        hear("turn");
        chooseCaptions();
        hear("lose");
    }

    private void chooseCaptions() {
        var table = read(MemeTable.class, ben.caughtUp().view().table());
        move(ben, new ChooseCaption(AnswerKey.right(table)));
        move(ann, new ChooseCaption(AnswerKey.wrong(table)));
    }

    private void speedMath() {
        begin("speedmath", Map.of("seconds", 600));
        expect(tab.field("Your answer")).isVisible();
        tab.page.clock().fastForward(3_000);
        server.time.advance(Duration.ofSeconds(3));
        var you = read(SpeedMathSeatView.class, ann.caughtUp().view().you());
        tab.page.keyboard().type(String.valueOf(you.problems().get(0).answer()));
        hear("right");
        eventually().until(() -> read(SpeedMathSeatView.class, ann.view().you()).score() == 1);
        server.time.advance(Duration.ofSeconds(601));
        hear("win");
    }

    private void anInviteIsHeardButNotOnceMuted() {
        var http = new Http(server.uri());
        http.post("/api/friends", new FriendForm("Ann"), Http.bearer(ben.session));
        http.post("/api/friends/" + ben.id() + "/accept", "", Http.bearer(ann.session));
        ben.ok(new InviteSend(newId(), ann.id(), "euchre", null));
        hear("invite");

        tab.press("Decline").choose("Account", "Preferences");
        tab.role(AriaRole.SWITCH, "Sounds").uncheck();
        ben.ok(new InviteSend(newId(), ann.id(), "spades", null));
        expect(tab.press("Close").button("Accept")).isVisible();
        assertThat(heard()).isEmpty();
    }

    /** Ben hosts, and Ann's tab follows without a reload, which would silence it. */
    private void begin(String game, Map<String, Object> options) {
        ann.join(ben.create(game, options));
        ben.start();
        tab.page.evaluate("""
                room => {
                  history.pushState(null, "", "/r/" + room);
                  dispatchEvent(new PopStateEvent("popstate"));
                }""", ben.room());
        expect(tab.page.locator(".room > .after-dark")).isVisible();
        tab.await("document.title.includes('%s')".formatted(ben.room()));
        heard();
    }

    private static void move(Player player, Move move) {
        player.caughtUp().ok(player.moving(move));
    }

    private void hear(String sound) {
        tab.await("heard.length > 0");
        assertThat(heard()).containsExactly(sound);
    }

    /** Moves the page's clock on, and forgets this sound and those before it. */
    private void runUntilHeard(String sound) {
        eventually().until(() -> {
            tab.page.clock().fastForward(1_000);
            return (boolean) tab.page.evaluate(
                    "sound => heard.splice(0, heard.indexOf(sound) + 1).length > 0", sound);
        });
    }

    private List<String> heard() {
        return ((List<?>) tab.page.evaluate("heard.splice(0)"))
                .stream().map(String::valueOf).toList();
    }
}
