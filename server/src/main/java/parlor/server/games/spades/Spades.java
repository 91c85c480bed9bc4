package parlor.server.games.spades;

import static parlor.server.games.spades.SpadesRules.NIL;

import parlor.protocol.Move;
import parlor.protocol.RoundLog;
import parlor.protocol.cards.Card;
import parlor.protocol.cards.Play;
import parlor.protocol.http.GameInfo;
import parlor.protocol.spades.Bid;
import parlor.protocol.spades.BlindNil;
import parlor.protocol.spades.SpadesTable;
import parlor.server.games.Decision;
import parlor.server.games.Decision.Refused;
import parlor.server.games.GameEvent;
import parlor.server.games.Options;
import parlor.server.games.cards.CardEvent;
import parlor.server.games.cards.CardEvent.Asking;
import parlor.server.games.cards.CardEvent.CardPlayed;
import parlor.server.games.cards.CardEvent.Dealing;
import parlor.server.games.cards.CardEvent.LeadAsked;
import parlor.server.games.cards.CardEvent.Scoring;
import parlor.server.games.cards.CardGame;
import parlor.server.games.cards.CardSet;
import parlor.server.games.cards.Match;
import parlor.server.games.cards.Seats;
import parlor.server.games.cards.TrickPlay;
import parlor.server.games.cards.TrickRules;
import parlor.server.games.spades.SpadesEvent.BidAsked;
import parlor.server.games.spades.SpadesEvent.BidMade;
import parlor.server.games.spades.SpadesEvent.BlindNilAnswered;
import parlor.server.games.spades.SpadesEvent.BlindNilAsked;
import parlor.server.games.spades.SpadesEvent.SpadesBroken;
import parlor.server.games.spades.SpadesEvent.SpadesDealt;
import parlor.server.games.spades.SpadesEvent.SpadesScored;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The rules of Spades: who is asked what, and which answers stand. */
public final class Spades extends CardGame<SpadesDeal> {
    private static final List<BlindNil> BLIND_NIL_ANSWERS =
            List.of(new BlindNil(false), new BlindNil(true));
    private static final List<Bid> BIDS =
            IntStream.rangeClosed(NIL, SpadesRules.TRICKS).mapToObj(Bid::new).toList();

    private static final Refused BID_OUT_OF_RANGE =
            new Refused("bid_out_of_range", "A bid is from 0 (nil) to 13 tricks.");
    private static final Refused SPADES_NOT_BROKEN = new Refused(
            "spades_not_broken",
            "You cannot lead a spade until one has been played, unless you hold nothing else.");

    @Override
    public GameInfo info() {
        return SpadesRules.INFO;
    }

    @Override
    public Match<SpadesDeal> initial(Options options) {
        return initial(options, Seats.eachTeam(team -> TeamScore.opening(0, 0)));
    }

    /** A match in which the teams start with these scores and bags. */
    public Match<SpadesDeal> initial(Options options, List<TeamScore> sheet) {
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
    public List<Class<? extends GameEvent>> eventTypes() {
        return GameEvent.kindsIn(CardEvent.class, SpadesEvent.class);
    }

    @Override
    protected Dealing deal(SpadesDeal previous, RandomGenerator random) {
        int dealer = previous.play().isDealt()
                ? Seats.leftOf(previous.dealer())
                : random.nextInt(Seats.COUNT);
        List<Card> deck = previous.rules().deck().shuffled(random);
        return dealOf(previous, dealer, TrickPlay.dealHands(deck, SpadesRules.TRICKS));
    }

    @Override
    protected List<? extends Move> candidates(SpadesDeal deal, int seat) {
        return switch (deal.phase()) {
            case BLIND_NIL -> BLIND_NIL_ANSWERS;
            case BIDDING -> BIDS;
            case PLAYING, OVER ->
                visibleHand(deal, seat).stream().map(Play::new).toList();
        };
    }

    @Override
    protected Decision judge(SpadesDeal deal, int seat, Move move) {
        return switch (deal.phase()) {
            case BLIND_NIL ->
                move instanceof BlindNil answer
                        ? Decision.accept(new BlindNilAnswered(seat, answer.accept()))
                        : Refused.wrongMove("First choose whether to bid blind nil.");
            case BIDDING ->
                move instanceof Bid bid
                        ? bid(deal, seat, bid.tricks())
                        : Refused.wrongMove("It is your turn to bid a number of tricks.");
            case PLAYING, OVER -> play(deal, seat, move);
        };
    }

    @Override
    protected Optional<GameEvent> sequel(SpadesDeal deal, GameEvent latest) {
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
    protected RoundLog reveal(SpadesDeal scored, int handNumber) {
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

    private static Decision bid(SpadesDeal deal, int seat, int tricks) {
        if (tricks < NIL || tricks > SpadesRules.TRICKS) {
            return BID_OUT_OF_RANGE;
        }
        int lowest = lowestBid(deal, seat);
        if (tricks < lowest) {
            return new Refused(
                    "below_minimum_bid",
                    "Your team must bid " + deal.rules().minimumBid()
                            + " between you, so bid at least " + lowest + ".");
        }
        return Decision.accept(new BidMade(seat, tricks));
    }

    /** The second partner to bid must bring the team's total up to the minimum. */
    private static int lowestBid(SpadesDeal deal, int seat) {
        Integer partnersBid = deal.bids().of(Seats.partnerOf(seat));
        return partnersBid == null ? NIL : Math.max(NIL, deal.rules().minimumBid() - partnersBid);
    }

    private static Decision play(SpadesDeal deal, int seat, Move move) {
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
