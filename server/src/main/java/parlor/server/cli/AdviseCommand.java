package parlor.server.cli;

import static java.util.Objects.requireNonNull;

import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Appraisal;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.notation.Notation;
import parlor.games.api.notation.NotationException;
import parlor.protocol.advice.MoveValue;
import parlor.server.catalog.HostedGame;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Asks the expert for the next move of written hands. */
@Command(
        name = "advise",
        description =
                "Advise on the next move of unfinished hands, from what the seat to move knows.")
public final class AdviseCommand extends HandsCommand {
    /** One line of output. {@code values} has every move that was weighed, best first. */
    public record Line(int seat, String move, Map<String, Double> values) {}

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides which deals are sampled (default: 1).")
    private long seed = 1;

    public AdviseCommand() {
        this(System.in, System.out, System.err);
    }

    AdviseCommand(InputStream in, PrintStream out, PrintStream err) {
        super(in, out, err);
    }

    @Override
    Line answer(HostedGame game, Notation notation, Notation.Position hand)
            throws NotationException {
        Knowledge knowledge = hand.knowledge();
        List<MoveValue> choices = Appraisal.by(
                        requireNonNull(game.expert()),
                        knowledge,
                        Advisor.USUAL_EFFORT,
                        new SplittableRandom(seed))
                .values();
        var values = new LinkedHashMap<String, Double>();
        choices.forEach(choice -> values.put(notation.write(choice.move()), choice.points()));
        return new Line(knowledge.seat(), notation.write(choices.get(0).move()), values);
    }
}
