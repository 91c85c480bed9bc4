package parlor.server.cli;

import parlor.games.api.notation.Notation;
import parlor.games.api.notation.NotationException;
import parlor.server.catalog.HostedGame;

import picocli.CommandLine.Command;

import java.io.InputStream;
import java.io.PrintStream;

/** Judges finished hands: what was legal at each move, and how they came out. */
@Command(
        name = "check",
        description =
                "Check written hands of cards: print the legal moves, tricks and points of each.")
public final class CheckCommand extends HandsCommand {
    public CheckCommand() {
        this(System.in, System.out, System.err);
    }

    CheckCommand(InputStream in, PrintStream out, PrintStream err) {
        super(in, out, err);
    }

    @Override
    Record answer(HostedGame game, Notation notation, Notation.Position hand)
            throws NotationException {
        return hand.verdict();
    }
}
