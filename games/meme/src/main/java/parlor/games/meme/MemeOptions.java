package parlor.games.meme;

import static parlor.games.api.OptionInfos.number;
import static parlor.games.api.OptionInfos.suggesting;

import parlor.games.api.GameSpec;
import parlor.games.api.OptionInfos;
import parlor.games.api.Options;
import parlor.games.api.Sentence;
import parlor.games.api.packs.PicturePack;
import parlor.games.meme.wire.MemeMove;
import parlor.protocol.http.Measure;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.PackKind;
import parlor.protocol.http.Preset;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The Meme Game's options. */
final class MemeOptions {
    static final OptionInfo ROUNDS = number(
            "rounds",
            3,
            "Rounds",
            "Each has a picture of its own.",
            1,
            10,
            suggesting(1, 3, 5, 10));

    static final OptionInfo PACK = OptionInfos.pack(
            "pack",
            PackKind.MEMES,
            "Pictures",
            "Only the built-in pack counts for the leaderboard.");

    static final GameSpec SPEC = GameSpec.of("meme", "Meme Game")
            .players(1, 20)
            .moves(MemeMove.class)
            .events(MemeEvent.class)
            .options(List.of(ROUNDS, PACK))
            .presets(List.of(
                    new Preset("Classic", "Three pictures.", Map.of()),
                    new Preset("Marathon", "Ten pictures.", Map.of(ROUNDS.name(), 10))))
            .rankedBy(Measure.TOTAL_POINTS)
            .endsOnRequest()
            .withoutProgress()
            .build();

    private MemeOptions() {}

    static Optional<Sentence> objection(Options options, PicturePack pack) {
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
}
