package parlor.server.cli;

import parlor.protocol.Codec;
import parlor.server.Registry;
import parlor.server.files.TextFiles;
import parlor.server.notation.GameNotation;
import parlor.server.notation.HandParser;
import parlor.server.notation.HandSplitter;
import parlor.server.notation.HandSplitter.Source;
import parlor.server.notation.NotationException;
import parlor.server.notation.Replay;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;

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
    abstract Object answer(Replay<?> hand) throws NotationException;

    @Override
    public final Integer call() {
        try (InputStream bytes = file.equals("-") ? in : new FileInputStream(file)) {
            return answerAll(new HandSplitter(TextFiles.reader(bytes, encoding.charset())));
        } catch (IOException failure) {
            err.println("Cannot read the hands: " + failure.getMessage());
            return BAD_FILE;
        }
    }

    private int answerAll(HandSplitter hands) throws IOException {
        List<GameNotation<?>> notations = Registry.notations();
        Optional<Source> next = hands.next();
        if (next.isEmpty()) {
            throw new IOException(
                    "there are none in " + (file.equals("-") ? "the input" : file) + ".");
        }
        int status = ALL_GOOD;
        for (; next.isPresent() && !out.checkError(); next = hands.next()) {
            Source source = next.get();
            if (TextFiles.isUndecodable(source.text())) {
                throw new IOException(
                        "line " + source.line() + ": " + TextFiles.undecodable(encoding.charset()));
            }
            try {
                print(answer(Replay.of(HandParser.parse(source), notations)));
            } catch (NotationException mistake) {
                print(Map.of("error", "line " + source.line() + ": " + mistake.getMessage()));
                status = BAD_HAND;
            }
        }
        return status;
    }

    /** As bytes, so that the output is UTF-8 whatever the locale. */
    private void print(Object answer) {
        out.writeBytes(codec.encode(answer));
        out.write('\n');
        out.flush();
    }
}
