package parlor.server.games.meme;

import static parlor.server.games.OptionInfos.choice;
import static parlor.server.games.OptionInfos.number;
import static parlor.server.games.OptionInfos.suggesting;

import parlor.protocol.http.GameInfo;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.Preset;
import parlor.server.games.Options;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The Meme Game's options, which follow the packs on offer. */
final class MemeOptions {
    static final OptionInfo ROUNDS = number(
            "rounds",
            3,
            "Rounds",
            "Each has a picture of its own.",
            1,
            10,
            suggesting(1, 3, 5, 10));

    private MemeOptions() {}

    static GameInfo info(List<Pack> packs) {
        return new GameInfo(
                "meme",
                "Meme Game",
                1,
                20,
                List.of(ROUNDS, packOption(packs)),
                List.of(
                        new Preset("Classic", "Three pictures.", Map.of()),
                        new Preset("Marathon", "Ten pictures.", Map.of(ROUNDS.name(), 10))));
    }

    /** Empty if the pack has been removed since it was chosen. */
    static Optional<Pack> chosenPack(Options options, List<Pack> packs) {
        String id = options.word(packOption(packs));
        return packs.stream().filter(pack -> pack.id().equals(id)).findFirst();
    }

    static Optional<String> objection(Options options, List<Pack> packs) {
        Pack pack = chosenPack(options, packs).orElse(null);
        if (pack == null) {
            return Optional.of("The pack “%s” has been removed. Choose another."
                    .formatted(options.word(packOption(packs))));
        }
        int pictures = pack.pictures().size();
        int rounds = options.number(ROUNDS);
        return pictures >= rounds
                ? Optional.empty()
                : Optional.of("The pack “%s” has only %d pictures, which is too few for %d rounds."
                        .formatted(pack.name(), pictures, rounds));
    }

    private static OptionInfo packOption(List<Pack> packs) {
        return choice(
                "pack",
                Pack.BUILT_IN,
                "Pictures",
                "Only the built-in pack counts for the leaderboard.",
                packs.stream()
                        .map(pack -> new OptionChoice(pack.id(), pack.name()))
                        .toList());
    }
}
