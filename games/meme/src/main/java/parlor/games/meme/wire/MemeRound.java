package parlor.games.meme.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

import java.util.List;

/**
 * A round that has ended.
 *
 * @param number from 1
 * @param captions in the order shown
 * @param best the positions of the two best captions, in rising order
 * @param choices of everyone who was in the round, in seat order
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "game")
@JsonTypeName("meme")
public record MemeRound(
        int number,
        MemePicture picture,
        List<String> captions,
        List<Integer> best,
        List<MemeChoice> choices) {}
