package parlor.server.browser;

import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.protocol.http.PasswordResetForm;
import parlor.server.accounts.Members;
import parlor.server.accounts.PasswordResets;
import parlor.server.admin.Actor;
import parlor.server.admin.PeopleAdmin;
import parlor.server.admin.Sanction;
import parlor.server.community.SignUpPolicy;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.util.regex.Pattern;

/** What the client makes of closed ways in, of the host's links and of a ban. */
class HostedAccountsBrowserTest extends BrowserScenario {
    private static final String PASSWORD = "ace of spades";

    @Test
    void aClosedServerIsEnteredByTheHostsLinkAndLeftByABan() {
        console.allowRefusal(410, "/api/password-resets/check");
        console.allowRefusal(400, "/api/password-resets");
        console.allowRefusal(403, "/api/sessions");
        server.withNewcomers(new SignUpPolicy(false, false)).start();
        var members = new Members(server.jdbi(), server.time);
        var south = members.add("south", "south@example.com");
        String link = new PasswordResets(server.jdbi(), server.time).issue(south);

        Visitor visitor = phone().open("/");
        expect(visitor.text("Accounts are by invitation")).isVisible();
        expect(visitor.button("Play as a guest")).hasCount(0);
        expect(visitor.button("Create account")).hasCount(0);

        expect(visitor.open("/reset#torn").heading("This link does not work")).isVisible();
        expect(visitor.open(link).field("Username")).hasValue("south");
        visitor.audit("password-reset");
        visitor.fill("Password", PASSWORD)
                .fill("Confirm password", "another")
                .press("Save password");
        expect(visitor.field("Confirm password"))
                .hasAccessibleDescription(Pattern.compile("not the same"));
        visitor.fill("Confirm password", PASSWORD).press("Save password");
        expect(visitor.heading("What shall we play, south?")).isVisible();

        expect(visitor.open("/new/spades").press("Create table").button("Copy link"))
                .isVisible();
        new PeopleAdmin(server.jdbi(), server.time)
                .ban(Actor.COMMAND_LINE, "south", Sanction.of("Cheating at cards", 3, null, null));
        expect(visitor.text("signed out because your account was banned"))
                .containsText("The reason: Cheating at cards");
        visitor.audit("banned");
        visitor.fill("Username or email", "south").fill("Password", PASSWORD).press("Sign in");
        expect(visitor.page.getByRole(AriaRole.ALERT)).containsText("has been banned");
    }

    @Test
    void aResetIsExplainedToAnOpenTabAndToADeviceThatComesBack() {
        Player ann = server.start().user("Ann");
        Visitor open = laptop().signedInAs(ann).open("/");
        expect(open.text("None just now")).isVisible();
        String link = new PasswordResets(server.jdbi(), server.time)
                .issue(new Members(server.jdbi(), server.time).find("ann").orElseThrow());

        new Http(server.uri())
                .post(
                        "/api/password-resets",
                        new PasswordResetForm(
                                link.substring(link.indexOf('#') + 1), PASSWORD, null))
                .session();

        expect(open.text("signed out because your password was reset")).isVisible();
        expect(open.press("Dismiss").text("signed out because")).isHidden();
        Visitor later = phone().signedInAs(ann).open("/signin");
        expect(later.text("signed out because your password was reset")).isVisible();
        later.audit("signed-out");
        later.fill("Username or email", "ann").fill("Password", PASSWORD).press("Sign in");
        expect(later.heading("What shall we play, Ann?")).isVisible();
        expect(later.text("signed out because")).isHidden();
    }

    @Test
    void aGuestIsNotOfferedAnAccountThatTheyCannotHave() {
        server.withNewcomers(new SignUpPolicy(false, true)).start();
        Visitor guest = laptop().signedInAs(server.guest("Gus")).open("/settings");
        expect(guest.text("Accounts here are by invitation")).isVisible();
        expect(guest.role(AriaRole.LINK, "Create an account")).hasCount(0);
        guest.audit("settings-guest");
        expect(guest.open("/register").heading("Registration is closed")).isVisible();
    }
}
