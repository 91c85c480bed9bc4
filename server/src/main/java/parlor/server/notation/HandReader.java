package parlor.server.notation;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

import org.jspecify.annotations.Nullable;

import parlor.games.api.notation.NotationException;
import parlor.server.files.TextFiles;

import java.io.IOException;
import java.io.LineNumberReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;

/**
 * Reads hands from text that holds one a line, pretty-printed ones, or an array of them. Jackson
 * finds where a sound hand ends. A broken one ends where the layout says that the next begins, so
 * that it does not take the rest with it.
 */
public final class HandReader {
    private static final int MAX_LENGTH = 65_536;
    private static final int MAX_DEPTH = 16;
    private static final int END = -1;
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxDocumentLength(MAX_LENGTH)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build());

    private final PushbackReader input;
    private int line = 1;
    private int column;
    private int firstLine;
    private @Nullable HandText broken;

    public HandReader(Reader input) {
        // A line number reader turns CRLF and a lone CR into LF.
        this.input = new PushbackReader(new LineNumberReader(input));
    }

    /** Where the latest hand began, from 1. */
    public int line() {
        return firstLine;
    }

    /**
     * Empty at the end of the input. It never waits for input beyond the end of a hand's line.
     *
     * @throws CharacterCodingException if the text is not in its encoding
     */
    public Optional<JsonNode> next() throws IOException, NotationException {
        if (broken != null) {
            broken.skipRest();
            broken = null;
        }
        while (peek() != END && peek() != '{') {
            firstLine = line;
            if ("[], \t\n\uFEFF".indexOf(peek()) >= 0) {
                take();
            } else {
                requireComment();
            }
        }
        firstLine = line;
        return peek() == END ? Optional.empty() : Optional.of(parse(new HandText()));
    }

    private void requireComment() throws IOException, NotationException {
        var start = new StringBuilder();
        while (peek() != END && peek() != '\n') {
            start.append(take()).setLength(Math.min(start.length(), MAX_LENGTH));
        }
        if (start.indexOf("#") != 0 && start.indexOf("//") != 0) {
            requireDecoded(start.toString());
            throw new NotationException("A hand is a JSON object, which starts with {, not: "
                    + NotationException.excerpt(start));
        }
    }

    private JsonNode parse(HandText text) throws IOException, NotationException {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException invalid) {
            broken = text;
            if (invalid instanceof StreamConstraintsException) {
                throw new NotationException(
                        invalid.getOriginalMessage().startsWith("Document length")
                                ? "A hand may take at most " + MAX_LENGTH + " characters."
                                : "The JSON is nested more than " + MAX_DEPTH
                                        + " deep, or has an overlong number or name.");
            } else if (invalid.getOriginalMessage().startsWith("Unexpected end-of-input")) {
                throw new NotationException("The JSON stops before the hand's closing }.");
            }
            // What Jackson adds after the first clause is advice for programmers.
            throw new NotationException("The JSON is not valid at line %d, column %d: %s."
                    .formatted(
                            firstLine + invalid.getLocation().getLineNr() - 1,
                            invalid.getLocation().getColumnNr(),
                            invalid.getOriginalMessage().split(": | \\(for ", 2)[0]));
        }
    }

    private static void requireDecoded(String text) throws CharacterCodingException {
        if (TextFiles.isUndecodable(text)) {
            throw new CharacterCodingException();
        }
    }

    private int peek() throws IOException {
        int next = input.read();
        if (next != END) {
            input.unread(next);
        }
        return next;
    }

    private char take() throws IOException {
        char next = (char) input.read();
        line += next == '\n' ? 1 : 0;
        column = next == '\n' ? 0 : column + 1;
        return next;
    }

    /**
     * The text of one hand. It gives a character at a time, so that the parser takes none of the
     * next.
     */
    private final class HandText extends Reader {
        private final int margin = column;
        private char lastMark = '{';
        private int lastMarkLine = line;

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (isAtEnd()) {
                return END;
            }
            buffer[offset] = step();
            return 1;
        }

        /** In an array on one line, the next hand is a brace that follows a brace. */
        void skipRest() throws IOException {
            boolean afterBrace = lastMark == '}';
            while (!isAtEnd() && !(afterBrace && peek() == '{')) {
                char next = step();
                afterBrace = next == '}' || (afterBrace && (next == ',' || next == ' '));
            }
        }

        private boolean isAtEnd() throws IOException {
            int next = peek();
            boolean lineIsAllThereIs =
                    next == '\n' && line == firstLine && "{[,:".indexOf(lastMark) < 0;
            return next == END
                    || lineIsAllThereIs
                    || (next == '{' && line > lastMarkLine && column <= margin);
        }

        private char step() throws IOException {
            char next = take();
            requireDecoded(String.valueOf(next));
            if (!Character.isWhitespace(next)) {
                lastMark = next;
                lastMarkLine = line;
            }
            return next;
        }

        @Override
        public void close() {}
    }
}
