package parlor.server.browser;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.server.testing.AnswerKey;
import parlor.server.testing.GameJson.ChooseCaption;
import parlor.server.testing.GameJson.GiveUp;
import parlor.server.testing.Player;

import java.util.List;
import java.util.Map;

/** A TV as a room full of people has it: worked by a remote, and left on all night. */
class TvBrowserTest extends PartyScenario {
    private static final String OK = "Enter";
    private static final String BACK = "Escape";
    private static final String UP = "ArrowUp";
    private static final String DOWN = "ArrowDown";
    private static final String LEFT = "ArrowLeft";
    private static final String RIGHT = "ArrowRight";

    @Test
    void aRemoteGetsPastAWrongCodeAndAPasswordAndBackOnceTheTableIsClosed() {
        Player ann = server.start().guest("Ann");
        ann.ok(new RoomCreate(newId(), "wavelength", null, "aJ", null, "AJ9", null));
        console.allowRefusal(404, "/api/rooms/AJR");
        Visitor tv = laptop().open("/tv");

        expect(tv.button("A")).isFocused();
        tv.keys(OK, DOWN, OK, LEFT, OK, UP, UP, OK);
        expect(tv.text("No table has the code AJR.")).isVisible();
        tv.audit("tv-wrong-code").keys(BACK, UP, OK, DOWN, OK);

        expect(tv.button("a")).isFocused();
        tv.keys(OK, UP, RIGHT, RIGHT, RIGHT, OK);
        expect(tv.page.getByRole(AriaRole.ALERT).first()).containsText("password");
        tv.keys(RIGHT, OK, DOWN, DOWN, LEFT, OK, UP, UP, LEFT, OK);
        expect(tv.role(AriaRole.LIST, "Players")).containsText("Ann");

        String watcher = ann.caughtUp().info().tvs().get(0).id();
        ann.ok(new RoomKick(newId(), "AJ9", watcher));
        expect(tv.button("Enter another code")).isFocused();
        expect(tv.keys(OK).heading("Enter the table's code")).isVisible();
    }

    @Test
    void aFinaleGivesWayToTheScoresOfTheNightWhichTheNextLobbyKeeps() {
        List<Player> players = table("meme", Map.of("rounds", 1), List.of("Ann", "Ben"));
        Player ann = players.get(0);
        fullDevices = true;
        Visitor tv = laptop().withFakeClock();
        tv.page.addInitScript("localStorage['parlor.preferences'] = '{\"sounds\":false}'");
        expect(tv.open("/tv/" + ann.room()).button("Press OK for sound")).isVisible();
        expect(tv.keys(OK).button("Press OK for sound")).isHidden();

        ann.start();
        expect(tv.role(AriaRole.LIST, "Captions").getByRole(AriaRole.LISTITEM)).hasCount(7);
        expect(tv.page.getByRole(AriaRole.BUTTON)).hasCount(0);
        play(ann, new ChooseCaption(AnswerKey.right(memeOf(ann))));
        play(players.get(1), new ChooseCaption(AnswerKey.wrong(memeOf(ann))));
        expect(tv.heading("1 of 2 got it!")).isVisible();
        tv.audit("tv-meme-result");
        skipUntil(tv, tv.heading("Ann wins!"));
        skipUntil(tv, tv.heading("Tonight's scores"));
        expect(tv.role(AriaRole.LIST, "Tonight's scores")).containsText("Ann+1010");
        tv.audit("tv-night");

        ann.ok(new RoomConfigure(newId(), ann.room(), Map.of("rounds", 2), null, null, null));
        expect(tv.role(AriaRole.LIST, "Players")).containsText("Ben");
        ann.ok(new RoomNextGame(newId(), ann.room(), "speedmath", null));
        expect(tv.heading("Tonight after 1 game")).isVisible();
        ann.start();
        expect(tv.role(AriaRole.LIST, "Race")).containsText("Ben");
        players.forEach(player -> play(player, new GiveUp()));
        expect(tv.gameOver()).isVisible();
    }

    /** A page sets its timers a frame after it draws, so one jump of its clock could miss them. */
    private static void skipUntil(Visitor tv, Locator awaited) {
        eventually().until(() -> {
            tv.page.clock().fastForward(3_000);
            return awaited.isVisible();
        });
    }
}
