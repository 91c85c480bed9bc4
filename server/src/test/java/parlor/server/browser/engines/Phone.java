package parlor.server.browser.engines;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.awaitility.core.ConditionFactory;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** A person at a browser that WebDriver drives, who finds things by what they say. */
final class Phone {
    private static final String SCREENSHOTS = System.getProperty("parlor.screenshots");

    private static final String NOTE_ERRORS = """
            window.errors = [];
            for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
              addEventListener(type, event =>
                  errors.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`));
            }""";

    private final RemoteWebDriver driver;
    private final String engine;
    private final double zoom;
    private final String controls;

    Phone(RemoteWebDriver driver, String engine, double zoom) throws IOException {
        this.zoom = zoom;
        this.driver = driver;
        this.engine = engine;
        controls = IOUtils.resourceToString("/browser/controls.js", UTF_8);
    }

    /**
     * Copies the client, with a first script that notes errors, since WebDriver cannot hear them.
     */
    static Path watchedClientIn(Path folder) throws IOException {
        PathUtils.copyDirectory(Path.of("../web-client/target/classes/web"), folder);
        Path first = folder.resolve("theme.js");
        Files.writeString(first, NOTE_ERRORS + Files.readString(first));
        return folder;
    }

    Phone open(String link) {
        driver.get(link);
        call("actAsTouchScreen");
        return this;
    }

    /** Taps the control with this name, or the first that a selector beginning with a dot finds. */
    Phone tap(String name) {
        var point = (List<?>) waiting(name).until(() -> call("aim", name), Objects::nonNull);
        new Actions(driver, Duration.ZERO)
                .moveToLocation(inWindow(point.get(0)), inWindow(point.get(1)))
                .click()
                .perform();
        return this;
    }

    private int inWindow(Object coordinate) {
        return (int) Math.round(((Number) coordinate).doubleValue() * zoom);
    }

    Phone type(String field, String text) {
        tap(field);
        new Actions(driver, Duration.ZERO).sendKeys(text).perform();
        return this;
    }

    /** Waits for these words in the first element that the selector finds. */
    Phone sees(String selector, String words) {
        waiting(selector)
                .untilAsserted(() -> assertThat((String) run(
                                "return document.querySelector(arguments[0])?.textContent",
                                selector))
                        .contains(words));
        return this;
    }

    Phone counts(String selector, long number) {
        waiting(selector).untilAsserted(() -> assertThat(count(selector)).isEqualTo(number));
        return this;
    }

    long count(String selector) {
        return (Long) run("return document.querySelectorAll(arguments[0]).length", selector);
    }

    /** Fails if anything covers a control, if the page is too wide, or if a script has failed. */
    Phone check(String screen) {
        return check(screen, "main");
    }

    /** The same for the controls in one part of the page, or else in the dialog that is open. */
    Phone check(String screen, String part) {
        // A control that appears under the last tap is shielded for half a second.
        counts(".tap-shield", 0);
        var faults = (List<?>) call("faults", part);
        if (SCREENSHOTS != null) {
            photograph(Path.of(SCREENSHOTS, engine + "-" + screen + ".png"));
        }
        assertThat((List<?>) run("return errors")).as(screen).isEmpty();
        assertThat(faults).as(screen).isEmpty();
        return this;
    }

    void photograph(Path file) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    Object call(String function, Object... arguments) {
        return run(controls + "return " + function + "(...arguments)", arguments);
    }

    private static ConditionFactory waiting(String what) {
        return eventually().alias(what).pollInterval(Duration.ofMillis(50));
    }
}
