package parlor.server.cli;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.server.accounts.Member;
import parlor.server.text.Text;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out accounts in columns. What people chose comes last, where it cannot shift the rest. */
final class MemberTable {
    private static final List<String> HEADINGS =
            List.of("Id", "Joined", "Last seen", "Status", "Username", "Email", "Name");

    /** One long email address does not widen every line. */
    private static final int WIDEST_COLUMN = 36;

    private static final String NONE = "-";

    private MemberTable() {}

    static Stream<String> lines(List<Member> members) {
        List<List<String>> rows = Stream.concat(
                        Stream.of(HEADINGS), members.stream().map(MemberTable::cells))
                .toList();
        int[] widths = IntStream.range(0, HEADINGS.size())
                .map(column -> rows.stream()
                        .mapToInt(row -> Text.length(row.get(column)))
                        .filter(width -> width <= WIDEST_COLUMN)
                        .max()
                        .orElseThrow())
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> padded(row.get(column), widths[column]))
                        .collect(Collectors.joining("  "))
                        .stripTrailing());
    }

    private static List<String> cells(Member member) {
        return Stream.of(
                        member.id().toString(),
                        day(member.joinedAt()),
                        day(member.seenAt()),
                        status(member),
                        requireNonNullElse(member.username(), NONE),
                        requireNonNullElse(member.email(), NONE),
                        member.name())
                .map(Terminal::text)
                .toList();
    }

    private static String status(Member member) {
        if (member.banned()) {
            return "banned";
        }
        if (member.mute() != null) {
            return "muted";
        }
        if (member.admin()) {
            return "admin";
        }
        if (member.bot()) {
            return "bot";
        }
        if (member.loadTester()) {
            return "tester";
        }
        return member.isGuest() ? "guest" : "user";
    }

    private static String day(@Nullable Instant instant) {
        return instant == null
                ? NONE
                : LocalDate.ofInstant(instant, ZoneId.systemDefault()).toString();
    }

    private static String padded(String cell, int width) {
        return cell + " ".repeat(Math.max(0, width - Text.length(cell)));
    }
}
