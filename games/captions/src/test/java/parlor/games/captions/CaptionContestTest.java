package parlor.games.captions;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.Decision;
import parlor.games.api.HasHostRole;
import parlor.games.api.Input;
import parlor.games.captions.wire.CaptionsMove.Caption;
import parlor.games.captions.wire.CaptionsMove.Next;
import parlor.games.captions.wire.CaptionsMove.Show;
import parlor.games.captions.wire.CaptionsMove.Vote;
import parlor.games.captions.wire.CaptionsPhase;
import parlor.games.captions.wire.CaptionsSeatView;
import parlor.games.captions.wire.CaptionsSpotlight;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules of Caption Contest. */
class CaptionContestTest {
    private static String codeOf(Decision<CaptionsEvent> decision) {
        return ((Decision.Refused<?>) decision).code();
    }

    @Test
    void aCaptionCanChangeUntilAllAreInAndEachVoteGivesTen() {
        var contest = new Contest(3).writes("first try", "b").writes(" a\n");
        assertThat(contest.table().captions()).isNull();
        assertThat(codeOf(contest.bySeat(2, new Caption("c".repeat(121))))).isEqualTo("bad_text");

        contest.takes(contest.bySeat(2, new Caption("c")));
        assertThat(contest.table().captions()).containsExactlyInAnyOrder("a", "b", "c");
        assertThat(codeOf(contest.bySeat(0, new Caption("late")))).isEqualTo("wrong_move");
        assertThat(codeOf(contest.bySeat(0, contest.voteFor("a")))).isEqualTo("own_caption");
        assertThat(codeOf(contest.bySeat(0, new Vote(3, null)))).isEqualTo("bad_caption");

        contest.votes("b", "a");
        assertThat(codeOf(contest.bySeat(0, contest.voteFor("c")))).isEqualTo("already_voted");
        assertThat(contest.scores()).containsOnly(0);
        contest.takes(contest.bySeat(2, contest.voteFor("b")));
        assertThat(contest.scores()).containsExactly(10, 20, 0);
        assertThat(contest.table().spotlights())
                .map(CaptionsSpotlight::place)
                .containsExactly(2, 1);
    }

    @Test
    void equalCaptionsAreShownOnceAndScoreForEachAuthorWhoCannotVoteForThem() {
        var contest =
                new Contest(4).writes("It’s me", "it's  ME.", "Lets eat, Gran", "Lets eat Gran");
        assertThat(contest.table().captions()).hasSize(3);
        assertThat(Stream.of(0, 1))
                .map(seat -> codeOf(contest.bySeat(seat, contest.voteFor("itsme"))))
                .containsOnly("own_caption");

        contest.takes(contest.bySeat(2, contest.voteFor("itsme"))).timeUp();
        assertThat(contest.scores()).containsExactly(10, 10, 0, 0);
    }

    @Test
    void spectatorsGetALastCallAndTheirFavouriteGetsTenHoweverManyTheyAre() {
        var contest = new Contest(3).writes("a", "b", "c");
        contest.spectators.addAll(List.of(0, 1, 2));
        contest.takes(contest.bySpectator(0, contest.voteFor("c"))).votes("b", "a", "a");
        assertThat(contest.table().lastCall()).isTrue();
        assertThat(codeOf(contest.bySpectator(0, contest.voteFor("c")))).isEqualTo("already_voted");
        assertThat(codeOf(contest.bySpectator(1, new Vote(0, 2)))).isEqualTo("wrong_move");

        contest.takes(contest.bySpectator(1, contest.voteFor("c")))
                .takes(contest.bySpectator(2, contest.voteFor("b")));
        assertThat(contest.scores()).containsExactly(20, 10, 10);
    }

    @Test
    void inACrowdEachVoterIsGivenEightAndEveryCaptionIsSeenEquallyOften() {
        for (int players = 9; players <= 20; players++) {
            var contest = new Contest(players)
                    .writes(IntStream.range(0, players)
                            .mapToObj(seat -> "c" + seat)
                            .toArray(String[]::new));
            var seen = new int[players];
            for (int seat = 0; seat < players; seat++) {
                CaptionsSeatView you = contest.you(seat);
                assertThat(you.ballot())
                        .hasSize(8)
                        .doesNotHaveDuplicates()
                        .doesNotContain(you.own());
                you.ballot().forEach(caption -> seen[caption]++);
                contest.game
                        .spectator(contest.state, seat)
                        .orElseThrow()
                        .ballot()
                        .forEach(caption -> seen[caption]++);
            }
            assertThat(seen).containsOnly(16);
        }
    }

    @Test
    void withRepeatsAndSilentPlayersTheBallotsAreAsEvenAsTheyCanBe() {
        for (int seed = 0; seed < 50; seed++) {
            var contest = new Contest(20, Map.of(), seed)
                    .writes(IntStream.range(0, 15)
                            .mapToObj(seat -> "c" + seat % 12)
                            .toArray(String[]::new))
                    .timeUp();
            var seen = new int[12];
            IntStream.range(0, 20)
                    .forEach(
                            seat -> contest.you(seat).ballot().forEach(caption -> seen[caption]++));
            assertThat(seen).containsOnly(13, 14);
        }
    }

    @Test
    void aCaptionsPositionTellsNothingOfItsSeatItsTimeOrItsNumberOfAuthors() {
        var timesFirst = new HashMap<String, Integer>();
        for (int seed = 0; seed < 900; seed++) {
            timesFirst.merge(
                    new Contest(5, Map.of(), seed)
                            .writes("a", "a", "a", "b", "c")
                            .table()
                            .captions()
                            .get(0),
                    1,
                    Integer::sum);
        }
        assertThat(timesFirst.values()).hasSize(3).allMatch(times -> Math.abs(times - 300) < 50);
    }

    @Test
    void onlyAHostWhoIsNotPlayingScreensAndWhatTheyWithholdIsNeverShown() {
        var contest = new Contest(3, Map.of("screening", true), 1).writes("a", "rude", "c");
        assertThat(contest.table().screening()).isTrue();
        assertThat(contest.table().captions()).isNull();
        for (var other :
                List.of(new HasHostRole.Host(true, false), new HasHostRole.Host(false, true))) {
            assertThat(contest.game.host(contest.state, other)).isEmpty();
            assertThat(codeOf(contest.byHost(other, new Show(1, List.of())))).isEqualTo("not_host");
        }

        int rude = contest.game
                .host(contest.state, Contest.TEACHER)
                .orElseThrow()
                .captions()
                .indexOf("rude");
        contest.takes(contest.byHost(Contest.TEACHER, new Show(1, List.of(rude))));
        assertThat(contest.table().captions()).containsExactlyInAnyOrder("a", "c");
        assertThat(contest.you(1).withheld()).isTrue();
        contest.spectators.add(0);
        contest.votes("c", "c", "a").takes(contest.bySpectator(0, contest.voteFor("a")));
        assertThat(contest.game.log(contest.state) + " " + contest.you(1)).doesNotContain("rude");

        contest.takes(contest.byHost(Contest.TEACHER, new Next()))
                .writes("x", "y", "z")
                .timeUp();
        assertThat(contest.table().result().unscreened()).isTrue();
        assertThat(contest.table().result().entries()).isEmpty();
    }

    @Test
    void aSecondRoundInARowThatTheHostDoesNotScreenEndsTheGame() {
        var contest = new Contest(3, Map.of("screening", true), 1)
                .writes("a", "b", "c")
                .timeUp()
                .timeUp();
        assertThat(codeOf(contest.bySeat(0, new Caption("For the last picture", 1))))
                .isEqualTo("wrong_move");
        assertThat(contest.writes("d", "e", "f").timeUp().timeUp().table().phase())
                .isEqualTo(CaptionsPhase.OVER);
    }

    @Test
    void nobodyIsWaitedForWhoIsAwayAndALatecomerVotesFromTheNextRound() {
        var contest =
                new Contest(3).writes("a", "b").hears(new Input.SeatChange<>(2, Input.Change.AWAY));
        contest.hears(new Input.SeatChange<>(3, Input.Change.JOINED));
        assertThat(codeOf(contest.bySeat(3, contest.voteFor("a")))).isEqualTo("bad_caption");
        assertThat(contest.votes("b", "a").table().phase()).isEqualTo(CaptionsPhase.REVEALING);
        assertThat(contest.timeUp().game.question(contest.state).orElseThrow().seats())
                .containsExactlyInAnyOrder(0, 1, 3);
    }

    @Test
    void oneCaptionAloneHasNoVoteAndARoundCutShortShowsNoCaption() {
        var contest = new Contest(3).writes("alone").timeUp();
        assertThat(contest.table().phase()).isEqualTo(CaptionsPhase.REVEALING);

        contest.timeUp().writes("secret").hears(new Input.Close<>());
        assertThat(contest.table() + " " + contest.game.log(contest.state))
                .doesNotContain("secret");
    }
}
