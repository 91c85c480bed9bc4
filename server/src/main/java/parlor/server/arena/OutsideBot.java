package parlor.server.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;

import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.notation.Notation;
import parlor.protocol.Codec;
import parlor.protocol.Move;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/**
 * A bot that is another program. It is sent its seat's view of the hand as a line, and answers with
 * one. Each seat of each thread has its own copy, so that no copy sees a partner's cards.
 */
public final class OutsideBot implements Bot, AutoCloseable {

    private static final int MOST_LISTED = 20;
    private static final int LONGEST_QUOTE = 200;

    private record Place(Thread thread, int seat) {}

    private final Codec codec = new Codec();
    private final Map<Place, Program> programs = new ConcurrentHashMap<>();
    private final String command;
    private final Notation notation;
    private final Duration patience;
    private boolean closed;

    public OutsideBot(String command, Notation notation, Duration patience) {
        this.command = command;
        this.notation = notation;
        this.patience = patience;
    }

    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        var place = new Place(Thread.currentThread(), knowledge.seat());
        try {
            return moveIn(programAt(place).ask(question(knowledge), patience), knowledge);
        } catch (IOException failure) {
            Optional.ofNullable(programs.remove(place)).ifPresent(Program::close);
            throw new Forfeit(knowledge.seat(), String.valueOf(failure.getMessage()));
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        programs.values().forEach(Program::close);
    }

    private synchronized Program programAt(Place place) throws IOException {
        if (closed) {
            throw new IOException("the arena was stopped.");
        }
        Program program = programs.get(place);
        if (program == null) {
            program = new Program(command);
            programs.put(place, program);
        }
        return program;
    }

    private byte[] question(Knowledge knowledge) {
        record Question(@JsonUnwrapped Record hand, int seat, List<String> legal) {}
        return codec.encode(
                new Question(notation.writeView(knowledge), knowledge.seat(), legal(knowledge)));
    }

    private List<String> legal(Knowledge knowledge) {
        return knowledge.legal().stream().map(notation::write).sorted().toList();
    }

    private Move moveIn(byte[] line, Knowledge knowledge) throws IOException {
        JsonNode move;
        try {
            move = codec.decodeResponse(line, JsonNode.class).path("move");
        } catch (JsonProcessingException notJson) {
            move = MissingNode.getInstance();
        }
        if (!move.isTextual()) {
            throw new IOException("its answer was not a JSON object with a \"move\", but: "
                    + quoted(new String(line, UTF_8)));
        }
        String text = move.textValue();
        List<String> legal = legal(knowledge);
        return notation.read(text)
                .filter(knowledge.legal()::contains)
                .orElseThrow(() -> new IOException("its move %s was illegal. Seat %d had %s."
                        .formatted(
                                quoted(text),
                                knowledge.seat(),
                                legal.size() > MOST_LISTED
                                        ? legal.size() + " legal moves, such as " + legal.get(0)
                                        : String.join(", ", legal))));
    }

    /** As JSON, so that no control character reaches the terminal. */
    private String quoted(String text) {
        String stripped = text.strip();
        return new String(
                codec.encode(
                        stripped.length() > LONGEST_QUOTE
                                ? stripped.substring(0, LONGEST_QUOTE) + "…"
                                : stripped),
                UTF_8);
    }
}
