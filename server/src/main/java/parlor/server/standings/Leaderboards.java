package parlor.server.standings;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.BoardEntry;
import parlor.protocol.http.Leaderboard;
import parlor.server.catalog.HostedGame;
import parlor.server.errors.Refusal;
import parlor.server.text.Uuids;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Pages of each game's ranking, and the clearing away of past weeks. Every method blocks. */
public record Leaderboards(Jdbi jdbi, TimeSource time) {
    private static final int PAGE_SIZE = 50;
    private static final int ROWS_PER_CLEARING = 5000;
    private static final Pattern CURSOR = Pattern.compile("(\\d{1,13})_(" + Uuids.PATTERN + ")");
    private static final String TOP = "9999999999999_" + new UUID(0, 0);

    /** A page of all registered players, with the entry of {@code me} wherever it lies. */
    Leaderboard everyone(
            HostedGame game, boolean thisWeek, Optional<User> me, Optional<String> cursor) {
        Matcher after = CURSOR.matcher(cursor.orElse(TOP));
        if (!after.matches()) {
            throw Refusal.badCursor();
        }
        return read(game, thisWeek, board -> {
            List<Board.Row> found = board.after(
                    Long.parseLong(after.group(1)), UUID.fromString(after.group(2)), PAGE_SIZE + 1);
            List<Board.Row> page = found.subList(0, Math.min(PAGE_SIZE, found.size()));
            Board.Row last = found.size() > PAGE_SIZE ? page.get(PAGE_SIZE - 1) : null;
            return leaderboard(
                    board,
                    ranked(board, page, cursor.isPresent()),
                    last == null ? null : last.key() + "_" + last.user().id(),
                    me.flatMap(user -> board.among(List.of(user)).stream().findFirst())
                            .map(row -> board.entry(row, board.rankOf(row.key()))));
        });
    }

    /** Someone and all their friends, ranked among themselves. */
    Leaderboard amongFriends(HostedGame game, boolean thisWeek, User me, List<User> friends) {
        return read(game, thisWeek, board -> {
            List<BoardEntry> entries = ranked(
                    board,
                    board.among(Stream.concat(Stream.of(me), friends.stream()).toList()),
                    false);
            return leaderboard(
                    board,
                    entries,
                    null,
                    entries.stream()
                            .filter(entry -> entry.user().id().equals(me.id()))
                            .findFirst());
        });
    }

    /** From one snapshot, so that a match ending meanwhile cannot make the ranks disagree. */
    private Leaderboard read(
            HostedGame game, boolean thisWeek, Function<Board, Leaderboard> reader) {
        int week = thisWeek ? Weeks.of(time.now()) : Weeks.ALL_TIME;
        return jdbi.inTransaction(handle -> {
            handle.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
            return reader.apply(new Board(handle, game.id(), game.spec().measure(), week));
        });
    }

    /** Ranks follow from positions, once a tie that may have begun on an earlier page is passed. */
    private static List<BoardEntry> ranked(Board board, List<Board.Row> rows, boolean continued) {
        var entries = new ArrayList<BoardEntry>();
        int lookUps = continued ? 2 : 0;
        int rank = 1;
        int tied = 0;
        long key = -1;
        for (Board.Row row : rows) {
            if (row.key() != key) {
                key = row.key();
                rank = lookUps-- > 0 ? board.rankOf(key) : rank + tied;
                tied = 0;
            }
            tied++;
            entries.add(board.entry(row, rank));
        }
        return entries;
    }

    private static Leaderboard leaderboard(
            Board board,
            List<BoardEntry> entries,
            @Nullable String next,
            Optional<BoardEntry> you) {
        return new Leaderboard(
                board.game(),
                board.measure(),
                entries,
                next,
                you.orElse(null),
                board.week() == Weeks.ALL_TIME
                        ? null
                        : Weeks.endOf(board.week()).toEpochMilli());
    }

    /** Deletes some of the totals from before last week, which no match can still add to. */
    public void forgetOldWeeks(Uptime uptime) {
        int lastWeek = Weeks.of(uptime.ago(Weeks.WEEK));
        jdbi.useHandle(handle -> {
            handle.execute("DELETE FROM board_count WHERE week > 0 AND week < ?", lastWeek);
            handle.execute("""
                    DELETE FROM standing WHERE ctid = ANY(ARRAY(
                        SELECT ctid FROM standing WHERE week > 0 AND week < ?
                        LIMIT ? FOR UPDATE SKIP LOCKED))""", lastWeek, ROWS_PER_CLEARING);
        });
    }
}
