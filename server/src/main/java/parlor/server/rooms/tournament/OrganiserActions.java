package parlor.server.rooms.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import parlor.games.api.Options;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventAdmit;
import parlor.protocol.client.ClientMessage.EventConfigure;
import parlor.protocol.client.ClientMessage.EventEndRound;
import parlor.protocol.client.ClientMessage.EventFinish;
import parlor.protocol.client.ClientMessage.EventHandOver;
import parlor.protocol.client.ClientMessage.EventStart;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.presence.HostRole;
import parlor.server.rooms.setup.RoomSettings;
import parlor.server.rooms.state.RoomState;
import parlor.server.tournaments.Arrangement;
import parlor.server.tournaments.Planner;
import parlor.server.tournaments.Tournament;
import parlor.server.tournaments.TournamentChange;

import java.util.Map;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Carries out what only an event's organiser may ask for. Each check comes before any change. */
record OrganiserActions(
        UUID id,
        RoomState state,
        TournamentLog log,
        HostRole hostRole,
        Roster roster,
        RoundRunner rounds,
        MatchRunner runner,
        GameCatalog games,
        Community community,
        RandomGenerator random) {
    void appointIfNone() {
        if (hostRole.needsOwner()) {
            hostRole.chooseOwner();
        }
    }

    /** Whoever stands in for an absent organiser must be a player, and not any passer-by. */
    void requireOrganiser(String user) {
        if (!state.seating().isHost(user)) {
            throw new Refusal("not_host", "Only the organiser can do that.");
        } else if (state.seating().isHostLent()
                && !state.isPlayer(user)
                && (log.hasBegun() || !state.queue().has(user))) {
            throw new Refusal(
                    "not_seated",
                    "You are only standing in as organiser, so that has to wait for a player.");
        }
    }

    void perform(String user, ClientMessage message) {
        requireOrganiser(user);
        if (message instanceof EventConfigure change) {
            configure(change);
        } else if (message instanceof EventStart) {
            start();
        } else if (message instanceof EventAdmit admit && admit.replaces() == null) {
            roster.admit(admit.user());
        } else if (message instanceof EventAdmit admit) {
            roster.replace(requireNonNull(admit.replaces()), admit.user());
        } else if (message instanceof EventEndRound end) {
            endRound(end.round());
        } else if (message instanceof EventFinish) {
            log.requireUnderWay();
            log.record(new TournamentChange.Hurried(true));
        } else if (message instanceof EventHandOver handOver) {
            handOver(handOver.user());
        } else {
            throw new IllegalArgumentException("Events do not handle " + message.getClass());
        }
    }

    private void configure(EventConfigure change) {
        log.requireNotOver();
        Tournament tournament = log.tournament();
        Arrangement before = tournament.arrangement();

        HostedGame game = change.game() == null ? state.game() : games.require(change.game());
        boolean sameGame = game.id().equals(state.game().id());
        RoomEvent.Configured now = state.settings();
        var settings = RoomSettings.change(
                sameGame ? now : new RoomEvent.Configured(Map.of(), now.passwordHash(), false),
                id,
                game,
                runner.packs(),
                change.options(),
                null,
                null);
        Arrangement wanted = before.adopting(
                        game,
                        sameGame
                                ? now.options()
                                : Options.of(game.spec(), Map.of()).values(),
                        settings.options())
                .with(change)
                .withPaused(requireNonNullElse(change.paused(), before.paused()));
        if (!sameGame
                || !settings.equals(now)
                || wanted.format() != before.format()
                || wanted.hands() != before.hands()) {
            log.requireLobby("The game, its rules, the format and the hands in a round");
            community.requireOffered(game.spec());
        }
        var planner = new Planner(game, settings.options(), wanted);
        planner.requirePlayable();
        if (log.hasBegun() && !tournament.isKnockout()) {
            int begun = tournament.rounds().size();
            if (wanted.rounds() > 0 && wanted.rounds() < begun) {
                throw new Refusal(
                        "bad_option",
                        "It cannot have %d rounds, since %d have begun."
                                .formatted(wanted.rounds(), begun));
            }
            wanted = wanted.withRounds(
                    Math.max(begun, planner.length(tournament.sidesIn().size())));
        }
        if (!sameGame) {
            runner.changeGame(game);
        }
        if (!sameGame || !settings.equals(now)) {
            log.recorder().record(settings);
        }
        log.record(new TournamentChange.Arranged(wanted));
    }

    private void start() {
        log.requireNotOver();
        Tournament tournament = log.tournament();
        if (tournament.isInRound()) {
            throw new Refusal("match_in_progress", "This round is still being played.");
        }
        Arrangement arrangement = tournament.arrangement().withPaused(false);
        if (!log.hasBegun()) {
            Planner planner = log.planner();
            int players = state.queue().waiting().size();
            community.requireOffered(state.game().spec());
            RoomSettings.requirePlayable(
                    state.game(), runner.packs(), new Options(state.settings().options()));
            planner.objection(players).ifPresent(reason -> {
                throw new Refusal("not_enough_players", reason);
            });
            arrangement =
                    tournament.arrangement().withRounds(planner.length(planner.sidesOf(players)));
            roster.drawPlaces(random);
            log.recorder().record(new RoomEvent.Planned(null, false));
            log.record(new TournamentChange.Began(
                    planner.structure(), rounds.time().nowMillis()));
        }
        log.record(new TournamentChange.Arranged(arrangement));
        rounds.beginRound();
    }

    /** It names the round, so that one which comes late does not cut the next short. */
    private void endRound(int round) {
        log.requireUnderWay();
        Tournament tournament = log.tournament();
        if (!tournament.isInRound() || round != tournament.rounds().size()) {
            throw new Refusal("not_playing", "Round " + round + " is not being played.");
        }
        if (!tournament.isHurried()) {
            log.record(new TournamentChange.Hurried(false));
        }
    }

    private void handOver(String user) {
        if (state.seating().isHostLent()) {
            throw new Refusal(
                    "not_host", "You are only standing in, so that has to wait for the organiser.");
        } else if (!state.seating().isMember(user) || state.seating().isBotAccount(user)) {
            throw new Refusal("bad_user", "The role can go only to a person who is in the event.");
        }
        log.recorder().record(new RoomEvent.HostChosen(user));
    }
}
