package parlor.server.rooms.state;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.HasHostRole;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.protocol.User;
import parlor.protocol.server.RoomStatus;
import parlor.server.catalog.HostedGame;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.Listing;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.tournaments.TableDuty;
import parlor.server.tournaments.Tournament;
import parlor.server.tournaments.TournamentChange;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Everything about a room that survives a restart. Only {@link #apply} and {@link #changeGame}
 * change it.
 */
public final class RoomState {
    private final Seating seating;
    private final Chat chat = new Chat();
    private final SeatQueue queue = new SeatQueue();
    private final SeatRequests requests = new SeatRequests();
    private final Schedule schedule = new Schedule();
    private final RecentPlay recentPlay = new RecentPlay();
    private final SeenItems seenItems = new SeenItems();
    private final Set<String> ready = new LinkedHashSet<>();
    private HostedGame game;

    /** By seat, for as many as any of the room's games has had, so that none ever starts again. */
    private int[] steps;

    private Scoreboard scoreboard = Scoreboard.EMPTY;
    private RoomEvent.Configured settings;
    private RoomStatus status = RoomStatus.LOBBY;
    private @Nullable Match match;
    private @Nullable Tournament tournament;
    private @Nullable TableDuty duty;
    private int view = -1;
    private int revision;
    private boolean listed;
    private boolean quick;
    private boolean filtered;

    private RoomState(HostedGame game) {
        this.game = game;
        this.seating = new Seating(game.spec().maxPlayers());
        this.steps = new int[seating.capacity()];
        this.settings = new RoomEvent.Configured(Map.of(), null, false);
    }

    /** Folds a journal from its last checkpoint, or from its start if it has none. */
    public static RoomState replay(HostedGame game, List<Entry> entries) {
        int from = entries.size() - 1;
        while (from > 0 && entries.get(from).checkpoint() == null) {
            from--;
        }
        var state = new RoomState(game);
        Entry.Checkpoint checkpoint = entries.get(from).checkpoint();
        if (checkpoint != null) {
            state.view = checkpoint.view();
            state.keepStepsFor(checkpoint.steps().size());
            for (int seat = 0; seat < checkpoint.steps().size(); seat++) {
                state.steps[seat] = checkpoint.steps().get(seat);
            }
            checkpoint.events().forEach(state::apply);
        }
        entries.subList(from, entries.size())
                .forEach(entry -> entry.events().forEach(state::apply));
        return state;
    }

    /** Goes to a game's lobby. Its options and seats must be settled within the same input. */
    public void changeGame(HostedGame next) {
        game = next;
        seating.resize(next.spec().maxPlayers());
        keepStepsFor(seating.capacity());
        recentPlay.clear();
        match = null;
        status = RoomStatus.LOBBY;
        revision++;
    }

    private void keepStepsFor(int seats) {
        steps = Arrays.copyOf(steps, Math.max(steps.length, seats));
    }

    public void apply(RoomEvent event) {
        if (event instanceof RoomEvent.Played played) {
            requireNonNull(match).apply(played);
            view = played.view();
            seenItems.note(played.events());
            if (schedule.isDaily()) {
                recentPlay.add(view, match.state());
            }
        } else if (event instanceof RoomEvent.Stepped stepped) {
            for (int seat : stepped.seats()) {
                steps[seat]++;
            }
        } else {
            revision++;
            applyRoomChange(event);
            queue.apply(event, seating);
            requests.apply(event, seating);
            schedule.apply(event);
            recentPlay.apply(event);
            scoreboard = scoreboard.after(event, seating);
            if (tournament != null && event instanceof RoomEvent.Exited exited) {
                tournament.noteExit(exited.user());
            }
        }
    }

    private void applyRoomChange(RoomEvent event) {
        if (event instanceof RoomEvent.Said said) {
            chat.add(said);
        } else if (event instanceof RoomEvent.ChatCleared cleared) {
            chat.clear(cleared);
        } else if (event instanceof RoomEvent.Configured configured) {
            settings = new RoomEvent.Configured(
                    Options.restored(game.spec(), configured.options()).values(),
                    configured.passwordHash(),
                    configured.botTakeover());
            seating.resize(game.seats(settings.options()));
        } else if (event instanceof RoomEvent.MatchStarted started) {
            match = new Match(game, started, seating);
            status = RoomStatus.PLAYING;
            ready.clear();
        } else if (event instanceof RoomEvent.MatchCarried carried) {
            match = new Match(game, carried);
            status = carried.ended() ? RoomStatus.FINISHED : RoomStatus.PLAYING;
            ready.clear();
        } else if (event instanceof RoomEvent.MatchEnded) {
            requireNonNull(match).noteEnd(seating);
            status = RoomStatus.FINISHED;
        } else if (event instanceof RoomEvent.SeenCarried seen) {
            seen.items().forEach(seenItems::add);
        } else if (event instanceof RoomEvent.Listed change) {
            listed = change.listed();
        } else if (event instanceof RoomEvent.Filtered change) {
            filtered = change.filtered();
        } else if (event instanceof RoomEvent.TournamentChanged changed) {
            if (tournament == null) {
                tournament = new Tournament(
                        ((TournamentChange.Arranged) changed.change()).arrangement());
            }
            tournament.apply(changed.change());
        } else if (event instanceof RoomEvent.DutySet set) {
            duty = set.duty();
        } else if (event instanceof RoomEvent.MadeQuick) {
            quick = true;
        } else if (event instanceof RoomEvent.Readied readied) {
            ready.add(readied.user());
        } else if (event instanceof RoomEvent.Entered entered) {
            seating.apply(event);
            rename(entered.member());
            if (isPlaying()) {
                requireNonNull(match).noteMember(entered.user());
            }
        } else if (event instanceof RoomEvent.Merged merged) {
            merge(merged);
        } else if (event instanceof RoomEvent.Forgotten forgotten) {
            rename(forgotten.nameless());
        } else {

            seating.apply(event);
            if (quick && !isPlaying()) {
                if (event instanceof RoomEvent.Seated seated) {
                    ready.add(seated.user());
                }
                ready.retainAll(seating.players().values());
            }
            if (event instanceof RoomEvent.Seated seated && seated.seat() != null && isPlaying()) {
                requireNonNull(match)
                        .noteLatecomer(
                                requireNonNull(seating.member(seated.user())), seated.seat());
            }
        }
    }

    private void merge(RoomEvent.Merged merged) {
        seating.merge(merged);
        chat.merge(merged);
        if (tournament != null) {
            tournament.merge(merged.guest(), merged.account());
        }
        if (ready.remove(merged.guest())) {
            ready.add(merged.account());
        }
        if (match != null) {
            match.merge(merged);
        }
    }

    private void rename(User user) {
        chat.rename(user);
        if (tournament != null) {
            tournament.rename(user);
        }
        scoreboard = scoreboard.renaming(user);
        if (match != null) {
            match.rename(user);
        }
    }

    /** All but the last match, for when the next is about to replace it. */
    public Entry.Checkpoint checkpoint() {
        var events = new ArrayList<RoomEvent>(List.of(settings));
        if (listed) {
            events.add(new RoomEvent.Listed(true));
        }
        if (quick) {
            events.add(new RoomEvent.MadeQuick());
        }
        if (filtered) {
            events.add(new RoomEvent.Filtered(true));
        }
        events.addAll(seating.asEvents());
        events.addAll(queue.asEvents());
        events.addAll(requests.asEvents());
        events.addAll(chat.asEvents());
        events.addAll(schedule.asEvents());
        events.addAll(seenItems.asEvents());
        if (tournament != null) {
            tournament
                    .asChanges()
                    .forEach(change -> events.add(new RoomEvent.TournamentChanged(change)));
        }
        if (duty != null) {
            events.add(new RoomEvent.DutySet(duty));
        }
        if (scoreboard.matches() > 0) {
            events.add(scoreboard.asEvent());
        }
        return new Entry.Checkpoint(view, Arrays.stream(steps).boxed().toList(), events, null);
    }

    /** The whole room, from which it can go on at any moment. */
    public Entry.Checkpoint snapshot(long movedAt) {
        Entry.Checkpoint room = checkpoint();
        var events = new ArrayList<>(room.events());
        if (match != null) {
            events.add(match.carried(!isPlaying()));
            ready.forEach(user -> events.add(new RoomEvent.Readied(user)));
        }
        return new Entry.Checkpoint(
                room.view(), room.steps(), events, match == null ? null : movedAt);
    }

    public Listing listing() {
        return Listings.of(this);
    }

    /** Null unless the room is an event. It then has no seats or match of its own. */
    public @Nullable Tournament tournament() {
        return tournament;
    }

    /** Null unless the room is a table of an event. */
    public @Nullable TableDuty duty() {
        return duty;
    }

    /** Whether this user has a seat, or a place in the room's event. */
    public boolean isPlayer(String user) {
        return seating.seatOf(user) != null
                || (tournament != null && tournament.placeOf(user) != null);
    }

    /** Whether a match or an event is being played. */
    public boolean isUnderWay() {
        return isPlaying() || (tournament != null && tournament.status() == RoomStatus.PLAYING);
    }

    public HostedGame game() {
        return game;
    }

    public Seating seating() {
        return seating;
    }

    public SeatQueue queue() {
        return queue;
    }

    public SeatRequests requests() {
        return requests;
    }

    public Scoreboard scoreboard() {
        return scoreboard;
    }

    public Schedule schedule() {
        return schedule;
    }

    public RecentPlay recentPlay() {
        return recentPlay;
    }

    public SeenItems seenItems() {
        return seenItems;
    }

    public Chat chat() {
        return chat;
    }

    public RoomEvent.Configured settings() {
        return settings;
    }

    /** How many a match needs, leaving aside any option that lets fewer play than usual. */
    public int usualMinPlayers() {
        return Math.max(game.spec().minPlayers(), game.minPlayers(settings.options()));
    }

    public boolean isListed() {
        return listed;
    }

    /** Whether strangers can find it and walk in. */
    public boolean isPublic() {
        return quick || (listed && settings.passwordHash() == null);
    }

    /** Whether its host has turned the word filter on. */
    public boolean isFilteredByChoice() {
        return filtered;
    }

    public boolean isQuick() {
        return quick;
    }

    /**
     * Those at a quick table who want its next match: they have sat down, or asked, since the last.
     */
    public Set<String> ready() {
        return Collections.unmodifiableSet(ready);
    }

    public RoomStatus status() {
        return status;
    }

    public boolean isPlaying() {
        return status == RoomStatus.PLAYING;
    }

    public boolean isPlayingRated() {
        return isPlaying() && requireNonNull(match).isRated();
    }

    /** Nobody chooses a second seat in one match, since they would know the secrets of both. */
    public @Nullable Integer seatKnownTo(String user) {
        return isPlaying() ? requireNonNull(match).seatKnownTo(user) : null;
    }

    /** Null unless this user is the host. */
    public HasHostRole.@Nullable Host hostRoleOf(String user) {
        return seating.isHost(user)
                ? new HasHostRole.Host(seatKnownTo(user) != null, seating.isHostLent())
                : null;
    }

    /** Whether this user started the rated match that is being played, if one is. */
    public boolean isRatedFor(String user) {
        return isPlayingRated() && requireNonNull(match).wasStartedBy(user);
    }

    /** The match being played or just finished; null in the lobby. */
    public @Nullable Match match() {
        return match;
    }

    /** What the match being played is waiting for; null between matches. */
    public @Nullable Question question() {
        Question asked = match == null ? null : match.question();
        return asked != null && duty != null && game.hasBots() ? duty.timed(asked) : asked;
    }

    /** The {@code seq} of the latest view; -1 before the first. */
    public int view() {
        return view;
    }

    /** Rises with every change but play itself, so that a move need not look at all the rest. */
    public int revision() {
        return revision;
    }

    public int step(int seat) {
        return steps[seat];
    }
}
