package parlor.server.cli;

import com.fasterxml.jackson.databind.JsonNode;

import parlor.games.api.notation.HasNotation;
import parlor.games.api.notation.Notation;
import parlor.games.api.notation.NotationException;
import parlor.protocol.Codec;
import parlor.server.catalog.GameLoader;
import parlor.server.catalog.HostedGame;
import parlor.server.files.TextFiles;
import parlor.server.notation.HandReader;
import parlor.server.text.Text;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/**
 * A command that replays written hands on the engines that live tables use, and prints a line for
 * each.
 */
abstract class HandsCommand implements Callable<Integer> {
    private static final int ALL_GOOD = 0;
    private static final int BAD_HAND = 1;
    private static final int BAD_FILE = 2;

    private final InputStream in;
    private final PrintStream out;
    private final PrintStream err;
    private final Codec codec = new Codec();
    private final Map<String, Notation> notations = new HashMap<>();

    @Parameters(paramLabel = "FILE", description = "Hands as JSON, or - for standard input.")
    private String file = "-";

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    HandsCommand(InputStream in, PrintStream out, PrintStream err) {
        this.in = in;
        this.out = out;
        this.err = err;
    }

    /** What to print for a hand, as JSON. */
    abstract Object answer(HostedGame game, Notation notation, Notation.Position hand)
            throws NotationException;

    @Override
    public final Integer call() {
        try (InputStream bytes = file.equals("-") ? in : new FileInputStream(file)) {
            return answerAll(new HandReader(TextFiles.reader(bytes, encoding.charset())));
        } catch (IOException failure) {
            err.println("Cannot read the hands: " + failure.getMessage());
            return BAD_FILE;
        }
    }

    private int answerAll(HandReader hands) throws IOException {
        List<HostedGame> games = GameLoader.builtIn().stream()
                .filter(game -> game.rules() instanceof HasNotation)
                .toList();
        int status = ALL_GOOD;
        int answered = 0;
        for (; !out.checkError(); answered++) {
            try {
                Optional<JsonNode> hand = hands.next();
                if (hand.isEmpty()) {
                    break;
                }
                HostedGame game = gameOf(hand.get(), games);
                Notation notation = notations.computeIfAbsent(
                        game.id(), id -> ((HasNotation) game.rules()).notation());
                print(answer(game, notation, notation.replay(hand.get())));
            } catch (NotationException mistake) {
                print(Map.of("error", "line " + hands.line() + ": " + mistake.getMessage()));
                status = BAD_HAND;
            } catch (CharacterCodingException undecodable) {
                throw new IOException(
                        "line " + hands.line() + ": " + TextFiles.undecodable(encoding.charset()),
                        undecodable);
            }
        }
        if (answered == 0) {
            throw new IOException(
                    "there are none in " + (file.equals("-") ? "the input" : file) + ".");
        }
        return status;
    }

    private static HostedGame gameOf(JsonNode hand, List<HostedGame> games)
            throws NotationException {
        if (!hand.hasNonNull("game")) {
            throw new NotationException(hand.propertyStream()
                    .map(Map.Entry::getKey)
                    .filter(name ->
                            !name.equals("game") && Text.caselessKey(name).equals("game"))
                    .findFirst()
                    .map(name -> "The field \"" + name + "\" must be spelt \"game\".")
                    .orElse("The field \"game\" is missing."));
        }
        String id = Text.caselessKey(hand.get("game").asText().replaceAll("\\p{Cf}", ""));
        return games.stream()
                .filter(game -> game.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new NotationException("\"game\" must be one of %s, not %s."
                        .formatted(
                                games.stream()
                                        .map(HostedGame::id)
                                        .collect(Collectors.joining(", ")),
                                NotationException.excerpt(hand.get("game")))));
    }

    /** As bytes, so that the output is UTF-8 whatever the locale. */
    private void print(Object answer) {
        out.writeBytes(codec.encode(answer));
        out.write('\n');
        out.flush();
    }
}
