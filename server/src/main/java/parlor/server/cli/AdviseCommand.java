package parlor.server.cli;

import parlor.protocol.advice.MoveValue;
import parlor.server.Registry;
import parlor.server.bots.Advisor;
import parlor.server.games.Game;
import parlor.server.games.Knowledge;
import parlor.server.notation.GameNotation;
import parlor.server.notation.NotationException;
import parlor.server.notation.Replay;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Asks the expert for the next move of written hands. */
@Command(
        name = "advise",
        description =
                "Advise on the next move of unfinished hands, from what the seat to move knows.")
public final class AdviseCommand extends HandsCommand {
    /** One line of output. {@code values} has every legal move, best first. */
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
    Line answer(Replay<?> hand) throws NotationException {
        GameNotation<?> notation = hand.notation();
        Knowledge knowledge = hand.knowledge();
        List<MoveValue> choices = expertAt(notation.game())
                .appraise(knowledge, Advisor.USUAL_EFFORT, new SplittableRandom(seed))
                .values();
        var values = new LinkedHashMap<String, Double>();
        choices.forEach(choice -> values.put(notation.write(choice.move()), choice.points()));
        return new Line(knowledge.you().seat(), notation.write(choices.get(0).move()), values);
    }

    private static Advisor expertAt(Game<?> game) {
        return Registry.games().stream()
                .filter(hosted -> hosted.rules().info().id().equals(game.info().id()))
                .flatMap(hosted -> Stream.ofNullable(hosted.expert()))
                .findFirst()
                .orElseThrow();
    }
}
