package parlor.games.spades;

import static parlor.games.spades.SpadesRules.NIL;

import parlor.games.api.Decision;
import parlor.games.api.Decision.Refused;
import parlor.games.api.GameSpec;
import parlor.games.api.Options;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Bot;
import parlor.games.api.bots.HasGentleBot;
import parlor.games.api.load.LoadStrategy;
import parlor.games.spades.SpadesEvent.BidAsked;
import parlor.games.spades.SpadesEvent.BidMade;
import parlor.games.spades.SpadesEvent.BlindNilAnswered;
import parlor.games.spades.SpadesEvent.BlindNilAsked;
import parlor.games.spades.SpadesEvent.SpadesBroken;
import parlor.games.spades.SpadesEvent.SpadesDealt;
import parlor.games.spades.SpadesEvent.SpadesScored;
import parlor.games.spades.bots.GentleSpadesBot;
import parlor.games.spades.bots.SpadesBot;
import parlor.games.spades.bots.expert.SpadesExpert;
import parlor.games.spades.wire.SpadesHand;
import parlor.games.spades.wire.SpadesMove;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.spades.wire.SpadesScore;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardEvent.Asking;
import parlor.games.tricks.CardEvent.CardPlayed;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardEvent.LeadAsked;
import parlor.games.tricks.CardEvent.Scoring;
import parlor.games.tricks.CardGame;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.games.tricks.TrickPlay;
import parlor.games.tricks.TrickRules;
import parlor.games.tricks.notation.GameNotation;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The rules of Spades: who is asked what, and which answers stand. */
public final class Spades extends CardGame<SpadesDeal>
        implements HasGentleBot<Match<SpadesDeal>, Move, CardEvent> {
    private static final GameSpec SPEC = specOf("spades", "Spades")
            .withPartners()
            .moves(Play.class, SpadesMove.class)
            .events(CardEvent.class, SpadesEvent.class)
            .options(SpadesRules.OPTIONS)
            .presets(SpadesRules.PRESETS)
            .build();

    private static final List<BlindNil> BLIND_NIL_ANSWERS =
            List.of(new BlindNil(false), new BlindNil(true));
    private static final List<Bid> BIDS =
            IntStream.rangeClosed(NIL, SpadesRules.TRICKS).mapToObj(Bid::new).toList();

    private static final Refused<CardEvent> BID_OUT_OF_RANGE =
            Decision.refuse("bid_out_of_range", "A bid is from 0 (nil) to 13 tricks.");
    private static final Refused<CardEvent> SPADES_NOT_BROKEN = Decision.refuse(
            "spades_not_broken",
            "You cannot lead a spade until one has been played, unless you hold nothing else.");

    @Override
    public GameSpec spec() {
        return SPEC;
    }

    @Override
    public Bot bot() {
        return new SpadesBot();
    }

    @Override
    public Bot gentleBot() {
        return new GentleSpadesBot();
    }

    @Override
    public Advisor expert() {
        return new SpadesExpert();
    }

    @Override
    public GameNotation<SpadesDeal> notation() {
        return new SpadesNotation(this);
    }

    @Override
    public LoadStrategy loadStrategy() {
        return new SpadesLoadStrategy();
    }

    @Override
    public Match<SpadesDeal> initial(Options options) {
        return initial(options, Seats.eachTeam(team -> SpadesScore.opening(0, 0)));
    }

    /** A match in which the teams start with these scores and bags. */
    public Match<SpadesDeal> initial(Options options, List<SpadesScore> sheet) {
        return Match.before(SpadesDeal.undealt(SpadesRules.of(options), sheet), options);
    }

    /** The deal of these hands, left face down for each seat that the score allows a blind nil. */
    public SpadesDealt dealOf(SpadesDeal previous, int dealer, List<CardSet> hands) {
        List<Integer> scores = previous.scores();
        List<Integer> faceDown = Seats.ALL.stream()
                .filter(seat -> {
                    int team = Seats.teamOf(seat);
                    return previous.rules()
                            .offersBlindNil(scores.get(Seats.otherTeam(team)) - scores.get(team));
                })
                .toList();
        return new SpadesDealt(dealer, hands, faceDown);
    }

    @Override
    public SpadesTable table(Match<SpadesDeal> match) {
        return SpadesViews.table(match);
    }

    @Override
    protected Dealing deal(SpadesDeal previous, RandomGenerator random) {
        int dealer = previous.play().isDealt()
                ? Seats.leftOf(previous.dealer())
                : random.nextInt(Seats.COUNT);
        List<Card> deck = previous.rules().deck().shuffled(random);
        return dealOf(previous, dealer, TrickPlay.dealHands(deck, Seats.COUNT, SpadesRules.TRICKS));
    }

    @Override
    protected List<? extends Move> candidates(SpadesDeal deal, int seat) {
        return switch (deal.phase()) {
            case BLIND_NIL -> BLIND_NIL_ANSWERS;
            case BIDDING -> BIDS;
            case PLAYING, OVER -> playsFromHand(deal, seat);
        };
    }

    @Override
    protected Decision<CardEvent> judge(SpadesDeal deal, int seat, Move move) {
        return switch (deal.phase()) {
            case BLIND_NIL ->
                move instanceof BlindNil answer
                        ? Decision.accept(new BlindNilAnswered(seat, answer.accept()))
                        : Decision.wrongMove("First choose whether to bid blind nil.");
            case BIDDING ->
                move instanceof Bid bid
                        ? bid(deal, seat, bid.tricks())
                        : Decision.wrongMove("It is your turn to bid a number of tricks.");
            case PLAYING, OVER -> play(deal, seat, move);
        };
    }

    @Override
    protected Optional<CardEvent> sequel(SpadesDeal deal, CardEvent latest) {
        if (latest instanceof SpadesDealt
                || latest instanceof BlindNilAnswered
                || latest instanceof BidMade) {
            return Optional.of(nextQuestion(deal));
        }
        if (latest instanceof CardPlayed played
                && deal.ranking().isTrump(played.card())
                && !deal.spadesBroken()) {
            return Optional.of(new SpadesBroken());
        }
        return Optional.empty();
    }

    @Override
    protected Scoring score(SpadesDeal deal) {
        return new SpadesScored(Seats.eachTeam(team -> SpadesScoring.score(deal, team)));
    }

    @Override
    protected boolean endsGame(SpadesDeal scored) {
        return scored.rules().endsGame(scored.scores().get(0), scored.scores().get(1));
    }

    @Override
    protected SpadesHand reveal(SpadesDeal scored, int handNumber) {
        return SpadesViews.hand(scored, handNumber);
    }

    /** Blind nils, then bids, then the lead, each starting on the dealer's left. */
    private static Asking nextQuestion(SpadesDeal deal) {
        List<Integer> seats = Seats.clockwiseAfter(deal.dealer());
        for (int seat : seats) {
            if (!deal.mayLookAtHand(seat) && lowestBid(deal, seat) == NIL) {
                return new BlindNilAsked(seat);
            }
        }
        for (int seat : seats) {
            if (deal.bids().of(seat) == null) {
                return new BidAsked(seat);
            }
        }
        return new LeadAsked(Seats.leftOf(deal.dealer()));
    }

    private static Decision<CardEvent> bid(SpadesDeal deal, int seat, int tricks) {
        if (tricks < NIL || tricks > SpadesRules.TRICKS) {
            return BID_OUT_OF_RANGE;
        }
        int lowest = lowestBid(deal, seat);
        if (tricks < lowest) {
            return Decision.refuse(
                    "below_minimum_bid",
                    "Your team must bid %d between you, so bid at least %d.",
                    deal.rules().minimumBid(),
                    lowest);
        }
        return Decision.accept(new BidMade(seat, tricks));
    }

    /** The second partner to bid must bring the team's total up to the minimum. */
    private static int lowestBid(SpadesDeal deal, int seat) {
        Integer partnersBid = deal.bids().of(Seats.partnerOf(seat));
        return partnersBid == null ? NIL : Math.max(NIL, deal.rules().minimumBid() - partnersBid);
    }

    private static Decision<CardEvent> play(SpadesDeal deal, int seat, Move move) {
        CardSet hand = deal.play().hand(seat);
        CardSet spades = deal.ranking().trumps(hand);
        boolean leadsSpade = deal.play().trick().isEmpty()
                && move instanceof Play play
                && spades.contains(play.card());
        if (leadsSpade && !deal.spadesBroken() && !spades.equals(hand)) {
            return SPADES_NOT_BROKEN;
        }
        return TrickRules.play(deal, seat, move);
    }
}
