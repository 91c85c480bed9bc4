package parlor.games.captions;

import parlor.games.captions.wire.CaptionsRound;
import parlor.games.captions.wire.CaptionsSpotlight;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/** Paces a round's reveal: its best three places, from the third up, and then every caption. */
final class Reveal {
    private static final int PLACES = 3;

    /** More than this that share a place below the first wait for the summary. */
    private static final int MOST_AT_ONCE = 3;

    private static final Duration SPOTLIGHT = Duration.ofSeconds(4);
    private static final Duration FOR_EACH_TIE = Duration.ofSeconds(1);
    private static final Duration FOR_THE_WINNER = Duration.ofSeconds(2);
    private static final Duration SUMMARY = Duration.ofSeconds(5);
    private static final Duration FOR_EACH_CAPTION = Duration.ofMillis(600);

    private Reveal() {}

    static List<CaptionsSpotlight> spotlights(CaptionsRound round) {
        var byPoints = new TreeMap<Integer, List<Integer>>(Comparator.reverseOrder());
        for (int at = 0; at < round.entries().size(); at++) {
            byPoints.computeIfAbsent(round.entries().get(at).points(), points -> new ArrayList<>())
                    .add(at);
        }
        byPoints.remove(0);
        var steps = new ArrayList<CaptionsSpotlight>();
        int place = 1;
        for (List<Integer> tied : byPoints.values()) {
            if (place > PLACES || (place > 1 && tied.size() > MOST_AT_ONCE)) {
                break;
            }
            Duration time = SPOTLIGHT
                    .plus(FOR_EACH_TIE.multipliedBy(Math.min(tied.size(), MOST_AT_ONCE) - 1))
                    .plus(place == 1 ? FOR_THE_WINNER : Duration.ZERO);
            steps.add(0, new CaptionsSpotlight(place, List.copyOf(tied), time.toMillis()));
            place += tied.size();
        }
        return List.copyOf(steps);
    }

    static Duration length(CaptionsRound round) {
        return SUMMARY.plus(FOR_EACH_CAPTION.multipliedBy(round.entries().size()))
                .plusMillis(spotlights(round).stream()
                        .mapToLong(CaptionsSpotlight::millis)
                        .sum());
    }
}
