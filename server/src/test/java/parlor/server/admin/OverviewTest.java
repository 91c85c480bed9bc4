package parlor.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.protocol.admin.Overview;
import parlor.protocol.admin.Overview.Activity;
import parlor.protocol.admin.Overview.GamesOfDay;
import parlor.protocol.admin.Overview.Problem;
import parlor.server.cli.Host;
import parlor.server.testing.Player;
import parlor.server.testing.Ports;
import parlor.server.testing.WordGames;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/** The overview's figures, from a server in use. */
class OverviewTest extends AdminFixture {
    private Overview overview(String zone) {
        return admin.get("/overview?timeZone=" + zone).as(Overview.class);
    }

    @Test
    void itCountsWhatHappensAndKeepsItForTheCharts(@TempDir Path folder) {
        Player ann = server.user("Ann");
        Player ben = server.user("Ben");
        ann.newTab();
        WordGames.win(ann, ben, 1);
        ann.create("spades", null);
        ann.start();

        Overview now = overview("UTC");

        assertThat(now)
                .returns(3, Overview::online)
                .returns(2, Overview::tables)
                .returns(1, Overview::playing)
                .returns(null, Overview::mail);
        assertThat(now.moveMillis()).isPositive();
        assertThat(now.days())
                .hasSize(30)
                .last()
                .returns(1, GamesOfDay::games)
                .returns(server.time.nowMillis(), GamesOfDay::at);
        assertThat(overview("America/New_York").days())
                .last()
                .returns(Instant.parse("2029-12-31T05:00:00Z").toEpochMilli(), GamesOfDay::at);
        assertThat(now.problems()).map(Problem::code).contains("backup", "rate_limits");

        advanceUntil(Duration.ZERO, () -> server.count("server_sample") > 0);
        Host.of(server.database()).ok("backup", folder.resolve("backup.gz"));
        server.restart();

        Overview later = overview("Nowhere/Known");
        assertThat(later.online()).isZero();
        assertThat(later.hours()).hasSize(96).map(Activity::online).contains(3);
        assertThat(later.backedUpAt()).isNotNull();
    }

    @Test
    void mailThatFailsIsSaidWithItsCause() {
        server.withMail("smtp://127.0.0.1:" + Ports.unused()).restart();
        server.user("Ann");

        Overview overview =
                eventually().until(() -> overview("UTC"), found -> found.mail().failed() > 0);

        assertThat(overview.problems())
                .filteredOn(problem -> problem.code().equals("mail"))
                .singleElement()
                .extracting(Problem::what)
                .asString()
                .contains("127.0.0.1");
    }
}
