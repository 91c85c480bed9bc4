package parlor.games.captions;

import parlor.games.api.OptionInfos;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.PackKind;
import parlor.protocol.http.Preset;

import java.util.List;
import java.util.Map;

/** The options of Caption Contest. */
final class CaptionsOptions {
    static final OptionInfo ROUNDS = OptionInfos.number(
            "rounds",
            3,
            "Rounds",
            "Each has a picture of its own.",
            1,
            10,
            OptionInfos.suggesting(3, 5, 10));
    static final OptionInfo SECONDS = OptionInfos.number(
            "seconds",
            60,
            "Seconds to write",
            "The round goes on as soon as every caption is in.",
            30,
            180,
            OptionInfos.suggesting(30, 60, 90, 120));
    static final OptionInfo SCREENING = OptionInfos.toggle(
            "screening",
            false,
            "Host screens the captions",
            "The host watches instead of playing, and sees each caption before anyone else does.");
    static final OptionInfo PACK = OptionInfos.pack(
            "pack",
            PackKind.PICTURES,
            "Pictures",
            "Any pack will do, also one of your own photos.");

    static final List<OptionInfo> ALL = List.of(ROUNDS, SECONDS, SCREENING, PACK);
    static final List<Preset> PRESETS = List.of(
            new Preset("Classic", "Three pictures, and a minute for each.", Map.of()),
            new Preset("Long night", "Seven pictures.", Map.of(ROUNDS.name(), 7)),
            new Preset(
                    "Classroom",
                    "The host screens the captions, and does not play.",
                    Map.of(SCREENING.name(), true, SECONDS.name(), 90)));

    private CaptionsOptions() {}
}
