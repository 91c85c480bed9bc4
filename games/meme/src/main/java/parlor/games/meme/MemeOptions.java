package parlor.games.meme;

import static parlor.games.api.OptionInfos.choice;
import static parlor.games.api.OptionInfos.number;
import static parlor.games.api.OptionInfos.suggesting;

import parlor.games.api.GameSpec;
import parlor.games.api.Options;
import parlor.games.api.Sentence;
import parlor.games.api.packs.Pack;
import parlor.games.meme.wire.MemeMove;
import parlor.protocol.http.Measure;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.Preset;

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

    static GameSpec spec(List<Pack> packs) {
        return GameSpec.of("meme", "Meme Game")
                .players(1, 20)
                .moves(MemeMove.class)
                .events(MemeEvent.class)
                .options(List.of(ROUNDS, packOption(packs)))
                .presets(List.of(
                        new Preset("Classic", "Three pictures.", Map.of()),
                        new Preset("Marathon", "Ten pictures.", Map.of(ROUNDS.name(), 10))))
                .rankedBy(Measure.TOTAL_POINTS)
                .endsOnRequest()
                .withoutProgress()
                .build();
    }

    /** Empty if the pack has been removed since it was chosen. */
    static Optional<Pack> chosenPack(Options options, List<Pack> packs) {
        String id = options.word(packOption(packs));
        return packs.stream().filter(pack -> pack.id().equals(id)).findFirst();
    }

    static Optional<Sentence> objection(Options options, List<Pack> packs) {
        Pack pack = chosenPack(options, packs).orElse(null);
        if (pack == null) {
            return Optional.of(Sentence.of(
                    "pack_removed",
                    "The pack “%s” has been removed. Choose another.",
                    options.word(packOption(packs))));
        }
        int pictures = pack.pictures().size();
        int rounds = options.number(ROUNDS);
        return pictures >= rounds
                ? Optional.empty()
                : Optional.of(Sentence.of(
                        "pack_too_small",
                        "The pack “%s” has only %d pictures, which is too few for %d rounds.",
                        pack.name(),
                        pictures,
                        rounds));
    }

    private static OptionInfo packOption(List<Pack> packs) {
        return choice(
                "pack",
                Pack.BUILT_IN,
                "Pictures",
                "Only the built-in pack counts for the leaderboard.",
                packs.isEmpty()
                        ? List.of(new OptionChoice(Pack.BUILT_IN, "Built in"))
                        : packs.stream()
                                .map(pack -> new OptionChoice(pack.id(), pack.name()))
                                .toList());
    }
}
