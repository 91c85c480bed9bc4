package parlor.protocol.clubs;

import org.jspecify.annotations.Nullable;

import parlor.protocol.http.PastEvent;

import java.util.List;

/**
 * What a season's events add up to.
 *
 * @param standings best first
 * @param events newest first
 * @param records one person's with each of the others, those they have met most first
 * @param bestPartner the id of the partner with whom that person has won the largest share of
 *     rounds
 */
public record Season(
        SeasonSummary summary,
        List<SeasonStanding> standings,
        List<PastEvent> events,
        List<PairRecord> records,
        @Nullable String bestPartner) {}
