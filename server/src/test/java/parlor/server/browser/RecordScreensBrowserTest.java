package parlor.server.browser;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.Http.bearer;
import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.http.FriendForm;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The pages about people and their games, at their fullest and when they cannot load. */
class RecordScreensBrowserTest extends BrowserScenario {
    private Http http;

    @BeforeEach
    void start() {
        http = new Http(server.start().uri());
    }

    @Test
    void theLongestNamesFitEveryPage() {
        var table = new CardTable(this::longNamed, "euchre", Map.of("target", 5));
        Player south = table.seat(0);
        Player west = table.seat(1);
        table.start().playToTheEnd().start().playToTheEnd();
        for (String other : List.of("West", "North")) {
            http.post("/api/friends", new FriendForm(other), bearer(south.session));
        }
        for (Player other : List.of(west, table.seat(3))) {
            http.post("/api/friends", new FriendForm("South"), bearer(other.session));
        }
        Visitor visitor = phone().signedInAs(south);

        expect(visitor.open("/leaderboard?game=euchre").role(AriaRole.LIST, "Podium"))
                .isVisible();
        visitor.audit("leaderboard-long-names");
        expect(visitor.open("/players/" + west.id()).role(AriaRole.REGION, "Euchre"))
                .containsText("Rating");
        visitor.audit("profile-rated");
        expect(visitor.open("/games").role(AriaRole.REGION, "Past games")).containsText("Rating");
        visitor.audit("history-long-names");
        expect(visitor.open("/friends").heading("Top friends")).isVisible();
        visitor.audit("friends-long-names");
        expect(visitor.open("/friends/" + west.id()).heading("Your games together"))
                .isVisible();
        visitor.audit("friend-long-name");
        west.ok(new InviteSend(newId(), south.id(), "wavelength", null));
        expect(visitor.button("Accept")).isVisible();
        visitor.audit("invite-long-name").press("Decline");
        visitor.page.getByLabel("More about").click();
        visitor.role(AriaRole.MENUITEM, "Block").click();
        visitor.audit("block-long-name");
    }

    @Test
    void aPageThatFailsToLoadSaysSoAndCanBeTriedAgain() {
        console.allowRefusal(500, "/api/");
        console.allowRefusal(404, "/api/profiles/");
        console.allowLostConnections();
        Visitor visitor = phone().signedInAs(server.guest("Ann"));

        visitor.failOnce("**/api/profiles/*").open("/profile");
        expect(visitor.text("The server made a mistake.")).isVisible();
        visitor.audit("profile-failed");
        expect(visitor.press("Try again").heading("No games yet")).isVisible();
        visitor.audit("profile-new");

        visitor.failOnce("**/api/account").open("/settings").press("Try again");
        expect(visitor.heading("How others see you")).isVisible();

        List<Route> held = new ArrayList<>();
        visitor.page.route("**/api/leaderboards/**", held::add);
        visitor.role(AriaRole.LINK, "Leaderboards").click();
        expect(visitor.text("Loading…")).isVisible();
        visitor.audit("leaderboard-loading");
        eventually().until(() -> visitor.text("Loading…").isVisible() && !held.isEmpty());
        held.get(0).abort();
        expect(visitor.text("Parlor can't be reached")).isVisible();
        visitor.audit("leaderboard-offline");

        expect(visitor.open("/players/" + UUID.randomUUID()).heading("No such player"))
                .isVisible();
        expect(visitor.open("/friends").heading("Friends need an account")).isVisible();
        visitor.audit("friends-guest");
    }

    /** Registered under the seat's name, and shown under the widest that is allowed. */
    private Player longNamed(String seat) {
        Player player = server.user(seat);
        String name = "{\"name\":\"%s\"}".formatted(CardScreensBrowserTest.LONG_NAMES.get(seat));
        http.send("PATCH", "/api/account", name, bearer(player.session));
        return player;
    }
}
