package parlor.server.history;

import parlor.protocol.http.Page;
import parlor.server.errors.Refusal;
import parlor.server.text.Uuids;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a list of matches by time, which stays put while matches come and go. */
public record Cursor(Instant finishedAt, UUID match) {
    static final Cursor BEFORE_ALL = new Cursor(Instant.EPOCH, new UUID(0, 0));
    public static final Cursor AFTER_ALL =
            new Cursor(Instant.parse("5000-01-01T00:00:00Z"), new UUID(0, 0));

    private static final Pattern FORM = Pattern.compile("(\\d{1,14})_(" + Uuids.PATTERN + ")");

    /** Throws {@code malformed} unless the text came from {@link #page}. */
    public static Cursor read(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw Refusal.badCursor();
        }
        return new Cursor(
                Instant.ofEpochMilli(Long.parseLong(parts.group(1))),
                UUID.fromString(parts.group(2)));
    }

    /** Makes a page of what was found by asking for one more than its size. */
    public static <T> Page<T> page(
            List<T> found,
            int size,
            ToLongFunction<T> finishedAtMillis,
            Function<T, String> match) {
        if (found.size() <= size) {
            return new Page<>(found, null);
        }
        T last = found.get(size - 1);
        return new Page<>(
                found.subList(0, size),
                finishedAtMillis.applyAsLong(last) + "_" + match.apply(last));
    }
}
