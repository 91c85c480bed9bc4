package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.protocol.RawMove;
import parlor.protocol.http.OwnPack;
import parlor.protocol.http.PackForm;
import parlor.protocol.http.PackKind;
import parlor.server.admin.PeopleAdmin;
import parlor.server.pictures.Photos;
import parlor.server.testing.Admin;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A report from the player's two taps to the verdict, and each page of the console, with markup
 * wherever a player can type.
 */
class AdminBrowserTest extends BrowserScenario {
    private static final String MARKUP = "<img src=x onerror=1>";

    @Test
    void aReportIsMadeInTwoTapsAndDealtWithOnAPhone() throws IOException {
        server.start();
        var admin = new Admin(server, "Mod");
        var http = new Http(server.uri());
        Player ann = server.user("Ann");
        Player rude = server.guest(MARKUP).join(ann.create("captions", Map.of("rounds", 1)));
        Player cy = server.user("Cyd").join(ann.room());
        ann.ok(ann.saying("Good luck, all"));
        rude.ok(rude.saying("Nobody likes you " + MARKUP));
        String pack = http.post(
                        "/api/packs",
                        new PackForm("<b>Ours</b>", PackKind.PICTURES),
                        Http.bearer(cy.session))
                .as(OwnPack.class)
                .id();
        http.upload(
                "/api/packs/" + pack + "/photos",
                Photos.encoded("png", 64, 48),
                Http.bearer(cy.session));

        Visitor player = phone().beside(ann).openChat();
        expect(player.chat()).containsText("Nobody likes you");
        player.audit("chat-with-flags").press("Report " + MARKUP + "'s message");
        player.role(AriaRole.SWITCH, "Also block " + MARKUP).check();
        player.press("Bullying or abuse");
        expect(player.text("You will hear when")).isVisible();
        eventually().until(() -> server.count("block") == 1);
        player.keys("Escape");

        ann.start();
        Stream.of(ann, rude, cy)
                .forEach(writer -> writer.caughtUp()
                        .ok(writer.moving(new RawMove(new ObjectMapper()
                                .createObjectNode()
                                .put("type", "caption")
                                .put("text", "By " + writer.session.user().name())))));
        expect(player.button("Report this picture")).isVisible();
        player.audit("captions-with-flags")
                .press("Report: By Cyd")
                .audit("report")
                .press("Spam");
        eventually().until(() -> server.count("report") == 2);
        assertThat(
                        player.page.evaluate(
                                "performance.getEntriesByType('resource').some(file => file.name.includes('console'))"))
                .isEqualTo(false);

        Visitor mod = phone().signedInAs(admin.player).open("/").choose("Account", "Admin console");
        expect(mod.text("2 reports are waiting")).isVisible();
        mod.audit("admin-overview").role(AriaRole.LINK, "Read").click();
        Locator card = mod.page.locator(".report-card").last();
        card.getByText("The table's chat").click();
        expect(card).containsText("Nobody likes you " + MARKUP);
        mod.audit("admin-reports");
        card.getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName("Ban"))
                .click();
        mod.fill("Reason", "Bullying").page.getByRole(AriaRole.SWITCH).check();
        expect(mod.text("3 other players have been seen there")).isVisible();
        mod.audit("admin-ban").field("Reason").press("Enter");

        expect(card).containsText("Acted on by Mod");
        assertThat(rude.awaitClose()).isEqualTo(4401);
        expect(player.text("Your report has been acted on")).isVisible();

        tab(mod, "People");
        expect(mod.text("Nobody can sign up")).isVisible();
        mod.audit("admin-people").fill("Name, username or email", "ann");
        expect(mod.page.locator(".row-link")).hasCount(1);
        mod.page.locator(".row-link").click();
        mod.press("Mute").fill("Reason", "Shouting").field("Reason").press("Enter");
        expect(mod.button("Unmute")).isVisible();
        mod.audit("admin-person")
                .press("Reset link")
                .fill("Your own password", "correct horse")
                .press("Make the link");
        expect(mod.field("Reset link")).hasValue(Pattern.compile("/reset#.+"));
        mod.keys("Escape");
        expect(player.openChat().text("An administrator has muted you")).containsText("Shouting");
        player.audit("chat-muted").keys("Escape");

        tab(mod, "Packs").page.locator(".row-link").click();
        mod.press("Share with everyone").press("Share");
        expect(mod.text("Shared as “<b>Ours</b>”")).isVisible();
        mod.audit("admin-pack");

        tab(mod, "Settings")
                .fill("The server's name", "Oak School Games Club")
                .fill("House rules", "Be kind.\n" + MARKUP)
                .press("Save");
        mod.role(AriaRole.RADIO, "By link").check();
        expect(mod.field("Invitation link")).isVisible();
        mod.fill("Try the saved filter on", "sh1t in Scunthorpe").press("Try it");
        expect(mod.text("**** in Scunthorpe")).isVisible();
        mod.audit("admin-settings");
        String invitation = mod.field("Invitation link").inputValue();

        Visitor tv = laptop().signedInAs(cy).open("/tv/" + ann.room());
        tab(mod, "Overview")
                .press("Announce")
                .fill("Announcement", "We restart in five minutes")
                .press("Announce it");
        expect(player.text("We restart in five minutes")).isVisible();
        player.audit("announcement-at-a-table");
        expect(tv.text("We restart in five minutes")).isVisible();
        tv.audit("announcement-on-a-tv").page.close();
        mod.press("Dismiss the announcement");

        tab(mod, "Tables");
        Locator watch = mod.page
                .getByRole(AriaRole.LINK)
                .filter(new Locator.FilterOptions().setHasText("Watch"));
        expect(watch).isVisible();
        mod.audit("admin-tables");
        assertThat(mod.page.content()).doesNotContain(ann.room());
        watch.click();
        expect(mod.text("By Cyd")).isVisible();
        mod.audit("admin-watching");
        assertThat(mod.page.url() + mod.page.content()).doesNotContain(ann.room());
        expect(player.text("Mod, an administrator, is watching")).isVisible();
        mod.role(AriaRole.LINK, "All tables").click();
        mod.page.getByText("Close").click();
        mod.press("Close the table");
        expect(player.text("An administrator has closed this table")).isVisible();

        expect(tab(mod, "Audit log").text("Mod banned " + MARKUP)).isVisible();
        mod.audit("admin-audit");
        expect(player.choose("Account", "About this server").text(MARKUP)).isVisible();
        player.audit("about");

        http.send("DELETE", "/api/admin/bans/" + rude.id(), "", Http.bearer(admin.player.session));
        player.choose("Account", "Sign out");
        expect(player.heading("Welcome back")).isVisible();
        expect(player.open(invitation)
                        .register("Newcomer", "correct horse")
                        .heading("What shall we play, Newcomer?"))
                .isVisible();

        console.allowRefusal(403, "/api/admin/settings");
        new PeopleAdmin(server.jdbi(), server.time).setAdmin("mod", false);
        expect(mod.heading("Only for administrators")).isVisible();
    }

    private static Visitor tab(Visitor visitor, String name) {
        visitor.role(AriaRole.NAVIGATION, "Admin console").getByText(name).click();
        return visitor;
    }
}
