package parlor.server.limits;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.server.errors.Refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The documented table has each rate and quota, in the words of its refusal. */
class LimitsPageTest {
    @Test
    void everyRateAndQuotaHasItsRow() throws IOException {
        List<String> page = Files.readAllLines(Path.of("../docs/limits.md"));
        for (Rate rate : Rate.values()) {
            // Nobody asks for a notice by mail, so there is nobody to refuse.
            String outcome = rate == Rate.NOTICE_MAILS ? "bell" : codeOf(rate.refusal());
            assertRow(
                    page,
                    rate.refusal(),
                    rate.burst(),
                    inWords(rate.period().toSeconds()),
                    outcome);
        }
        for (Quota quota : Quota.values()) {
            assertRow(page, quota.refusal(), quota.most(), "", codeOf(quota.refusal()));
        }
    }

    private static String inWords(long seconds) {
        if (seconds == 86_400) {
            return " a day";
        } else if (seconds < 60) {
            return " in " + seconds + " seconds";
        }
        return seconds == 60
                ? " a minute"
                : seconds == 3600 ? " an hour" : " in " + seconds / 60 + " minutes";
    }

    private static String codeOf(Refusal refusal) {
        return "`" + refusal.code() + "`";
    }

    private static void assertRow(
            List<String> page, Refusal refusal, int amount, String period, String outcome) {
        String start = "| " + refusal.getMessage().replaceFirst("Too many (.*?):.*", "$1") + " |";
        assertThat(page.stream()
                        .filter(line -> line.regionMatches(true, 0, start, 0, start.length())))
                .as("the row of docs/limits.md that starts with %s", start)
                .singleElement()
                .asString()
                .contains(String.format(Locale.ROOT, " %,d%s", amount, period), outcome);
    }
}
