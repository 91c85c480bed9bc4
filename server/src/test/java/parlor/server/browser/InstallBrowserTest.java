package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.nio.file.Path;

/** Parlor on a home screen, in the whole browser with a profile on disk, as installing needs. */
class InstallBrowserTest extends BrowserScenario {
    @TempDir
    private Path profile;

    @Test
    void itCanBeInstalledHasAWayBackAndOpensWithoutTheServer() {
        console.allowLostConnections();
        server.start();
        Visitor visitor = installedApp(profile).open("/leaderboard");
        CDPSession devTools = visitor.page.context().newCDPSession(visitor.page);
        assertThat(devTools.send("Page.getAppManifest").getAsJsonArray("errors"))
                .isEmpty();
        assertThat(devTools.send("Page.getInstallabilityErrors")
                        .getAsJsonArray("installabilityErrors"))
                .isEmpty();

        visitor.role(AriaRole.LINK, "Sign in").click();
        expect(visitor.press("Back").heading("Leaderboards")).isVisible();
        expect(visitor.press("Back").button("Play as a guest")).isVisible();
        expect(visitor.button("Back")).isHidden();

        visitor.page.evaluate("navigator.serviceWorker.ready.then(() => true)");
        devTools.send("Network.clearBrowserCache");
        server.stop();
        expect(visitor.open("/leaderboard").heading("Parlor can't be reached")).isVisible();
        visitor.audit("unreachable");
        server.start();
        expect(visitor.heading("Leaderboards")).isVisible();
    }
}
