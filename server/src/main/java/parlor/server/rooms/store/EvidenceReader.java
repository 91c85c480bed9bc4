package parlor.server.rooms.store;

import org.jspecify.annotations.Nullable;

import parlor.games.api.HasTypedWords;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.history.MatchRecord;
import parlor.server.messaging.room.RoomEvidence;
import parlor.server.messaging.room.RoomEvidence.Seen;
import parlor.server.messaging.room.RoomEvidence.Words;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.JournalJson;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Replays a room beside its actor. Nothing is shown before it is stored, so the journal has all
 * that anyone saw.
 */
public record EvidenceReader(JournalRepository journals, GameCatalog games)
        implements RoomEvidence {
    @Override
    public Optional<Seen> seenBy(String user, String code) {
        return journals.peek(RoomCodes.read(code))
                .flatMap(room -> games.find(room.game()).flatMap(game -> seenBy(user, room, game)));
    }

    private static Optional<Seen> seenBy(String user, StoredRoom room, HostedGame game) {
        List<Entry> entries =
                untilLeaving(user, new JournalJson(game.spec()).readEntries(room.rows()));
        RoomState state = RoomState.replay(game, entries);
        if (!state.seating().isMember(user)) {
            return Optional.empty();
        }
        List<ChatLine> chat = allSaid(entries).stream()
                .filter(line -> state.isPublic() || !state.chat().isWithheld(user, line.number()))
                .map(line -> new ChatLine(
                        room.code(), line.number(), line.author(), line.text(), line.at()))
                .toList();
        return Optional.of(
                new Seen(room.id(), room.code(), game.id(), chat, typed(game, state.match())));
    }

    /** What was said after someone left is not theirs to show to an administrator. */
    private static List<Entry> untilLeaving(String user, List<Entry> entries) {
        for (int at = entries.size() - 1; at > 0 && entries.get(at).checkpoint() == null; at--) {
            for (RoomEvent event : entries.get(at).events()) {
                if (event instanceof RoomEvent.Exited exited && exited.user().equals(user)) {
                    return entries.subList(0, at);
                } else if (event instanceof RoomEvent.Entered entered
                        && entered.user().equals(user)) {
                    return entries;
                }
            }
        }
        return entries;
    }

    /** More than the room itself keeps, so that a flood of chat does not wash a line away. */
    private static List<RoomEvent.Said> allSaid(List<Entry> entries) {
        var lines = new ArrayList<RoomEvent.Said>();
        entries.stream()
                .flatMap(entry -> Stream.concat(
                        entry.checkpoint() == null
                                ? Stream.empty()
                                : entry.checkpoint().events().stream(),
                        entry.events().stream()))
                .forEach(event -> {
                    if (event instanceof RoomEvent.Said said) {
                        lines.add(said);
                    } else if (event instanceof RoomEvent.Merged merged) {
                        lines.replaceAll(
                                line -> line.by(line.author().withId(merged.follow(line.user()))));
                    } else if (event instanceof RoomEvent.Forgotten gone) {
                        lines.replaceAll(line ->
                                line.user().equals(gone.user()) ? line.by(gone.nameless()) : line);
                    }
                });
        return lines;
    }

    private static List<Words> typed(HostedGame game, @Nullable Match match) {
        if (match == null || !(game.rules() instanceof HasTypedWords<Object, ?, ?> rules)) {
            return List.of();
        }
        return rules.typed(match.state()).stream()
                .map(typed ->
                        new Words(onlyHolder(match, typed.seat()), typed.text(), typed.anonymous()))
                .toList();
    }

    private static @Nullable String onlyHolder(Match match, int seat) {
        List<String> holders = match.arrivals().stream()
                .filter(arrival -> arrival.seat() == seat)
                .map(MatchRecord.Arrival::user)
                .distinct()
                .toList();
        return holders.size() == 1 ? holders.get(0) : null;
    }
}
