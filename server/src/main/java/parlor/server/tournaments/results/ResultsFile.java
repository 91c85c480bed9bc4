package parlor.server.tournaments.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

import parlor.protocol.EventFormat;
import parlor.protocol.User;
import parlor.protocol.http.PastEventDetail;
import parlor.protocol.server.EventStanding;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An event's standings as CSV, for a spreadsheet. */
final class ResultsFile {
    /** Without it, Excel reads UTF-8 as the computer's own encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final String FORMULA_STARTS = "=+-@";

    private ResultsFile() {}

    static byte[] of(PastEventDetail event) {
        Map<String, String> names = event.standings().stream()
                .map(EventStanding::user)
                .collect(Collectors.toMap(User::id, User::name, (one, same) -> one));
        boolean inPairs = event.standings().stream().anyMatch(line -> line.partner() != null);
        boolean knockout = event.summary().format() == EventFormat.KNOCKOUT;
        boolean hasGaps = !knockout
                && event.standings().stream()
                        .flatMap(line -> line.scores().stream())
                        .anyMatch(Objects::isNull);
        var text = new StringBuilder(BYTE_ORDER_MARK);
        try (var csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            csv.printRecord(Stream.of(
                            Stream.of("Place", "Player"),
                            Stream.of("Partner").filter(column -> inPairs),
                            Stream.of(knockout ? "Rounds got through" : "Points", "Rounds won"),
                            IntStream.rangeClosed(1, event.summary().rounds())
                                    .mapToObj(round -> "Round " + round),
                            Stream.of("For rounds not played").filter(column -> hasGaps),
                            Stream.of("Note"))
                    .flatMap(columns -> columns));
            for (EventStanding line : event.standings()) {
                csv.print(line.rank());
                csv.print(asText(line.user().name()));
                if (inPairs) {
                    csv.print(asText(names.getOrDefault(line.partner(), "Bot")));
                }
                csv.print(rounded(line.points()));
                csv.print(line.wins());
                for (Integer score : line.scores()) {
                    csv.print(score);
                }
                if (hasGaps) {
                    csv.print(rounded(line.points()
                            - line.scores().stream()
                                    .filter(Objects::nonNull)
                                    .mapToInt(Integer::intValue)
                                    .sum()));
                }
                csv.print(noteOn(line));
                csv.println();
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString().getBytes(UTF_8);
    }

    private static String rounded(double points) {
        return BigDecimal.valueOf(points)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String noteOn(EventStanding line) {
        var notes = new ArrayList<String>();
        if (line.replaced() != null) {
            notes.add("Took over from "
                    + line.replaced().stream()
                            .map(User::name)
                            .collect(Collectors.joining(" and ")));
        }
        if (line.left() != null) {
            notes.add("Left early");
        }
        return String.join(". ", notes);
    }

    /** A spreadsheet would run a name that begins like a formula. */
    private static String asText(String name) {
        return FORMULA_STARTS.indexOf(name.charAt(0)) < 0 ? name : "'" + name;
    }
}
