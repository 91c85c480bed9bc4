package parlor.games.guesswhat.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * A finished round of Guess What.
 *
 * @param number from 1
 * @param master absent if a pack asked
 * @param wrongGuesses oldest first
 * @param rightGuess absent if nobody found the answer
 * @param points what the right guess scored
 * @param closeGuesses oldest first
 * @param allowed whether the right guess is one that the game master accepted
 * @param lateGuesses those that had the points until the game master accepted an earlier one
 * @param picks for a multiple-choice question, everyone's, the earliest first
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "game")
@JsonTypeName("guesswhat")
public record GuessWhatRound(
        int number,
        @Nullable Integer master,
        GuessWhatRiddle riddle,
        List<GuessWhatGuess> wrongGuesses,
        GuessWhatOutcome outcome,
        @Nullable GuessWhatGuess rightGuess,
        int points,
        List<GuessWhatGuess> closeGuesses,
        boolean allowed,
        List<GuessWhatGuess> lateGuesses,
        @Nullable List<GuessWhatPick> picks) {}
