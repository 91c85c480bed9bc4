package parlor.server.notation;

import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds where each hand begins and ends in text that holds one a line, pretty-printed ones, or an
 * array of them. It goes by braces and indentation rather than parsing, so that one broken hand
 * does not take the rest with it, and it never waits for input beyond the end of a hand's line.
 */
public final class HandSplitter {
    /** The most characters that one hand may take. */
    public static final int MAX_LENGTH = 65_536;

    private static final int END = -1;
    private static final int NOT_READ = -2;
    private static final String BETWEEN_HANDS = "[], \t\n\uFEFF";
    private static final Pattern COMMENT = Pattern.compile("#|//");
    private static final String PROMISES_MORE = "{[,:";

    private final Reader input;
    private int upcoming = NOT_READ;
    private int line = 1;
    private int column;

    /**
     * The text of what should be one hand.
     *
     * @param line where it starts, from 1
     * @param text cut off just past {@link #MAX_LENGTH}
     */
    public record Source(int line, String text) {}

    public HandSplitter(Reader input) {
        // A line number reader turns CRLF and a lone CR into LF.
        this.input = new LineNumberReader(input);
    }

    /** Empty at the end of the input. Comment lines between hands are skipped. */
    public Optional<Source> next() throws IOException {
        Optional<Source> next = nextPiece();
        while (next.isPresent() && COMMENT.matcher(next.get().text()).lookingAt()) {
            next = nextPiece();
        }
        return next;
    }

    private Optional<Source> nextPiece() throws IOException {
        while (peek() != END && BETWEEN_HANDS.indexOf(peek()) >= 0) {
            take();
        }
        if (peek() == END) {
            return Optional.empty();
        }
        int firstLine = line;
        var text = new StringBuilder();
        if (peek() == '{') {
            readObject(text);
        } else {
            while (peek() != END && peek() != '\n') {
                takeInto(text);
            }
        }
        return Optional.of(new Source(firstLine, text.toString()));
    }

    private void readObject(StringBuilder text) throws IOException {
        int firstLine = line;
        int margin = column;
        int depth = 0;
        int lastMark = '{';
        int lastMarkLine = line;
        do {
            int next = peek();
            boolean lineIsAllThereIs =
                    next == '\n' && line == firstLine && PROMISES_MORE.indexOf(lastMark) < 0;
            boolean nextHandBegins = next == '{' && line > lastMarkLine && column <= margin;
            if (next == END || lineIsAllThereIs || nextHandBegins) {
                return;
            }
            takeInto(text);
            switch (next) {
                case '{' -> depth++;
                case '}' -> depth--;
                case '"' -> readRestOfString(text);
                default -> {}
            }
            if (!Character.isWhitespace(next)) {
                lastMark = next;
                lastMarkLine = line;
            }
        } while (depth > 0);
    }

    private void readRestOfString(StringBuilder text) throws IOException {
        boolean escaped = false;
        while (peek() != END && peek() != '\n') {
            int next = takeInto(text);
            if (next == '"' && !escaped) {
                return;
            }
            escaped = next == '\\' && !escaped;
        }
    }

    private int takeInto(StringBuilder text) throws IOException {
        int next = take();
        if (text.length() <= MAX_LENGTH) {
            text.append((char) next);
        }
        return next;
    }

    private int take() throws IOException {
        int next = peek();
        upcoming = NOT_READ;
        line += next == '\n' ? 1 : 0;
        column = next == '\n' ? 0 : column + 1;
        return next;
    }

    private int peek() throws IOException {
        if (upcoming == NOT_READ) {
            upcoming = input.read();
        }
        return upcoming;
    }
}
