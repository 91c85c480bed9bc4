package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.server.testing.MailServer;

/** The pages that mail leads to. */
class MailBrowserTest extends BrowserScenario {
    private final MailServer mailbox = new MailServer().start();

    @AfterEach
    void stopMail() {
        mailbox.close();
    }

    @Test
    void someoneConfirmsTheirAddressAsksForMailStopsItAndResetsTheirPassword() {
        server.withMail(mailbox.url()).start();
        Visitor ann = phone().open("/").register("Ann", "ace of spades");
        String confirmation = MailServer.linkIn(mailbox.await("Ann@example.com", "Confirm"));
        expect(ann.button("Notifications")).isVisible();
        expect(ann.open("/settings").button("Send a link")).isVisible();
        expect(ann.audit("settings-unconfirmed").open(confirmation).button("Yes, that is me"))
                .isVisible();
        assertThat(server.count("account WHERE email_confirmed")).isZero();
        expect(ann.audit("confirm-address").press("Yes, that is me").heading("Address confirmed"))
                .isVisible();

        ann.open("/settings/notifications").text("By mail too").click();
        eventually().until(() -> server.count("notice_setting WHERE by_mail") == 1);
        String token = server.jdbi()
                .withHandle(handle -> handle.select("SELECT unsubscribe_token FROM notice_setting")
                        .mapTo(String.class)
                        .one());
        Visitor elsewhere = phone().open("/unsubscribe/" + token);
        expect(elsewhere.button("Unsubscribe")).isVisible();
        expect(elsewhere
                        .audit("unsubscribe")
                        .press("Unsubscribe")
                        .heading("No more notices by mail"))
                .isVisible();
        assertThat(server.count("notice_setting WHERE by_mail")).isZero();

        elsewhere.open("/signin").role(AriaRole.LINK, "Forgot your password?").click();
        elsewhere.fill("Username or email", "ann").audit("forgot-password").press("Mail me a link");
        expect(elsewhere.heading("Check your mail")).isVisible();
        elsewhere
                .open(MailServer.linkIn(mailbox.await("Ann@example.com", "password")))
                .fill("Password", "king of hearts")
                .fill("Confirm password", "king of hearts")
                .press("Save password");
        expect(elsewhere.heading("What shall we play, Ann?")).isVisible();
    }
}
