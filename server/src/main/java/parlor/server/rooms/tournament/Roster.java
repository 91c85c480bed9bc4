package parlor.server.rooms.tournament;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.RoomStatus;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.RoomState;
import parlor.server.tournaments.Place;
import parlor.server.tournaments.Structure;
import parlor.server.tournaments.Tournament;
import parlor.server.tournaments.TournamentChange;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Who plays in a tournament. The room's queue has those who have signed up, and after the start the
 * latecomers. Each check comes before any change.
 */
record Roster(RoomState state, EventRecorder recorder, Viewers viewers, TournamentLog log) {
    /** Leavers keep their lines, so there can be more places than players. */
    private static final int MOST_PLACES = 2 * Tournament.MOST_PLAYERS;

    private static final int MOST_HOLDERS = 20;

    boolean hasRoomFor(String user) {
        return log.hasBegun()
                || state.queue().has(user)
                || state.queue().waiting().size() < Tournament.MOST_PLAYERS;
    }

    void requireRoomFor(String user) {
        if (!hasRoomFor(user)) {
            throw full();
        }
    }

    private static Refusal full() {
        return new Refusal(
                "event_full", "An event can have at most " + Tournament.MOST_PLAYERS + " players.");
    }

    /** Someone who left gets their own place back, unless it has been given away. */
    void signUp(String user) {
        Tournament tournament = log.tournament();
        if (tournament.status() == RoomStatus.FINISHED
                || state.isPlayer(user)
                || state.queue().has(user)) {
            return;
        }
        requireRoomFor(user);
        Integer own = tournament.findPlace(place -> place.isHeldBy(user));
        if (own != null && tournament.players().size() < Tournament.MOST_PLAYERS) {
            requireNoOtherHand(user, own);
            give(own, user);
        } else {
            recorder.record(new RoomEvent.Queued(user, state.queue().waiting().size()));
        }
    }

    void withdraw(String user) {
        log.requireNotOver();
        Integer place = log.tournament().placeOf(user);
        if (place != null) {
            log.record(new TournamentChange.Placed(
                    place, log.tournament().places().get(place).givenUp()));
        } else if (state.queue().has(user)) {
            recorder.record(new RoomEvent.Queued(user, null));
            log.record(new TournamentChange.Paired(user, null));
        }
    }

    void pair(Caller caller, String user, @Nullable String partner) {
        log.requireLobby("Partners");
        if (log.planner().structure().sideSize() == 1) {
            throw new Refusal("bad_option", "This event has no fixed pairs.");
        }
        if (!state.queue().has(user)
                || (partner != null && (partner.equals(user) || !state.queue().has(partner)))) {
            throw new Refusal("bad_user", "A pair is two people who have signed up.");
        }
        String theirs = partner == null ? null : log.tournament().chosenPartnerOf(partner);
        boolean blocked = partner != null
                && user.equals(caller.user().id())
                && caller.blocks().separateFrom(partner);
        if (blocked || (theirs != null && !theirs.equals(user))) {
            throw new Refusal("bad_user", "They are not free to be a partner.");
        }
        log.record(new TournamentChange.Paired(user, partner));
    }

    /**
     * Gives everyone who has signed up a place. Chosen pairs stay together, and all else is by lot.
     */
    void drawPlaces(RandomGenerator random) {
        var lot = new Random(random.nextLong());
        Structure structure = log.planner().structure();
        var sides = new ArrayList<List<String>>();
        var alone = new ArrayList<String>();
        for (String user : state.queue().waiting()) {
            String partner =
                    structure.sideSize() == 1 ? null : log.tournament().chosenPartnerOf(user);
            if (partner == null || !state.queue().has(partner)) {
                alone.add(user);
            } else if (!sides.contains(List.of(partner, user))) {
                sides.add(List.of(user, partner));
            }
        }
        Collections.shuffle(alone, lot);
        for (int first = 0; first < alone.size(); first += structure.sideSize()) {
            sides.add(alone.subList(first, Math.min(alone.size(), first + structure.sideSize())));
        }
        Collections.shuffle(sides, lot);
        sides.forEach(side -> addSide(side, structure.sideSize()));
    }

    private void addSide(List<String> people, int size) {
        int first = log.tournament().places().size();
        for (int i = 0; i < size; i++) {
            log.record(new TournamentChange.Placed(first + i, Place.VACANT));
        }
        for (int i = 0; i < people.size(); i++) {
            give(first + i, people.get(i));
        }
    }

    /**
     * A latecomer partners someone who has only a bot, or else is a new side from the next round.
     */
    void admit(String user) {
        Tournament tournament = requireAdmissible(user);
        if (tournament.players().size() >= Tournament.MOST_PLAYERS) {
            throw full();
        }
        Integer vacant = tournament.contenders().stream()
                .map(tournament.structure()::placesOf)
                .filter(side -> side.stream()
                        .anyMatch(place -> tournament.places().get(place).player() != null))
                .flatMap(List::stream)
                .filter(place -> tournament.places().get(place).holder() == null)
                .findFirst()
                .orElse(null);
        if (vacant != null) {
            requireNoOtherHand(user, vacant);
            give(vacant, user);
        } else if (tournament.isKnockout()) {
            throw new Refusal(
                    "event_begun",
                    "The bracket is drawn, so they can only take over from someone who has gone.");
        } else if (log.planner().roundsToCome(tournament) == 0) {
            throw new Refusal(
                    "event_begun",
                    "This is the last round. Add another, or have them take over from someone who has gone.");
        } else if (tournament.places().size() >= MOST_PLACES) {
            throw new Refusal(
                    "event_full",
                    "An event can have at most " + MOST_PLACES + " lines in its standings.");
        } else {
            addSide(List.of(user), tournament.structure().sideSize());
        }
    }

    void replace(String leaver, String user) {
        Tournament tournament = requireAdmissible(user);
        Integer number = tournament.findPlace(
                place -> place.isHeldBy(leaver) && (place.left() || !viewers.isOnline(leaver)));
        if (number == null
                || !tournament.contenders().contains(tournament.structure().sideOf(number))) {
            throw new Refusal(
                    "bad_user",
                    "Only someone who is still in the event, but has left or is offline, can be replaced.");
        }
        Place place = tournament.places().get(number);
        if (place.left() && tournament.players().size() >= Tournament.MOST_PLAYERS) {
            throw full();
        }
        if (place.holders().size() >= MOST_HOLDERS) {
            throw new Refusal(
                    "event_full", "A place can have at most " + MOST_HOLDERS + " people in turn.");
        }
        requireNoOtherHand(user, number);
        give(number, user);
    }

    private Tournament requireAdmissible(String user) {
        log.requireUnderWay();
        if (!state.queue().has(user)) {
            throw new Refusal("bad_user", "They are not waiting for a place.");
        }
        return log.tournament();
    }

    private void requireNoOtherHand(String user, int number) {
        Tournament tournament = log.tournament();
        boolean hasHadOne = IntStream.range(0, tournament.places().size())
                .anyMatch(other -> other != number
                        && isAtATable(other)
                        && tournament
                                .places()
                                .get(other)
                                .wasHeldBy(user, tournament.rounds().size() - 1));
        if (hasHadOne && isAtATable(number)) {
            throw new Refusal(
                    "bad_user",
                    "They have had another hand in this round, so that has to wait for the next.");
        }
    }

    private boolean isAtATable(int place) {
        return log.tournament().tableInPlay(place) != null;
    }

    private void give(int number, String user) {
        Tournament tournament = log.tournament();
        int round = tournament.rounds().size() - (isAtATable(number) ? 1 : 0);
        recorder.record(new RoomEvent.Queued(user, null));
        log.record(new TournamentChange.Placed(
                number,
                tournament
                        .places()
                        .get(number)
                        .takenBy(requireNonNull(state.seating().member(user)), round)));
    }
}
