package parlor.server.browser.engines;

import static parlor.server.testing.Eventually.eventually;

import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.ClientConfig;

import parlor.server.testing.Eventually;
import parlor.server.testing.Http;
import parlor.server.testing.Ports;
import parlor.server.testing.Programs;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;

/** The short evening in WebKitGTK, which has Safari's engine. */
class WebKitBrowserTest extends ShortEvening {
    private Process screen;

    @Override
    RemoteWebDriver launch() throws IOException {
        int port = Ports.unused();
        var builder = new ProcessBuilder(
                        Programs.findOrSkip("xvfb-run").toString(),
                        "--auto-servernum",
                        "--server-args=-screen 0 600x1000x24",
                        Programs.findOrSkip("WebKitWebDriver").toString(),
                        "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(new File("target", "webkit.log"));
        builder.environment().put("GDK_DPI_SCALE", String.valueOf(zoom()));
        // Without a graphics card, compositing costs more than all the rest.
        builder.environment().put("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        screen = builder.start();

        URI address = URI.create("http://127.0.0.1:" + port);
        eventually()
                .pollInterval(Duration.ofMillis(50))
                .ignoreExceptions()
                .until(() -> new Http(address).get("/status").status() == 200);
        var driver = new RemoteWebDriver(
                address.toURL(),
                new ImmutableCapabilities("browserName", "MiniBrowser"),
                ClientConfig.defaultConfig().readTimeout(Eventually.PATIENCE),
                false);
        driver.manage().window().setSize(new Dimension(450, 964));
        return driver;
    }

    /** Its window is never narrower than 447 pixels, so the page is magnified. */
    @Override
    double zoom() {
        return 1.25;
    }

    @Override
    void stopDriver() {
        if (screen != null) {
            // The script then clears up and ends.
            screen.descendants().forEach(ProcessHandle::destroy);
        }
    }
}
