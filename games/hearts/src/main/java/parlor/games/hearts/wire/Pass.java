package parlor.games.hearts.wire;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.tricks.wire.Card;
import parlor.protocol.Move;

import java.util.List;

/** Passes three cards. Their order means nothing. */
@JsonTypeName("pass")
public record Pass(List<Card> cards) implements Move {

    public Pass {
        cards = cards.stream().sorted().toList();
    }
}
