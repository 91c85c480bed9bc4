package parlor.server.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.games.api.packs.Pack;
import parlor.games.api.packs.QuestionPack;
import parlor.games.api.packs.UsesPacks;
import parlor.server.catalog.HostedGame;
import parlor.server.catalog.PackNames;
import parlor.server.memes.BuiltInPack;
import parlor.server.questions.QuestionFile;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The packs that come with Parlor's games. */
public record BuiltInPacks(Optional<BuiltInPack> pictures, Optional<QuestionPack> questions) {
    public static BuiltInPacks of(List<HostedGame> games) {
        return new BuiltInPacks(
                BuiltInPack.of(games),
                games.stream()
                        .flatMap(game -> game.rules() instanceof UsesPacks user
                                ? user.shippedQuestions().stream()
                                : Stream.empty())
                        .findFirst()
                        .map(csv -> new QuestionPack(
                                Pack.BUILT_IN,
                                PackNames.BUILT_IN,
                                QuestionFile.named("questions.csv", UTF_8)
                                        .read(csv.getBytes(UTF_8)))));
    }

    List<Pack> all() {
        return Stream.<Pack>concat(pictures.map(BuiltInPack::pack).stream(), questions.stream())
                .toList();
    }
}
