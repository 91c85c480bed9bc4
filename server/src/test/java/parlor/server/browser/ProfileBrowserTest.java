package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.WordGames;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** Settings, profiles and leaderboards, as people use them. */
class ProfileBrowserTest extends BrowserScenario {
    private static final String PASSWORD = "correct horse";

    private Http http;

    @BeforeEach
    void start() {
        http = new Http(server.start().uri());
    }

    @Test
    void someoneChangesEverySettingAndThenLeaves() throws IOException {
        console.allowRefusal(400, "/api/account");
        console.allowRefusal(403, "/api/account/email");
        Player ann = server.user("Ann");
        Player ben = server.user("Ben");
        ben.join(ann.create("spades", null));
        Visitor atTable = laptop().beside(ben);
        Visitor visitor = phone().signedInAs(ann).open("/");
        visitor.role(AriaRole.LINK, "Settings").click();

        visitor.fill("Display name", " ").press("Save");
        expect(visitor.field("Display name")).hasAccessibleDescription("A name cannot be blank.");
        visitor.fill("Display name", "<Annie>").role(AriaRole.RADIO, "rocket").check();
        visitor.role(AriaRole.RADIO, "violet").check();
        visitor.press("Save");
        expect(visitor.button("Account").locator("[data-avatar=rocket-violet]")).isVisible();
        visitor.audit("settings");
        expect(atTable.text("<Annie>").first()).isVisible();
        expect(atTable.page.locator("[data-avatar=rocket-violet]")).isVisible();
        for (Object offered : (List<?>) visitor.page
                .locator(".choice [data-avatar]")
                .evaluateAll("all => all.map(each => each.dataset.avatar)")) {
            assertThat(http.send(
                                    "PATCH",
                                    "/api/account",
                                    "{\"avatar\":\"" + offered + "\"}",
                                    Http.bearer(ben.session))
                            .status())
                    .isEqualTo(200);
        }

        visitor.press("Change email").fill("New email", "annie@example.org");
        visitor.fill("Current password", "a guess").press("Save email");
        expect(visitor.field("Current password"))
                .hasAccessibleDescription("That is not your current password.");
        visitor.audit("settings-email");
        visitor.fill("Current password", PASSWORD).press("Save email");
        expect(visitor.text("annie@example.org")).isVisible();

        visitor.press("Change password")
                .fill("Current password", PASSWORD)
                .fill("New password", "battery staple")
                .fill("Confirm new password", "battery staple")
                .press("Save password");
        expect(visitor.text("Password changed")).isVisible();

        Download file = visitor.page.waitForDownload(() -> visitor.press("Download"));
        assertThat(file.suggestedFilename()).isEqualTo("parlor-data.json");
        assertThat(Files.readString(file.path())).contains("annie@example.org");

        visitor.press("Delete")
                .audit("settings-delete")
                .fill("Current password", "battery staple")
                .press("Delete my account");
        expect(visitor.heading("Create your account")).isVisible();
        expect(atTable.text("<Annie>")).hasCount(0);
    }

    @Test
    void aBoardFollowsTheGamesKeepsMyRankInSightAndLeadsToProfiles() {
        Player ann = server.user("Ann");
        Player zed = server.user("Zed");
        Player guest = server.guest("Guest");
        // A win with a guest is in history, and on no board.
        WordGames.win(zed, guest, 1);
        server.jdbi().useHandle(handle -> handle.execute("""
                INSERT INTO account (id, name, username, username_key, email, email_key, password_hash, created_at)
                SELECT gen_random_uuid(), name, name, name, name, name, '', now()
                FROM generate_series(10, 69) n, concat('player', n) name"""));
        Visitor visitor = phone().open("/");
        visitor.role(AriaRole.LINK, "Leaderboards").click();
        visitor.role(AriaRole.RADIO, "Wavelength").check();
        expect(visitor.heading("The podium is empty")).isVisible();
        visitor.audit("leaderboard-none");

        WordGames.win(ann, server.user("Bob"), 2);
        Locator podium = visitor.role(AriaRole.LIST, "Podium").getByRole(AriaRole.LISTITEM);
        expect(podium).hasText(Pattern.compile("(Ann.*Bob|Bob.*Ann)1 win"));
        WordGames.win(zed, server.user("Yan"), 3);

        visitor.role(AriaRole.RADIO, "This week").check();
        visitor.signedInAs(zed).page.reload();
        expect(visitor.role(AriaRole.RADIO, "This week")).isChecked();
        Locator mine = visitor.page.locator("tr.mine");
        expect(mine).containsText(Pattern.compile("^3.*ZedYou"));
        expect(mine).isInViewport();
        visitor.audit("leaderboard");
        visitor.press("Next");
        expect(visitor.text("player69")).isVisible();
        expect(visitor.button("Next")).isDisabled();
        expect(mine).hasCount(1);

        visitor.press("Previous").role(AriaRole.LINK, "Ann").click();
        expect(visitor.role(AriaRole.REGION, "Wavelength"))
                .containsText("Rank 1Games1Wins1Losses0Fewest rounds2Win streak1");
        visitor.audit("profile");
        visitor.press("Add friend");
        expect(visitor.text("Request sent")).isVisible();
        visitor.page.goBack();
        visitor.role(AriaRole.RADIO, "Friends").check();
        expect(visitor.role(AriaRole.TABLE, "Wavelength ranking").getByRole(AriaRole.ROWHEADER))
                .hasCount(1);

        visitor.signedInAs(guest).open("/profile");
        expect(visitor.text("Registering keeps your games")).isVisible();
        expect(visitor.role(AriaRole.REGION, "Wavelength")).containsText("Not ranked");
        visitor.audit("profile-guest");
    }
}
