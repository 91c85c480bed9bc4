package parlor.server.tournaments;

import parlor.games.api.Options;
import parlor.games.api.PlaysHands;
import parlor.protocol.EventFormat;
import parlor.protocol.server.RoomStatus;
import parlor.server.catalog.HostedGame;
import parlor.server.catalog.PackNames;
import parlor.server.errors.Refusal;
import parlor.server.tournaments.draw.Draw;
import parlor.server.tournaments.draw.KnockoutDraw;
import parlor.server.tournaments.draw.RotationDraw;
import parlor.server.tournaments.draw.SwissDraw;
import parlor.server.tournaments.draw.TableSize;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an arrangement means for one game under its options: its tables, its length and its draws.
 */
public record Planner(HostedGame game, Map<String, Object> options, Arrangement arrangement) {
    /** A guess, for a game that does not say how long it takes. */
    private static final Duration USUAL_GAME = Duration.ofMinutes(10);

    /** Throws the {@link Refusal} that says why the game cannot be played like this. */
    public void requirePlayable() {
        String name = game.spec().name();
        List<EventFormat> formats = game.eventFormats();
        if (formats.isEmpty()) {
            throw new Refusal(
                    "bad_option",
                    name
                            + " cannot be played in an event, which needs a game that gives its players places.");
        } else if (!formats.contains(arrangement.format().shown())) {
            throw new Refusal(
                    "bad_option",
                    "A rotation needs a game with partners. " + name
                            + " can be played as a swiss or a knockout.");
        } else if (arrangement.botsFill() && !game.hasBots()) {
            throw new Refusal("no_bots", name + " has no bots to fill a table.");
        } else if (game.seats(options) < 2) {
            throw new Refusal("bad_option", "An event needs tables of two or more.");
        } else if (game.packOption()
                .flatMap(option -> PackNames.ownKey(new Options(options).word(option)))
                .isPresent()) {
            throw new Refusal(
                    "bad_option", "An event can use only the packs that everyone is offered.");
        }
    }

    public Structure structure() {
        int sideSize = game.spec().hasPartners() && arrangement.format() != Format.ROTATION ? 2 : 1;
        return game.rules() instanceof PlaysHands<?, ?, ?> inHands
                        && arrangement.format() != Format.KNOCKOUT
                ? new Structure(
                        sideSize,
                        arrangement.hands() > 0 ? arrangement.hands() : inHands.usualHands(),
                        inHands.lowestWins(),
                        game.hasBots())
                : new Structure(sideSize, 0, false, game.hasBots());
    }

    /** Those of each table. */
    public Map<String, Object> tableOptions() {
        var values = new LinkedHashMap<>(options);
        if (game.rules() instanceof PlaysHands) {
            values.put(PlaysHands.OPTION, structure().hands());
            values.replace(PlaysHands.CLOCK_OPTION, 0);
        }
        return values;
    }

    /** About how long one round takes, with the pause after it. */
    public Duration roundLength() {
        return (game.rules() instanceof PlaysHands<?, ?, ?> inHands
                        ? inHands.length(new Options(tableOptions()))
                        : USUAL_GAME)
                .plusSeconds(arrangement.pauseSeconds());
    }

    private TableSize tableSize() {
        int sideSize = structure().sideSize();
        return new TableSize(
                Math.max(2, game.minPlayers(options) / sideSize), game.seats(options) / sideSize);
    }

    public int sidesOf(int players) {
        int sideSize = structure().sideSize();
        return (players + sideSize - 1) / sideSize;
    }

    /** Why it cannot start with so many people. */
    public Optional<String> objection(int players) {
        int fewest =
                Math.max(Tournament.FEWEST_PLAYERS, game.hasBots() ? 0 : game.minPlayers(options));
        if (players < fewest) {
            return Optional.of("It needs %d players, and has %d.".formatted(fewest, players));
        }
        return !game.hasBots() && players % structure().sideSize() != 0
                ? Optional.of("Everyone needs a partner, and this game has no bots.")
                : Optional.empty();
    }

    /** How many rounds it would have if it began with so many sides. */
    public int length(int sides) {
        if (arrangement.format() == Format.KNOCKOUT) {
            return KnockoutDraw.length(sides, tableSize().fewest(), game.hasBots());
        } else if (arrangement.rounds() > 0) {
            return arrangement.rounds();
        }
        return arrangement.format() == Format.SWISS
                ? SwissDraw.usualLength(sides)
                : Math.min(Arrangement.MOST_ROUNDS, RotationDraw.fullLength(sides));
    }

    /** How many rounds of a tournament that has begun have yet to begin. */
    public int roundsToCome(Tournament tournament) {
        int sides = tournament.sidesIn().size();
        if (tournament.status() != RoomStatus.PLAYING
                || tournament.isLastRoundCalled()
                || sides < (game.hasBots() ? 2 : tableSize().fewest())) {
            return 0;
        } else if (!tournament.isKnockout()) {
            return Math.max(0, arrangement.rounds() - tournament.rounds().size());
        } else if (!tournament.isInRound()) {
            return length(sides);
        }
        Draw draw = tournament.currentRound().draw();
        return length(draw.sittingOut().size()
                + draw.advancing().stream().mapToInt(Integer::intValue).sum());
    }

    /** All the rounds to come of a rotation. In another format the next, once it can be known. */
    public List<Draw> draw(Tournament tournament) {
        int toCome = roundsToCome(tournament);
        if (toCome == 0 || (arrangement.format() != Format.ROTATION && tournament.isInRound())) {
            return List.of();
        }
        List<Integer> sides = tournament.sidesIn();
        List<Draw> past = tournament.rounds().stream().map(Round::draw).toList();
        boolean botsFill = arrangement.botsFill() || sides.size() < tableSize().fewest();
        return switch (arrangement.format()) {
            case ROTATION -> RotationDraw.plan(sides, past, toCome, botsFill);
            case SWISS ->
                List.of(SwissDraw.next(
                        Standings.of(tournament).stream()
                                .map(Standings.Line::side)
                                .filter(sides::contains)
                                .toList(),
                        past,
                        tableSize(),
                        botsFill));
            case KNOCKOUT ->
                List.of(KnockoutDraw.next(sides, past, tableSize().fewest(), game.hasBots()));
        };
    }
}
