package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import java.time.Duration;

/** The checks that every other browser test leans on, shown to fail on planted faults. */
class AuditBrowserTest extends BrowserScenario {
    @BeforeEach
    void start() {
        server.start();
    }

    @Test
    void anAuditNamesEachFaultEvenWhileThePagesClockIsStopped() {
        Visitor visitor = laptop().withFakeClock();
        visitor.page.setContent("""
                <html lang="en"><title>Faults</title>
                <style>
                  html { --baize-lit: #176 }
                  .baize { background: radial-gradient(var(--baize-lit), #033) }
                  button { display: block; width: 12px; height: 12px; padding: 0 }
                  #arriving { animation: arrive 2s 1000s backwards }
                  @keyframes arrive { from { opacity: 0.1 } }
                  @media (prefers-color-scheme: light) { #by-day { color: #ddd } }
                  @media (prefers-color-scheme: dark) { #by-night { color: #ddd } }
                </style>
                <p id="by-day">Faint by day</p> <p id="by-night">Faint by night</p>
                <p id="on-cloth" class="baize">Black on the cloth</p>
                <p id="arriving">Clear once it has arrived</p>
                <button id="nameless"></button> <button aria-label="Tiny"></button>
                <div class="dialog-body" style="width: 200px; overflow: auto">
                  <p class="long" style="width: 300px">Too wide for its dialog</p>
                </div>
                <div class="wide" style="width: 500px">Too wide for a phone</div>""");
        visitor.stopClock(Duration.ofMinutes(1));

        assertThatThrownBy(() -> visitor.audit("planted-faults"))
                .hasMessageContainingAll(
                        "[light] color-contrast: #by-day",
                        "[dark] color-contrast: #by-night",
                        "color-contrast: #on-cloth",
                        "button-name: #nameless",
                        "target-size",
                        "in 200px: p.long",
                        "in 360px: div.wide")
                .hasMessageNotContaining("#arriving");
        assertThat(visitor.page.viewportSize().width).isEqualTo(1280);

        visitor.page.evaluate("document.querySelector('#arriving').style.color = '#ccc'");
        assertThatThrownBy(() -> visitor.audit("planted-faults"))
                .as("text that has passed once is judged again when its colour changes")
                .hasMessageContainingAll("color-contrast: #arriving", "color-contrast: #by-day");
    }

    @Test
    void errorsInTheConsoleCountUnlessTheTestAllowsThem() {
        Visitor visitor = phone().open("/");
        visitor.page.evaluate("""
                async () => {
                  console.error("planted complaint");
                  setTimeout(() => { throw new Error("planted exception"); });
                  document.body.setAttribute("style", "color: red");
                  await fetch("/api/planted");
                }""");
        visitor.page.waitForCondition(() -> console.unexpected().size() >= 4);

        console.allowRefusal(404, "/api/planted");
        assertThat(console.unexpected())
                .satisfiesExactlyInAnyOrder(
                        error -> assertThat(error).contains("planted complaint"),
                        error -> assertThat(error).contains("planted exception"),
                        error -> assertThat(error).contains("Content Security Policy"));
        console.allow("planted|Content Security Policy");
    }
}
