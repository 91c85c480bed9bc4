package parlor.server.rooms.journal;

import org.jspecify.annotations.Nullable;

import parlor.server.history.FinishedMatch;
import parlor.server.notices.NewNotice;
import parlor.server.tournaments.results.FinishedTournament;

import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * One addition to a room's journal, and all that must commit with it or not at all.
 *
 * @param claim that of the room when it was loaded
 * @param position its place in the room's journal
 */
@SuppressWarnings("ArrayRecordComponent")
public record Write(
        Claim claim, long position, Instant at, byte @Nullable [] entries, List<Effect> effects) {
    /** Stores nothing, but like any write commits only if the room has not been claimed again. */
    public static Write nothing(Claim claim) {
        return new Write(claim, 0, Instant.EPOCH, null, List.of());
    }

    public UUID room() {
        return claim.room();
    }

    public boolean endsAMatch() {
        return effects.stream().anyMatch(KeepMatch.class::isInstance);
    }

    boolean deletesItsRoom() {
        return effects.stream().anyMatch(DeleteRoom.class::isInstance);
    }

    /** A change to another table. */
    public sealed interface Effect {}

    /** The room's listing has changed to this. */
    public record Relist(Listing listing) implements Effect {}

    /**
     * This write has a checkpoint, so the rows before it can go once their receipts have lapsed.
     */
    public record MarkCheckpoint() implements Effect {}

    /** What strangers may know of the room has changed to this; null for nothing. */
    public record Advertise(@Nullable Advert advert) implements Effect {}

    /** The room has seated the sender of this {@code quick.join}, or else turned them away. */
    public record CloseTicket(String user, String messageId, boolean seated) implements Effect {}

    /** Someone is to be told of what this write holds. */
    public record Notify(NewNotice notice) implements Effect {}

    /** A match has ended. */
    public record KeepMatch(FinishedMatch match) implements Effect {}

    /** The room's tournament has ended. */
    public record KeepTournament(FinishedTournament tournament) implements Effect {}

    /** The room's tournament has made this table. */
    public record OpenRoom(JournalRepository.NewRoom room) implements Effect {}

    /** The room has expired: it goes, and its journal with it. */
    public record DeleteRoom() implements Effect {}

    /** Lists this user among those who have been in the room. */
    public record AddVisitor(String user) implements Effect {}

    /** Takes a user off that list. */
    public record RemoveVisitor(String user) implements Effect {}
}
